import type { Work } from '../../base/pace.ts';
import type { GroundEffect, GroundOperator } from './ground-task.ts';
import { combine, constant, constantValue, type Linear, type Numeric } from './numeric.ts';
import { inSlices } from './slices.ts';

const EACH_STEP = constant(1);
const NOTHING = constant(0);

/**
 * Gives each effect its cost under a linear metric, whose constant is the cost of a step as such.
 * That works where its variables only ever get worse. Otherwise, or with no metric, each step
 * costs 1, and false is returned.
 */
export function* assignCosts(
  operators: readonly GroundOperator[],
  weights?: Linear,
): Work<boolean> {
  let isUsable = weights !== undefined;
  yield* inSlices(weights ? operators : [], ({ effects }) => {
    for (const [index, effect] of effects.entries()) {
      effect.cost = costOf(effect, weights as Linear, index === 0);
      isUsable &&= (constantValue(effect.cost) ?? 0) >= 0;
    }
  });
  yield* inSlices(isUsable ? [] : operators, ({ effects }) => {
    for (const effect of effects) effect.cost = effect === effects[0] ? EACH_STEP : NOTHING;
  });
  return isUsable;
}

function costOf({ updates }: GroundEffect, weights: Linear, isFirst: boolean): Numeric {
  let cost: Numeric = isFirst ? constant(weights.constant) : NOTHING;
  for (const { variable, assigns, amount } of updates) {
    const weight = weights.terms.get(variable);
    // An undefined amount makes the step inapplicable, so it needs no price.
    if (!weight || Number.isNaN(constantValue(amount))) continue;
    cost = combine('+', cost, assigns ? constant(NaN) : combine('*', amount, constant(weight)));
  }
  return cost;
}
