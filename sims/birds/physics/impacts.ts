/** Harm and its consequences: wear, destruction, explosions and points. */
import { hypot } from '../../../engine/base/trig.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { distanceTo, placed } from '../geometry.ts';
import type { BirdsRules } from '../rulebook.ts';
import type { Actor } from './actor.ts';
import { blastEffect, closingSpeed, impactDamage } from './damage.ts';
import type { Film } from './film.ts';

/** Sums of shares such as thirds fall just short of 1. */
const WORN_OUT = 1 - 1e-9;

/** A rolling polygon hops from corner to corner. Touching scenery again within so many ticks is no new impact. */
const CHATTER_TICKS = 10;
/** Above any id. */
const PAIR_BASE = 0x1000000;

function pairOf({ thing: a }: Actor, { thing: b }: Actor): number {
  return Math.min(a.id, b.id) * PAIR_BASE + Math.max(a.id, b.id);
}

export function placeOf({ body }: Actor): Point {
  const { x, y } = body.getPosition();
  return [x, y];
}

export class Impacts {
  tick = 0;
  points = 0;
  /** Those to be destroyed once the step is over, since planck is locked until then. */
  private readonly doomed: Actor[] = [];
  /** Pairs of a bird and a pig that counts its hits. */
  private readonly touches = new Set<number>();

  private readonly partedAt = new Map<number, number>();

  constructor(
    private readonly rules: BirdsRules,
    private readonly film: Film | undefined,
  ) {}

  /** A contact ends. */
  part(a: Actor, b: Actor): void {
    if (a.isFixed || b.isFixed) this.partedAt.set(pairOf(a, b), this.tick);
  }

  /** A contact begins. */
  collide(a: Actor, b: Actor): void {
    if (this.tick - (this.partedAt.get(pairOf(a, b)) ?? -Infinity) <= CHATTER_TICKS) return;
    const at = this.film && placeOf(a.reach < b.reach ? a : b);
    if (at)
      this.film?.happenings.push({
        type: 'impact',
        tick: this.tick,
        at,
        ids: [a.thing.id, b.thing.id],
        speed: closingSpeed(a, b),
      });
    this.suffer(a, b);
    this.suffer(b, a);
  }

  doom(actor: Actor): void {
    if (!this.doomed.includes(actor)) this.doomed.push(actor);
  }

  /** Destroys the doomed, and those whom their explosions doom in turn. Returns them all. */
  resolve(actors: readonly Actor[]): readonly Actor[] {
    for (const actor of this.doomed) {
      const { points, blast } = actor.traits;
      actor.isGone = true;
      this.points += points;
      if (!actor.isBird)
        this.film?.happenings.push({
          type: 'destroyed',
          tick: this.tick,
          at: placeOf(actor),
          id: actor.thing.id,
          points,
        });
      if (blast) this.explode(actor, actors);
    }
    return this.doomed.length > 0 ? this.doomed.splice(0) : this.doomed;
  }

  private suffer(victim: Actor, other: Actor): void {
    if (victim.isBird) victim.touchedAt = Math.min(victim.touchedAt, this.tick);
    if (victim.isBird || victim.isFixed) return;
    const { hits } = victim.traits;
    if (hits === 0) {
      const damage = impactDamage(this.rules.damage, victim, other);
      return this.harm(
        victim,
        damage / victim.life,
        other.isBird ? Math.round(damage * this.rules.scoring.hit) : 0,
      );
    }
    const pair = pairOf(other, victim);
    if (!other.isBird || this.touches.has(pair)) return;
    this.touches.add(pair);
    this.harm(victim, 1 / hits, 0);
  }

  /** `points` are scored only if the victim survives. */
  private harm(victim: Actor, wear: number, points: number): void {
    if (wear === 0 || victim.thing.isShielded || victim.wear >= WORN_OUT) return;
    victim.wear += wear;
    if (victim.wear >= WORN_OUT) return this.doom(victim);
    this.points += points;
    this.film?.happenings.push({
      type: 'harm',
      tick: this.tick,
      at: placeOf(victim),
      id: victim.thing.id,
      wear: victim.wear,
      points,
    });
  }

  private explode(source: Actor, actors: readonly Actor[]): void {
    const { blast } = source.traits;
    if (!blast) return;
    const [x, y] = placeOf(source);
    this.film?.happenings.push({
      type: 'blast',
      tick: this.tick,
      at: [x, y],
      radius: blast.radius,
    });
    for (const actor of actors) {
      if (actor.isBird || actor.isGone) continue;
      const now = actor.current();
      if (distanceTo(placed(now.outline, now), x, y) > blast.radius) continue;
      const distance = hypot(now.x - x, now.y - y);
      const { impulse, damage } = blastEffect(this.rules.damage, blast, distance);
      const scale = impulse / (distance || 1);
      actor.body.applyLinearImpulse(
        { x: (now.x - x) * scale, y: (now.y - y) * scale },
        actor.body.getWorldCenter(),
        true,
      );
      if (actor.traits.hits === 0) this.harm(actor, damage / actor.life, 0);
    }
  }
}
