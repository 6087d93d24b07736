import type { State } from '../../pddl/state.ts';
import type { Call } from '../../pddl/syntax.ts';
import type { Operator } from '../bridge.ts';
import type { Moment } from './moment.ts';
import { consumedBy } from './operators.ts';

/**
 * The same plan with the steps that use up an object at risk as early as they can go, scarcest
 * first, since that object may not wait.
 */
export function scarcestFirst(
  steps: readonly Call[],
  now: Moment,
  isAtRisk: (object: string) => boolean,
): readonly Call[] {
  // Copies, since steps are told apart by identity and a plan may hold one twice.
  const plan = steps.map((step) => ({ ...step }));
  const operatorOf = ({ name }: Call): Operator => now.operator(name) as Operator;
  const applies = (step: Call, state: State): boolean => state.allows(operatorOf(step), step.args);
  const slack = (step: Call): number =>
    now.state.objectsOf(operatorOf(step).parameters[0]?.types ?? []).length -
    plan.filter(({ name }) => name === step.name).length;
  const isFirstUse = (step: Call): boolean =>
    plan.find(({ args }) => args[0] === step.args[0]) === step;
  const urgent = plan
    .filter(
      (step) => consumedBy(operatorOf(step)) && isFirstUse(step) && isAtRisk(step.args[0] ?? ''),
    )
    .sort((a, b) => slack(a) - slack(b));
  if (urgent.length === 0) return plan;
  const after = (start: State, some: readonly Call[]): State | undefined => {
    let state = start;
    for (const step of some) {
      if (!applies(step, state)) return undefined;
      state = state.after(operatorOf(step), step.args);
    }
    return state;
  };

  let [front, rest, state]: [Call[], Call[], State] = [[], plan, now.state];
  for (const step of urgent) {
    if (!rest.includes(step)) continue;
    // The step comes forward with just those before it that it cannot do without.
    let group = applies(step, state) ? [step] : rest.slice(0, rest.indexOf(step) + 1);
    for (const earlier of group.slice(0, -1).reverse()) {
      const fewer = group.filter((it) => it !== earlier);
      if (after(state, fewer)) group = fewer;
    }
    const [next, left] = [after(state, group), rest.filter((it) => !group.includes(it))];
    if (next && after(next, left)) [front, rest, state] = [[...front, ...group], left, next];
  }
  return [...front, ...rest];
}
