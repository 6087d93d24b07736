import {
  leavesOf,
  type Formula,
  type GroundOperator,
  type GroundTask,
  type Leaf,
} from './ground-task.ts';
import { constantValue } from './numeric.ts';

/** A variable that is made and used up in fixed amounts, and that cannot end below some level. */
export interface Resource {
  readonly variable: number;
  /** The least that it can be when the goal holds. */
  readonly floor: number;
  readonly producers: readonly { readonly operator: number; readonly gain: number }[];
}

export function resourcesOf({ operators, goal }: GroundTask): Resource[] {
  const floors = new Map<number, number>();
  const producers = new Map<number, { operator: number; gain: number }[]>();
  const irregular = new Set<number>();
  for (const [operator, { precondition, effects }] of operators.entries()) {
    for (const [index, { updates }] of effects.entries()) {
      for (const { variable, assigns, amount } of updates) {
        const gain = constantValue(amount);
        if (index > 0 || assigns || gain === undefined) {
          irregular.add(variable);
        } else if (gain < 0) {
          const left = lowerBound(precondition, variable) + gain;
          floors.set(variable, Math.min(floors.get(variable) ?? Infinity, left));
        } else if (gain > 0 && !producers.get(variable)?.push({ operator, gain })) {
          producers.set(variable, [{ operator, gain }]);
        }
      }
    }
  }
  return [...new Set([...floors.keys(), ...producers.keys()])].flatMap((variable) => {
    const floor = Math.max(floors.get(variable) ?? -Infinity, lowerBound(goal, variable));
    if (irregular.has(variable) || floor === -Infinity) return [];
    return [{ variable, floor, producers: producers.get(variable) ?? [] }];
  });
}

/** For each operator, a fact that it needs and deletes and that nothing restores: it runs only once. */
export function tokensOf({ operators }: GroundTask): (number | undefined)[] {
  const restored = new Set(operators.flatMap(({ effects }) => effects.flatMap(({ adds }) => adds)));
  return operators.map(({ precondition, effects: [always] }: GroundOperator) =>
    always?.deletes.find(
      (fact) =>
        !restored.has(fact) &&
        required(precondition).some(
          (leaf) => leaf.kind === 'fact' && leaf.wanted && leaf.fact === fact,
        ),
    ),
  );
}

/** The leaves that must hold whichever way the formula is met. */
function required(formula: Formula): Leaf[] {
  if (typeof formula === 'boolean' || formula.kind === 'any') return [];
  return formula.kind === 'all' ? formula.parts.flatMap(required) : leavesOf(formula);
}

function lowerBound(formula: Formula, variable: number): number {
  let bound = -Infinity;
  for (const leaf of required(formula)) {
    if (leaf.kind !== 'sign' || leaf.value.kind !== 'linear' || leaf.value.terms.size !== 1)
      continue;
    const weight = leaf.value.terms.get(variable) ?? 0;
    if (weight > 0) bound = Math.max(bound, -leaf.value.constant / weight);
  }
  return bound;
}
