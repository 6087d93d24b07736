import { holds } from '../../pddl/evaluate.ts';
import { bindingOf, type State } from '../../pddl/state.ts';
import type { Call } from '../../pddl/syntax.ts';
import type { Operator } from '../bridge.ts';
import { effectsOf } from './effects.ts';
import type { Moment } from './moment.ts';
import { consumedBy } from './operators.ts';

/**
 * The same plan with the steps that use up an object at risk as early as they can go, scarcest
 * first, since that object may not wait.
 */
export function scarcestFirst(
  steps: readonly Call[],
  now: Moment,
  watched: ReadonlySet<string>,
  isAtRisk: (object: string) => boolean,
): readonly Call[] {
  // Copies, since steps are told apart by identity and a plan may hold one twice.
  const plan = steps.map((step) => ({ ...step }));
  const operatorOf = ({ name }: Call): Operator => now.operator(name) as Operator;
  const applies = (step: Call, state: State): boolean =>
    holds(operatorOf(step).precondition, state, bindingOf(operatorOf(step), step.args));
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
  // Steps such as taking a tool in hand, which may come forward with the step that needs them.
  const helpers = plan.filter(
    (step) => Object.keys(effectsOf(operatorOf(step), watched)).length === 0,
  );

  const front = new Set<Call>();
  let { state } = now;
  const take = (step: Call): void => {
    front.add(step);
    state = state.after(operatorOf(step), step.args);
  };
  for (const step of urgent) {
    const enables = (it: Call): boolean =>
      !front.has(it) && applies(it, state) && applies(step, state.after(operatorOf(it), it.args));
    const helper = applies(step, state) ? undefined : helpers.find(enables);
    if (helper) take(helper);
    if (applies(step, state)) take(step);
  }
  for (const step of plan.filter((it) => !front.has(it))) {
    if (!applies(step, state)) return plan;
    take(step);
  }
  return [...front];
}
