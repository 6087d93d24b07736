import { TOTAL_TIME, type Expression, type Metric } from '../pddl/syntax.ts';
import type { FormulaGrounder } from './formula-grounder.ts';
import type { GroundEffect, GroundOperator } from './ground-task.ts';
import { combine, constant, constantValue, type Linear, type Numeric } from './numeric.ts';

/**
 * Turns the metric into a cost for each effect. That takes a linear metric whose variables are
 * only ever increased in its bad direction; with any other, or none, each step costs 1.
 */
export function withCosts(
  operators: readonly GroundOperator[],
  metric: Metric | undefined,
  grounder: FormulaGrounder,
): GroundOperator[] {
  const weights = metric && weightsOf(metric, grounder);
  const priced = weights && operators.map((operator) => price(operator, weights));
  const isUsable = ({ cost }: GroundEffect): boolean => (constantValue(cost) ?? 0) >= 0;
  if (priced?.every(({ effects }) => effects.every(isUsable))) return priced;
  return operators.map((operator) => price(operator, constant(1)));
}

/** The metric's weight for each variable; its constant is the cost of a step as such. */
function weightsOf(metric: Metric, grounder: FormulaGrounder): Linear | undefined {
  const after = (steps: number): Numeric => {
    const value = grounder.expression(withTime(metric.expression, steps), {});
    return combine('*', value, constant(metric.direction === 'minimize' ? 1 : -1));
  };
  const [start, next] = [after(0), after(1)];
  if (start.kind !== 'linear' || next.kind !== 'linear') return undefined;
  return { ...start, constant: next.constant - start.constant };
}

function withTime(expression: Expression, steps: number): Expression {
  if ('left' in expression) {
    const { kind, left, right } = expression;
    return { kind, left: withTime(left, steps), right: withTime(right, steps) };
  }
  const isTime = expression.kind === 'fluent' && expression.name === TOTAL_TIME;
  return isTime ? { kind: 'number', value: steps } : expression;
}

function price(operator: GroundOperator, weights: Linear): GroundOperator {
  const effects = operator.effects.map((effect, index): GroundEffect => {
    let cost: Numeric = constant(index === 0 ? weights.constant : 0);
    for (const { variable, assigns, amount } of effect.updates) {
      const weight = weights.terms.get(variable);
      // An undefined amount makes the step inapplicable, so it needs no price.
      if (!weight || Number.isNaN(constantValue(amount))) continue;
      cost = combine('+', cost, assigns ? constant(NaN) : combine('*', amount, constant(weight)));
    }
    return { ...effect, cost };
  });
  return { ...operator, effects };
}
