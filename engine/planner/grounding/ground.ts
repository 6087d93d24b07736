import type { Work } from '../../base/pace.ts';
import {
  TOLERANCE,
  TOTAL_TIME,
  type Expression,
  type Metric,
  type Task,
} from '../../pddl/syntax.ts';
import { assignCosts } from '../task/costs.ts';
import { Formulas } from '../task/formulas.ts';
import type { GroundTask } from '../task/ground-task.ts';
import { withImpliedGoals } from '../task/implied-goals.ts';
import { combine, constant, type Linear, type Numeric } from '../task/numeric.ts';
import { dropUnreachable } from '../task/reachability.ts';
import { dropIrrelevant } from '../task/relevance.ts';
import { ActionGrounder } from './action-grounder.ts';
import { AxiomGrounder } from './axiom-grounder.ts';
import { Effort } from './effort.ts';
import { FormulaCompiler } from './formula-compiler.ts';
import { Vocabulary } from './vocabulary.ts';

export interface Grounding {
  readonly task: GroundTask;
  /** Whether the costs are those of the metric. Otherwise each step costs 1. */
  readonly isMetricPriced: boolean;
}

/** Grounds a task and drops what cannot matter. `check` is called now and then and may throw. */
export function* ground(lifted: Task, check: (bindings: number) => void): Work<Grounding> {
  const { domain, problem } = lifted;
  const [vocabulary, formulas, effort] = [
    new Vocabulary(lifted),
    new Formulas(),
    new Effort(check),
  ];
  const derived = new AxiomGrounder(domain.axioms ?? [], vocabulary, formulas, effort);
  const compiler = new FormulaCompiler(vocabulary, formulas, effort, derived.deriver);
  const actions = new ActionGrounder(compiler, effort, (name) => derived.isDerived(name));

  const operators = yield* actions.ground(domain.actions);
  const goal = compiler.condition(problem.goal, new Map())();
  const axioms = yield* derived.ground();
  const weights = problem.metric && weightsOf(problem.metric, compiler);
  const task: GroundTask = {
    formulas,
    factCount: vocabulary.facts.size,
    initialFactCount: vocabulary.initialFactCount,
    initialValues: vocabulary.initialValues,
    operators,
    axioms,
    goal,
    stepOf: ({ name, args }) => ({ name, args: args.map((arg) => vocabulary.nameOf(arg)) }),
  };
  yield* dropUnreachable(task);
  const isMetricPriced = yield* assignCosts(task.operators, weights);
  yield* dropIrrelevant(task);
  task.goal = withImpliedGoals(formulas, task.goal);
  return { task, isMetricPriced };
}

/** The metric's weight for each variable; its constant is the cost of a step as such. */
function weightsOf(
  { expression, direction }: Metric,
  compiler: FormulaCompiler,
): Linear | undefined {
  const after = (steps: number): Numeric => {
    const value = compiler.expression(withTime(expression, steps), new Map())();
    return combine('*', value, constant(direction === 'minimize' ? 1 : -1));
  };
  const [start, next, last] = [after(0), after(1), after(2)];
  if (start.kind !== 'linear' || next.kind !== 'linear' || last.kind !== 'linear') return undefined;
  const perStep = next.constant - start.constant;
  const isLinearInTime =
    Math.abs(last.constant - next.constant - perStep) <= TOLERANCE &&
    [...next.terms].every(([id, weight]) => start.terms.get(id) === weight);
  return isLinearInTime ? { ...start, constant: perStep } : undefined;
}

function withTime(expression: Expression, steps: number): Expression {
  if ('left' in expression) {
    const { kind, left, right } = expression;
    return { kind, left: withTime(left, steps), right: withTime(right, steps) };
  }
  const isTime = expression.kind === 'fluent' && expression.name === TOTAL_TIME;
  return isTime ? { kind: 'number', value: steps } : expression;
}
