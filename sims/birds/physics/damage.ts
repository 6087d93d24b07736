/** How much harm impacts and explosions do, under each of the two models. */
import { hypot } from '../../../engine/base/trig.ts';
import { inherited } from '../kinds.ts';
import type { BirdsRules, Blast } from '../rulebook.ts';
import type { Actor } from './actor.ts';

/** Keeps an explosion finite at its very centre. */
const NEAREST_BLAST = 0.2;

/** The whole of their relative speed counts, not only the part along the normal. */
export function closingSpeed(a: Actor, b: Actor): number {
  const [own, other] = [a.body.getLinearVelocity(), b.body.getLinearVelocity()];
  return hypot(own.x - other.x, own.y - other.y);
}

/** What `victim` suffers as its contact with `other` begins. */
export function impactDamage(
  { model, scale }: BirdsRules['damage'],
  victim: Actor,
  other: Actor,
): number {
  const { traits } = victim;
  const isBirdOnBlock = other.isBird && traits.section === 'materials';
  const factor =
    (other.isBird ? traits.birdDamage : 1) *
    (isBirdOnBlock ? (inherited(other.traits.damage, traits) ?? 1) : 1);
  const weight =
    model === 'speed' ? 1 : isBirdOnBlock ? other.mass : faster(victim, other).mass / 2;
  return Math.max(0, scale * closingSpeed(victim, other) * weight * factor - traits.defence);
}

/** The one that brings more of their relative speed. */
function faster(a: Actor, b: Actor): Actor {
  const [own, other] = [a.body.getLinearVelocity(), b.body.getLinearVelocity()];
  const [x, y] = [own.x - other.x, own.y - other.y];
  return Math.abs(other.x * x + other.y * y) > Math.abs(own.x * x + own.y * y) ? b : a;
}

/** `distance` is between the centres. */
export function blastEffect(
  { model }: BirdsRules['damage'],
  { radius, push, damage }: Blast,
  distance: number,
): { impulse: number; damage: number } {
  if (model === 'speed') {
    const fade = 1 / Math.max(distance, NEAREST_BLAST);
    return { impulse: (push * fade) / 2, damage: damage * fade };
  }
  const fade = Math.max(0, 1 - distance / radius);
  return { impulse: push * fade, damage: damage * fade };
}
