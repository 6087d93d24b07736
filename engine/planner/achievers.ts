import { CONDITION_KINDS, type FormulaTable } from './formula-table.ts';
import type { GroundEffect, GroundUpdate } from './ground-task.ts';
import { constantValue, variablesIn, type Numeric } from './numeric.ts';

export interface Achievement {
  readonly leaf: number;
  /** The gain towards a numeric leaf each time the effect fires; 0 where it depends on the state. */
  readonly rate: number;
}

/** For each effect, the leaves of `table` that it can make true: what the heuristic runs on. */
export function achievementsOf(
  effects: readonly GroundEffect[],
  table: FormulaTable,
): Achievement[][] {
  const wantTrue = new Map<number | undefined, number>();
  const wantFalse = new Map<number | undefined, number>();
  const readers = new Map<number, number[]>();
  for (const [leaf, { kind, subject, value }] of table.conditions.entries()) {
    if (kind === CONDITION_KINDS.factTrue) wantTrue.set(subject, leaf);
    if (kind === CONDITION_KINDS.factFalse) wantFalse.set(subject, leaf);
    for (const id of value ? variablesIn(value) : []) {
      if (!readers.get(id)?.push(leaf)) readers.set(id, [leaf]);
    }
  }
  return effects.map(({ adds, deletes, updates }) => {
    const result = [
      ...adds.flatMap((fact) => wantTrue.get(table.facts.get(fact)) ?? []),
      ...deletes.flatMap((fact) => wantFalse.get(table.facts.get(fact)) ?? []),
    ].map((leaf) => ({ leaf, rate: 1 }));
    for (const leaf of new Set(updates.flatMap(({ variable }) => readers.get(variable) ?? []))) {
      const rate = fixedGain(table.conditions[leaf]?.value as Numeric, updates);
      if (rate === undefined || rate > 0) result.push({ leaf, rate: rate ?? 0 });
    }
    return result;
  });
}

function fixedGain(value: Numeric, updates: readonly GroundUpdate[]): number | undefined {
  if (value.kind !== 'linear') return undefined;
  let gain = 0;
  for (const { variable, assigns, amount } of updates) {
    const weight = value.terms.get(variable);
    if (weight === undefined) continue;
    const step = constantValue(amount);
    if (assigns || step === undefined) return undefined;
    gain += weight * step;
  }
  return gain;
}
