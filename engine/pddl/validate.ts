import { quote } from '../base/errors.ts';
import { suggest } from '../base/suggest.ts';
import { counted } from '../base/text.ts';
import {
  bindingOf,
  changesOf,
  evaluate,
  holds,
  substitute,
  type Binding,
  type Situation,
} from './evaluate.ts';
import { Happening } from './happening.ts';
import type { PlanStep } from './parse-plan.ts';
import { inReadingOrder } from './reading-order.ts';
import { State } from './state.ts';
import {
  conjuncts,
  ROOT_TYPE,
  TOTAL_TIME,
  type ActionSchema,
  type Call,
  type Condition,
  type Domain,
  type Effect,
  type Expression,
  type Task,
} from './syntax.ts';
import { writeCall, writeCondition } from './write.ts';

export type Validation =
  /** `cost` is the metric's value, or the number of steps where the task has no metric. */
  | { readonly valid: true; readonly cost: number | null }
  /** `step` counts from 1; it is null where every step applies but the goal is not met. */
  | { readonly valid: false; readonly step: number | null; readonly reason: string };

/** Steps within this much of the first of them happen at once, as under VAL's default tolerance. */
const SAME_TIME = 0.001;

/**
 * Checks a plan, given in order of time, by the rules of VAL. It works on the lifted task and never
 * calls the grounder, so it can catch its mistakes.
 */
export function validatePlan(task: Task, plan: readonly PlanStep[]): Validation {
  const actions = new Map(task.domain.actions.map((it) => [it.name, ordered(it, task.domain)]));
  let state = State.initial(task);
  for (let index = 0; index < plan.length;) {
    const { time = NaN } = plan[index] as PlanStep;
    const happening = new Happening(task.domain, state);
    do {
      const step = plan[index++] as PlanStep;
      const reason = admit(step, actions, state, happening);
      if (reason) return { valid: false, step: index, reason };
    } while ((plan[index]?.time ?? NaN) <= time + SAME_TIME);
    state = state.becoming(happening.changes);
    if (state.undefinedKey !== undefined)
      return { valid: false, step: index, reason: `it leaves (${state.undefinedKey}) undefined` };
  }
  const unmet = unmetIn(inReadingOrder(task.problem.goal, task.domain), state, {});
  if (unmet) return { valid: false, step: null, reason: `the goal needs ${unmet}` };
  return { valid: true, cost: metricValue(task, state, plan.length) };
}

function ordered(action: ActionSchema, domain: Domain): ActionSchema {
  const order = (effects: readonly Effect[]): Effect[] =>
    effects.map((it) => {
      if (it.kind === 'forall') return { ...it, effects: order(it.effects) };
      if (it.kind !== 'when') return it;
      return { ...it, condition: inReadingOrder(it.condition, domain), effects: order(it.effects) };
    });
  const precondition = inReadingOrder(action.precondition, domain);
  return { ...action, precondition, effects: order(action.effects) };
}

/** Adds a step to the happening, or gives the reason why it does not apply. */
function admit(
  step: Call,
  actions: ReadonlyMap<string, ActionSchema>,
  state: State,
  happening: Happening,
): string | undefined {
  const action = actions.get(step.name);
  if (!action)
    return `there is no action ${quote(step.name)}.${suggest(step.name, actions.keys())}`;
  const misfit = misfitArgument(action, step.args, state);
  if (misfit) return misfit;
  const binding = bindingOf(action, step.args);
  const unmet = unmetIn(action.precondition, state, binding);
  if (unmet) return `it needs ${unmet}${happening.companyInWords()}`;
  const reader = new StrictReader(state);
  const changes = changesOf(action.effects, reader, binding);
  if (reader.undefinedFluent)
    return `its effects read ${writeCall(reader.undefinedFluent)}, which is undefined`;
  return happening.add({ step, action, binding, changes });
}

/** Notes the first undefined number that is read, and takes a quantifier's objects in order of name. */
class StrictReader implements Situation {
  undefinedFluent: Call | undefined;

  constructor(private readonly state: State) {}

  holds(atom: Call): boolean {
    return this.state.holds(atom);
  }

  valueOf(fluent: Call): number {
    const value = this.state.valueOf(fluent);
    if (Number.isNaN(value)) this.undefinedFluent ??= fluent;
    return value;
  }

  objectsOf(types: readonly string[]): readonly string[] {
    return this.state.objectsOf(types).toSorted();
  }
}

/** In words, the first conjunct that is false or that reads an undefined number. */
function unmetIn(condition: Condition, state: State, binding: Binding): string | undefined {
  const reader = new StrictReader(state);
  const part = conjuncts(condition).find(
    (it) => !holds(it, reader, binding) || reader.undefinedFluent,
  );
  if (!part) return undefined;
  const unmet = substitute(part, binding);
  if (!reader.undefinedFluent) return explain(unmet, state);
  return `${writeCondition(unmet)}, but ${writeCall(reader.undefinedFluent)} is undefined`;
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

function explain(unmet: Condition, state: State): string {
  const values = (expression: Expression): string[] => {
    if (expression.kind === 'number') return [];
    if (expression.kind !== 'fluent') return [expression.left, expression.right].flatMap(values);
    return [`${writeCall(expression)} is ${state.valueOf(expression)}`];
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
