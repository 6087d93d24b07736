import { conform } from '../../engine/base/schema.ts';
import { mergePatch } from '../../engine/rules/patch.ts';
import { DEFAULT_RULES, PRESETS, type Profile } from './presets.ts';
import { birdsSchema, type BirdsRules } from './rulebook.ts';

const made = new Map<Profile, BirdsRules>();

/** The rulebook of a preset, for what works on levels outside any game. */
export function profileRules(profile: Profile): BirdsRules {
  const rules =
    made.get(profile) ?? conform(birdsSchema, mergePatch(DEFAULT_RULES, PRESETS[profile].rules));
  made.set(profile, rules);
  return rules;
}
