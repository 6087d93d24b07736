import { InputError } from '../base/errors.ts';
import { wholeNumber } from '../base/text.ts';
import { holds } from '../pddl/evaluate.ts';
import { conjuncts, type ActionSchema, type Condition, type Task } from '../pddl/syntax.ts';
import { withCosts } from './costs.ts';
import { FormulaGrounder } from './formula-grounder.ts';
import type { GroundOperator, GroundTask } from './ground-task.ts';
import { withoutUnreachable } from './reachability.ts';
import { withoutIrrelevant } from './relevance.ts';

export const MAX_OPERATORS = 500_000;
export const MAX_BINDINGS = 20_000_000;
const BINDINGS_PER_CHECK = 4096;

/** Grounds a task and drops what cannot matter. `check` is called now and then and may throw. */
export function ground(task: Task, check?: () => void): GroundTask {
  let tried = 0;
  const tick = (): void => {
    if (++tried % BINDINGS_PER_CHECK === 0) check?.();
    if (tried > MAX_BINDINGS) throw tooLarge(`${wholeNumber(MAX_BINDINGS)} variable bindings`);
  };
  const grounder = new FormulaGrounder(task, tick);
  const operators: GroundOperator[] = [];
  for (const action of task.domain.actions) instantiate(action, grounder, tick, operators);
  const goal = grounder.condition(task.problem.goal, {});
  const priced = withCosts(operators, task.problem.metric, grounder);
  const { initialFacts, initialValues } = grounder;
  return withoutIrrelevant(
    withoutUnreachable({ initialFacts, initialValues, operators: priced, goal }),
  );
}

function tooLarge(limit: string): InputError {
  return new InputError(`the task is too large to ground: it needs more than ${limit}`);
}

/** Backtracks over the parameters, testing each static literal once its variables are bound. */
function instantiate(
  action: ActionSchema,
  grounder: FormulaGrounder,
  tick: () => void,
  operators: GroundOperator[],
): void {
  const names = action.parameters.map(({ name }) => name);
  const statics = conjuncts(action.precondition).filter((part) => grounder.isStaticLiteral(part));
  const testsAt = names.map((_name, depth) =>
    statics.filter((part) => Math.max(...termsOf(part).map((t) => names.indexOf(t))) === depth),
  );
  const binding: Record<string, string> = {};
  const extend = (depth: number): void => {
    const parameter = action.parameters[depth];
    if (parameter) {
      for (const object of grounder.initial.objectsOf(parameter.types)) {
        tick();
        binding[parameter.name] = object;
        if (testsAt[depth]?.every((test) => holds(test, grounder.initial, binding))) {
          extend(depth + 1);
        }
      }
      return;
    }
    const precondition = grounder.condition(action.precondition, binding);
    if (precondition === false) return;
    const step = { name: action.name, args: names.map((name) => binding[name] as string) };
    operators.push({ step, precondition, effects: grounder.effects(action.effects, binding) });
    if (operators.length > MAX_OPERATORS) throw tooLarge(`${wholeNumber(MAX_OPERATORS)} actions`);
  };
  extend(0);
}

function termsOf(literal: Condition): readonly string[] {
  if (literal.kind === 'not') return termsOf(literal.body);
  if (literal.kind === 'same') return [literal.left, literal.right];
  return literal.kind === 'atom' ? literal.args : [];
}
