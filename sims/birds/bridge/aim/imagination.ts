/** Plays shots in the agent's head, and says how good each was. */
import { hypot } from '../../../../engine/base/trig.ts';
import type { Shot } from '../../actions.ts';
import type { Actor } from '../../physics/actor.ts';
import type { Airspace } from '../../physics/flight.ts';
import { playShot } from '../../physics/shot.ts';
import type { Simulation } from '../../physics/simulation.ts';
import { zonesOf } from '../../physics/zones.ts';
import type { BirdsRules } from '../../rulebook.ts';
import { isBody, type Field } from '../../state.ts';
import { boxOf, placed } from '../../geometry.ts';
import { GROUND } from '../../kinds.ts';
import type { Admits } from '../bounds.ts';

export interface Vision {
  readonly shot: Shot;
  /** What is left afterwards. */
  readonly field: Field;
  /** From 0 to 1: the share of all the targets that is done for, wounds counting in part. */
  readonly progress: number;
  /** Its progress, and a little for near misses and for upheaval. */
  readonly value: number;
  /** The ids of the targets that it destroyed. */
  readonly kills: readonly number[];
  /** The ids of all that it destroyed or moved. */
  readonly changed: readonly number[];
}

/** Each as a share of what destroying a target is worth. */
const WORTH = { wound: 0.7, nearMiss: 0.12, destroyed: 0.02, moved: 0.01, mostUpheaval: 0.08 };
/** A body that goes further than this has been moved. */
const MOVED = 0.25;
/** Slower bodies are no threat, however near they come. */
const THREATENING_SPEED = 1;
const GLANCE_TICKS = 3;

export class Imagination {
  /** In steps of one moving body or one contact. */
  effort = 0;

  constructor(
    readonly rules: BirdsRules,
    readonly targets: ReadonlySet<number>,
    readonly admits: Admits = () => true,
  ) {}

  progressOf({ things }: Field): number {
    const left = things
      .filter(({ id }) => this.targets.has(id))
      .reduce((sum, it) => sum + 1 - WORTH.wound * it.wear, 0);
    return 1 - left / (this.targets.size || 1);
  }

  play(before: Field, shot: Shot, airspace?: Airspace, rules = this.rules): Vision {
    const lookout = new Lookout(rules, before, this.targets);
    const { field, effort } = playShot(rules, before, shot, {
      airspace,
      watch: (it) => lookout.hasSeenEnough(it),
    });
    this.effort += effort;
    const now = new Map(field.things.map((it) => [it.id, it]));
    const gone = before.things.filter(({ id }) => !now.has(id)).map(({ id }) => id);
    const moved = before.things.flatMap(({ id, x, y }) => {
      const it = now.get(id);
      return it && hypot(it.x - x, it.y - y) > MOVED ? id : [];
    });
    const progress = this.progressOf(field);
    const upheaval = Math.min(
      WORTH.mostUpheaval,
      WORTH.destroyed * gone.length + WORTH.moved * moved.length,
    );
    const value =
      progress + (WORTH.nearMiss * lookout.nearness(now) + upheaval) / (this.targets.size || 1);
    return {
      shot,
      field,
      progress,
      value,
      kills: gone.filter((id) => this.targets.has(id)),
      changed: [...gone, ...moved],
    };
  }
}

/** Watches one imagined shot for near misses, and for the moment from which nothing more can come of it. */
class Lookout {
  private readonly gaps = new Map<number, number>();
  private readonly left: number;
  private readonly right: number;

  constructor(
    rules: BirdsRules,
    { things }: Field,
    private readonly targets: ReadonlySet<number>,
  ) {
    const isCalm =
      rules.wind[0] === 0 &&
      rules.gravity[0] === 0 &&
      zonesOf(rules, things).every(({ force }) => force.push[0] === 0 && force.pull === 0);
    const corners = things.flatMap((it) =>
      it.kind === GROUND
        ? []
        : isBody(rules, it)
          ? [[it.x - 1, 0] as const, [it.x + 1, 0] as const]
          : placed(it.outline, it),
    );
    const [left, , right] = boxOf(corners);
    [this.left, this.right] = isCalm ? [left - 0.5, right + 0.5] : [-Infinity, Infinity];
  }

  hasSeenEnough({ tick, movers, stirring }: Simulation): boolean {
    if (tick % GLANCE_TICKS !== 0) return false;
    const targets = movers.filter(({ thing }) => this.targets.has(thing.id));
    for (const mover of movers) if (mover.body.isAwake()) this.measure(mover, targets);
    return (
      targets.length === 0 ||
      (stirring === 0 && movers.every((it) => !it.isBird || this.isLeaving(it)))
    );
  }

  /** From 0 to 1, for the surviving target that was missed most narrowly. */
  nearness(survivors: ReadonlyMap<number, unknown>): number {
    return Math.max(
      0,
      ...[...this.gaps].map(([id, gap]) => (survivors.has(id) ? 1 / (1 + Math.max(0, gap)) : 0)),
    );
  }

  private measure(mover: Actor, targets: readonly Actor[]): void {
    const [at, velocity] = [mover.body.getPosition(), mover.body.getLinearVelocity()];
    if (hypot(velocity.x, velocity.y) < THREATENING_SPEED) return;
    for (const { body, reach, thing } of targets) {
      const { x, y } = body.getPosition();
      const gap = hypot(at.x - x, at.y - y) - reach - Math.min(reach, mover.reach);
      if (thing !== mover.thing && gap < (this.gaps.get(thing.id) ?? Infinity))
        this.gaps.set(thing.id, gap);
    }
  }

  private isLeaving({ body, traits }: Actor): boolean {
    const [{ x }, { x: speed }] = [body.getPosition(), body.getLinearVelocity()];
    return (
      !traits.blast &&
      traits.power !== 'egg' &&
      (speed > 0 ? x > this.right : x < this.left) &&
      !body.getContactList()
    );
  }
}
