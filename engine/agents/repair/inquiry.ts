/** What a bridge whose model is a simulation offers, so that its rulebook can be repaired. */
import type { JsonObject } from '../../base/json.ts';
import type { Work } from '../../base/pace.ts';
import type { Surprise } from '../surprise.ts';

/** A change to the believed rulebook. Being a patch, it can be laid beside the true one. */
export interface Repair {
  /** What it changes. A later repair with the same key takes its place. */
  readonly key: string;
  /** That of the inquiry that led to it. */
  readonly topic: string;
  readonly patch: JsonObject;
  readonly claim: string;
}

/** A family of repairs, told apart by a few numbers. */
export interface Adjustment {
  readonly key: string;
  /** How much it assumes: 1 for a single number. Of those that fit, the smallest is taken. */
  readonly size: number;
  /** The values to try first, the likeliest first. Empty lists where it has no numbers. */
  readonly starts: readonly (readonly number[])[];
  readonly range?: readonly [low: number, high: number];
  patch(values: readonly number[]): JsonObject;
  claim(values: readonly number[]): string;
}

/** For each piece of evidence, how far each prediction is off. Noise gives a root mean square below 1. */
export type Residuals = readonly (readonly number[])[];

/** Something in the latest observation that the believed rules do not predict. */
export interface Doubt {
  readonly surprise: Surprise;
  /** Otherwise it may be chance, and proves nothing until a repair has also predicted something new. */
  readonly isCertain: boolean;
  /** Whether residuals are cheap, and vary smoothly with an adjustment's numbers. */
  readonly isSmooth: boolean;
  /** Whether quite different adjustments may fit the same evidence. */
  readonly isTentative?: boolean;
  /** How many adjustments an explanation may combine. */
  readonly depth: number;
  /** Those of the normal rules under these patches. The latest evidence is always included. */
  residuals(patches: readonly JsonObject[], evidence: 'latest' | 'all'): Residuals;
  /** What could be added to these patches. */
  adjustments(patches: readonly JsonObject[], evidence: 'latest' | 'all'): readonly Adjustment[];
}

/** One respect in which the latest observation is compared with the model, such as flights or points. */
export interface Inquiry {
  readonly topic: string;
  doubt(patches: readonly JsonObject[]): Work<Doubt | undefined>;
}
