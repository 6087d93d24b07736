import { FACT_TRUE, type Formula, type Formulas } from '../task/formulas.ts';
import type { GroundTask } from '../task/ground-task.ts';
import { constantValue } from '../task/numeric.ts';

/** A variable that is made and used up in fixed amounts, and that cannot end below some level. */
export interface Resource {
  readonly variable: number;
  /** The least that it can be when the goal holds. */
  readonly floor: number;
  readonly producers: readonly { readonly operator: number; readonly gain: number }[];
}

export function resourcesOf({ formulas, operators, goal }: GroundTask): Resource[] {
  const floors = new Map<number, number>();
  const producers = new Map<number, { operator: number; gain: number }[]>();
  const irregular = new Set<number>();
  operators.forEach(({ precondition, effects }, operator) => {
    for (const effect of effects) {
      for (const { variable, assigns, amount } of effect.updates) {
        const gain = constantValue(amount);
        if (effect !== effects[0] || assigns || gain === undefined) {
          irregular.add(variable);
        } else if (gain < 0) {
          const left = lowerBound(formulas, precondition, variable) + gain;
          floors.set(variable, Math.min(floors.get(variable) ?? Infinity, left));
        } else if (gain > 0 && !producers.get(variable)?.push({ operator, gain })) {
          producers.set(variable, [{ operator, gain }]);
        }
      }
    }
  });
  return [...new Set([...floors.keys(), ...producers.keys()])].flatMap((variable) => {
    const floor = Math.max(floors.get(variable) ?? -Infinity, lowerBound(formulas, goal, variable));
    if (irregular.has(variable) || floor === -Infinity) return [];
    return [{ variable, floor, producers: producers.get(variable) ?? [] }];
  });
}

/** For each operator, a fact that it needs and deletes and that nothing restores: it runs only once. */
export function tokensOf({ formulas, operators, factCount }: GroundTask): (number | undefined)[] {
  const isRestored = new Uint8Array(factCount);
  for (const { effects } of operators)
    for (const { adds } of effects) for (const fact of adds) isRestored[fact] = 1;
  return operators.map(({ precondition, effects }) =>
    effects[0]?.deletes.find(
      (fact) =>
        !isRestored[fact] &&
        formulas
          .conjunctsOf(precondition)
          .some((it) => formulas.kindOf(it) === FACT_TRUE && formulas.factOf(it) === fact),
    ),
  );
}

function lowerBound(formulas: Formulas, formula: Formula, variable: number): number {
  let bound = -Infinity;
  for (const part of formulas.conjunctsOf(formula)) {
    const value = formulas.valueOf(part);
    if (value?.kind !== 'linear' || value.terms.size !== 1) continue;
    const weight = value.terms.get(variable) ?? 0;
    if (weight > 0) bound = Math.max(bound, -value.constant / weight);
  }
  return bound;
}
