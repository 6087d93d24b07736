import { quote } from '../base/errors.ts';
import { suggest } from '../base/suggest.ts';
import { counted } from '../base/text.ts';
import {
  bind,
  bindingOf,
  bindTerm,
  evaluate,
  holds,
  type Binding,
  type Situation,
} from './evaluate.ts';
import { State } from './state.ts';
import {
  conjuncts,
  ROOT_TYPE,
  TOTAL_TIME,
  type ActionSchema,
  type Call,
  type Condition,
  type Expression,
  type Task,
} from './syntax.ts';
import { writeCall, writeCondition } from './write.ts';

export type Validation =
  /** `cost` is the metric's value, or the number of steps where the task has no metric. */
  | { readonly valid: true; readonly cost: number | null }
  /** `step` counts from 1; it is null where every step applies but the goal is not met. */
  | { readonly valid: false; readonly step: number | null; readonly reason: string };

/** Checks a plan on the lifted task. It never calls the grounder, so it can catch its mistakes. */
export function validatePlan(task: Task, plan: readonly Call[]): Validation {
  let state = State.initial(task);
  for (const [index, step] of plan.entries()) {
    const next = applyStep(task, state, step);
    if (typeof next === 'string') return { valid: false, step: index + 1, reason: next };
    state = next;
  }
  const unmet = firstUnmet(task.problem.goal, state, {});
  if (unmet) return { valid: false, step: null, reason: `the goal needs ${explain(unmet, state)}` };
  return { valid: true, cost: metricValue(task, state, plan.length) };
}

/** The state after `step`, or the reason why it does not apply. */
function applyStep({ domain }: Task, state: State, step: Call): State | string {
  const action = domain.actions.find(({ name }) => name === step.name);
  if (!action) {
    const names = domain.actions.map(({ name }) => name);
    return `there is no action ${quote(step.name)}.${suggest(step.name, names)}`;
  }
  const misfit = misfitArgument(action, step.args, state);
  if (misfit) return misfit;
  const unmet = firstUnmet(action.precondition, state, bindingOf(action, step.args));
  if (unmet) return `it needs ${explain(unmet, state)}`;
  const next = state.becoming(action, step.args);
  return next.undefinedKey === undefined ? next : `it leaves (${next.undefinedKey}) undefined`;
}

function misfitArgument(
  { name, parameters }: ActionSchema,
  args: readonly string[],
  { universe }: State,
): string | undefined {
  if (args.length !== parameters.length) {
    return `${name} takes ${counted(parameters.length, 'argument')}, not ${args.length}`;
  }
  for (const [index, { types }] of parameters.entries()) {
    const object = args[index] ?? '';
    if (!universe.isA(object, [ROOT_TYPE])) {
      return `there is no object ${quote(object)}.${suggest(object, universe.objectsOf(types))}`;
    }
    if (!universe.isA(object, types)) return `${object} is not of type ${types.join(' or ')}`;
  }
  return undefined;
}

/** The first conjunct of `condition` that does not hold, with its variables filled in. */
export function firstUnmet(
  condition: Condition,
  situation: Situation,
  binding: Binding,
): Condition | undefined {
  const unmet = conjuncts(condition).find((part) => !holds(part, situation, binding));
  return unmet && substitute(unmet, binding);
}

function substitute(condition: Condition, binding: Binding): Condition {
  const fill = (expression: Expression): Expression => {
    if (expression.kind === 'number') return expression;
    if (expression.kind === 'fluent') return { ...expression, ...bind(expression, binding) };
    return { ...expression, left: fill(expression.left), right: fill(expression.right) };
  };
  switch (condition.kind) {
    case 'atom':
      return { ...condition, ...bind(condition, binding) };
    case 'same':
      return {
        ...condition,
        left: bindTerm(condition.left, binding),
        right: bindTerm(condition.right, binding),
      };
    case 'compare':
      return { ...condition, left: fill(condition.left), right: fill(condition.right) };
    case 'and':
    case 'or':
      return { ...condition, parts: condition.parts.map((part) => substitute(part, binding)) };
    case 'not':
      return { ...condition, body: substitute(condition.body, binding) };
    case 'forall':
    case 'exists': {
      const shadowed = Object.fromEntries(condition.variables.map(({ name }) => [name, name]));
      return { ...condition, body: substitute(condition.body, { ...binding, ...shadowed }) };
    }
  }
}

function explain(unmet: Condition, state: State): string {
  const values = (expression: Expression): string[] => {
    if (expression.kind === 'number') return [];
    if (expression.kind !== 'fluent') return [expression.left, expression.right].flatMap(values);
    const value = state.valueOf(expression);
    return [`${writeCall(expression)} is ${Number.isNaN(value) ? 'undefined' : value}`];
  };
  const found = unmet.kind === 'compare' ? [unmet.left, unmet.right].flatMap(values) : [];
  return `${writeCondition(unmet)}, ${found.length > 0 ? `but ${found.join(', ')}` : 'which is false'}`;
}

export function metricValue({ problem }: Task, state: State, steps: number): number | null {
  if (!problem.metric) return steps;
  const withTime: Situation = {
    holds: (atom) => state.holds(atom),
    objectsOf: (types) => state.objectsOf(types),
    valueOf: (fluent) => (fluent.name === TOTAL_TIME ? steps : state.valueOf(fluent)),
  };
  const value = evaluate(problem.metric.expression, withTime, {});
  return Number.isFinite(value) ? value : null;
}
