import type { Json, JsonObject } from '../../../engine/base/json.ts';
import { mergePatch } from '../../../engine/rules/patch.ts';
import type { BirdsRules, Force } from '../rulebook.ts';

export const NO_FORCE: Force = {
  push: [0, 0],
  pull: 0,
  on: { birds: 1 },
  minSpeed: 0,
  afterBirds: 0,
};

/** Fitting makes thousands of rulebooks, so they go unchecked: a patch must leave no value to the schema's defaults. */
export function rulesUnder(normal: BirdsRules, patches: readonly JsonObject[]): BirdsRules {
  return patches.reduce<Json>(mergePatch, normal as unknown as Json) as unknown as BirdsRules;
}

/** The patch that sets one value, such as `setting(['birds', 'red', 'drag'], 0.2)`. */
export function setting(path: readonly string[], value: Json): JsonObject {
  return path.reduceRight((inner, key) => ({ [key]: inner }), value) as JsonObject;
}

/** The most by which a seen coordinate is off. Even clear senses round, and physics drifts a little. */
export function noiseOf({ senses }: BirdsRules): number {
  return Math.max(senses.noise, 0.002);
}
