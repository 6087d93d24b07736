/** A game between shots. All is at rest then, so this is all that the next shot depends on. */
import type { Point } from '../../engine/rules/lens.ts';
import { cornersOf, type Outline, type Pose } from './geometry.ts';
import { traitsOf } from './kinds.ts';
import type { BirdsRules } from './rulebook.ts';

export const GROUND_LEVEL = -3.5;
const GROUND_DEPTH = 4.4;
/** How many stages of cracks can be told apart, counting none. */
export const CRACK_STAGES = 4;

/** A body or a piece of scenery. Its pose is that of its centre of mass, about which `outline` lies. */
export interface Thing extends Pose {
  readonly id: number;
  readonly kind: string;
  /** Of a block. */
  readonly shape?: string;
  readonly outline: Outline;
  /** The share of its life that it has lost. */
  readonly wear: number;
  /** It takes no harm in the next shot. */
  readonly isShielded?: boolean;
}

export interface Field {
  /** The ground comes first. */
  readonly things: readonly Thing[];
  /** Where a bird rests in the slingshot. */
  readonly sling: Point;
  /** The world ends this far to the left and right of 0. */
  readonly halfWidth: number;
  /** The kinds of the birds to come, in order. */
  readonly birds: readonly string[];
  readonly birdsSpent: number;
}

export function groundOf(halfWidth: number): Pose & { outline: Outline } {
  const half = GROUND_DEPTH / 2;
  return {
    x: 0,
    y: GROUND_LEVEL - half,
    angle: 0,
    outline: cornersOf([-halfWidth, -half, halfWidth, half]),
  };
}

export function targetsIn(rules: BirdsRules, { things }: Pick<Field, 'things'>): Thing[] {
  return things.filter(({ kind }) => traitsOf(rules, kind).isTarget);
}

export function isBody(rules: BirdsRules, { kind }: Pick<Thing, 'kind'>): boolean {
  return traitsOf(rules, kind).section !== 'scenery';
}

export function cracksOf(wear: number): number {
  return Math.min(CRACK_STAGES - 1, Math.round(wear * CRACK_STAGES));
}
