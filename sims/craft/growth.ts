/** What broken blocks leave behind. */
import type { Random } from '../../engine/base/random.ts';
import { neighbours } from './geometry.ts';
import type { CraftRules } from './rulebook.ts';
import { blockRule, sortOf } from './queries.ts';
import type { CraftState, Thing } from './state.ts';

const DELAY = { least: 4, most: 7 };

/** Breaks a block, whoever does it. */
export function fell(block: Thing, state: CraftState, rules: CraftRules, chance: Random): void {
  state.remove(block);
  const { leaves: kind } = blockRule(rules, block.kind);
  if (kind === undefined) return;
  const step = state.steps + 1 + chance.between(DELAY.least, DELAY.most);
  state.growths.push({ kind, at: block.at, step });
}

export function grow(state: CraftState, rules: CraftRules): void {
  if (state.growths.length === 0) return;
  for (const { kind, at, step } of state.growths) {
    const cell = step <= state.steps && [at, ...neighbours(at)].find((it) => state.isEmpty(it));
    if (cell) state.put(kind, cell, sortOf(rules, kind));
  }
  state.growths = state.growths.filter(({ step }) => step > state.steps);
}
