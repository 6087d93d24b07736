/** A bird's flight up to the first thing in its way. It needs no physics engine, and so is cheap. */
import { cos, DEGREE, hypot, sin } from '../../../engine/base/trig.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { FULL_POWER, type Shot } from '../actions.ts';
import { boxOf, distanceTo, placed, type Box, type Outline } from '../geometry.ts';
import { traitsOf, type Traits } from '../kinds.ts';
import type { BirdsRules } from '../rulebook.ts';
import type { Field, Thing } from '../state.ts';
import { zonesOf, type Vector, type Zone } from './zones.ts';

/** Seconds in one step of the physics. */
export const TICK = 0.02;
/** How far the bird is drawn back at full power. */
export const FULL_PULL = 1;
/** A bird's power works only this far from the slingshot. */
export const TAP_DISTANCE = 2;

export interface Motion {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

export interface Flight {
  /** The bird's place at each tick from the launch on. */
  readonly path: readonly Point[];
  /** At the last tick of the path. */
  readonly end: Motion;
  /** What it is about to touch, if anything. */
  readonly obstacle?: Thing;
}

export function launchOf(rules: BirdsRules, sling: Point, { angle, power }: Shot): Motion {
  const radians = (angle / 10) * DEGREE;
  const [x, y] = [(cos(radians) * power) / FULL_POWER, (sin(radians) * power) / FULL_POWER];
  const { launchSpeed } = rules;
  return {
    x: sling[0] - FULL_PULL * x,
    y: sling[1] - FULL_PULL * y,
    vx: launchSpeed * x,
    vy: launchSpeed * y,
  };
}

/** The tick at which a shot's tap comes; Infinity for none. */
export function tapTick({ tap }: Shot): number {
  return tap > 0 ? Math.ceil(tap / (1000 * TICK)) : Infinity;
}

/** Flies the next bird of a field, with all else standing still. */
export class Airspace {
  readonly bird: Traits;
  private readonly solids: readonly { thing: Thing; outline: Outline; box: Box }[];
  private readonly zones: readonly Zone[];

  constructor(
    private readonly rules: BirdsRules,
    private readonly field: Field,
  ) {
    this.bird = traitsOf(rules, field.birds[0] ?? '');
    this.solids = field.things
      .filter(({ kind }) => traitsOf(rules, kind).solid)
      .map((thing) => {
        const outline = placed(thing.outline, thing);
        return { thing, outline, box: boxOf(outline) };
      });
    this.zones = zonesOf(rules, field.things).filter(
      ({ force }) => force.afterBirds <= field.birdsSpent,
    );
  }

  /** Stops a tick before it comes within `margin` of a thing, after `ticks`, or beyond the world's edge. */
  fly(start: Motion, ticks: number, margin = 0, bird = this.bird): Flight {
    const { rules, zones } = this;
    const damping = 1 / (1 + TICK * bird.drag);
    const ax = bird.gravityScale * rules.gravity[0] + rules.wind[0];
    const ay = bird.gravityScale * rules.gravity[1] + rules.wind[1];
    const factors = zones.map((zone) => zone.factorFor(bird) / bird.mass);
    let { x, y, vx, vy } = start;
    const path: Point[] = [[x, y]];
    // How much further it can surely go before anything is near.
    let clearance = 0;
    const pull: Vector = { x: 0, y: 0 };
    while (path.length <= ticks && Math.abs(x) < this.field.halfWidth) {
      pull.x = ax;
      pull.y = ay;
      for (let index = 0, zone; (zone = zones[index]); index++) {
        if (zone.depthAt(x, y) > 0 && hypot(vx, vy) >= zone.force.minSpeed)
          zone.addForce(pull, x, y, factors[index] ?? 0);
      }
      const nextVx = (vx + TICK * pull.x) * damping;
      const nextVy = (vy + TICK * pull.y) * damping;
      const stride = TICK * hypot(nextVx, nextVy);
      if (clearance < stride) {
        const near = this.nearest(x + (TICK * nextVx) / 2, y + (TICK * nextVy) / 2);
        clearance = near.distance - bird.radius - margin + stride / 2;
        if (clearance < stride) return { path, end: { x, y, vx, vy }, obstacle: near.thing };
      }
      clearance -= stride;
      vx = nextVx;
      vy = nextVy;
      path.push([(x += TICK * vx), (y += TICK * vy)]);
    }
    return { path, end: { x, y, vx, vy } };
  }

  private nearest(x: number, y: number): { distance: number; thing?: Thing } {
    let distance = Infinity;
    let nearest: Thing | undefined;
    for (const { thing, outline, box } of this.solids) {
      if (Math.max(box[0] - x, x - box[2], box[1] - y, y - box[3]) >= distance) continue;
      const gap = distanceTo(outline, x, y);
      if (gap >= distance) continue;
      distance = gap;
      nearest = thing;
    }
    return { distance, thing: nearest };
  }
}
