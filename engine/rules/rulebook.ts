import { InputError, quote, within } from '../base/errors.ts';
import type { Json, JsonObject } from '../base/json.ts';
import { conform } from '../base/schema.ts';
import { lookUp } from '../base/suggest.ts';
import type { World } from '../world/world.ts';
import type { CommonRules } from './common.ts';
import { compile, type Program } from './compile.ts';
import type { Novelty } from './novelty.ts';
import { mergePatch } from './patch.ts';

/** A world's rules, checked, with defaults filled in and formulas parsed. */
export interface Rulebook<Rules extends CommonRules = CommonRules> extends Program {
  readonly rules: Rules;
}

export function defaultPreset(world: World): string {
  return Object.keys(world.presets)[0] ?? '';
}

export function presetNeeded(novelties: readonly Novelty[]): string | undefined {
  return novelties.find(({ preset }) => preset)?.preset;
}

/** A preset's rulebook with novelties applied in order. Errors name the novelty and the key. */
export function rulebookOf<Rules extends CommonRules>(
  world: World<Rules>,
  preset = defaultPreset(world),
  novelties: readonly Novelty[] = [],
): Rulebook<Rules> {
  const { rules } = lookUp(world.presets, preset, `${world.id} preset`);
  let rulebook = patched(world, world.defaults, rules);
  for (const novelty of novelties) {
    rulebook = within(`novelty ${quote(novelty.title)}`, () => {
      checkFit(novelty, world, preset);
      return patched(world, rulebook.rules as unknown as Json, novelty.rules);
    });
  }
  return rulebook;
}

/** Whether a novelty changes how a game starts, and so cannot take effect in the middle of one. */
export function waitsForNextGame(world: Pick<World, 'startKeys'>, novelty: Novelty): boolean {
  return world.startKeys.some((key) => Object.hasOwn(novelty.rules, key));
}

/** Throws an `InputError` that names the key, where the result breaks the schema or the world's own checks. */
export function patched<Rules extends CommonRules>(
  world: World<Rules>,
  base: Json,
  patch: JsonObject,
): Rulebook<Rules> {
  const rules = conform(world.schema, mergePatch(base, patch));
  world.checkRules?.(rules);
  return { rules, ...compile(rules, world) };
}

function checkFit(novelty: Novelty, world: World, preset: string): void {
  if (novelty.world.toLowerCase() !== world.id) {
    throw new InputError(`it is for the world ${quote(novelty.world)}, not ${quote(world.id)}`);
  }
  if (novelty.preset !== undefined && novelty.preset !== preset) {
    throw new InputError(`it needs the preset ${quote(novelty.preset)}, not ${quote(preset)}`);
  }
}
