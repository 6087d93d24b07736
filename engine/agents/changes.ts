import type { State } from '../pddl/state.ts';
import { callOf, TOLERANCE, type Call } from '../pddl/syntax.ts';

/** By key: the new truth value of a fact, or how far a fluent moved. */
export type Changes = ReadonlyMap<string, boolean | number>;

/** A fluent that only one of the states has counts as 0 in the other. */
export function changesBetween(
  before: State,
  after: State,
  isWatched: (call: Call) => boolean,
): Changes {
  const changes = new Map<string, boolean | number>();
  for (const key of new Set([...before.values.keys(), ...after.values.keys()])) {
    const moved = (after.values.get(key) ?? 0) - (before.values.get(key) ?? 0);
    if (Math.abs(moved) > TOLERANCE) changes.set(key, moved);
  }
  for (const key of before.facts) if (!after.facts.has(key)) changes.set(key, false);
  for (const key of after.facts) if (!before.facts.has(key)) changes.set(key, true);
  return new Map([...changes].filter(([key]) => isWatched(callOf(key))));
}

/** The changes of `these` that `those` lacks or has otherwise. */
export function changesNotIn(these: Changes, those: Changes): Changes {
  return new Map([...these].filter(([key, change]) => those.get(key) !== change));
}
