/** Plans the test of a hypothesis, and works out what it would take. */
import { add, and, atom, same, signature } from '../../pddl/build.ts';
import { State } from '../../pddl/state.ts';
import type { Call, Effect, Task } from '../../pddl/syntax.ts';
import type { Operator } from '../bridge.ts';
import { testedBy, type Guess, type Test } from '../hypotheses/hypothesis.ts';
import type { Situation } from '../hypotheses/situation.ts';
import { effectsOf, hasGain } from '../model/effects.ts';
import {
  alsoCausing,
  consumedBy,
  declaring,
  operatorIn,
  priceOf,
  replacing,
  variablesOf,
} from '../model/operators.ts';
import { EXPANSIONS, taskAfter, type Plan, type Planner } from '../model/planning.ts';

const TRIED = 'tried';

/** `task` is the model under the hypothesis. Undefined where the test cannot be reached. */
export async function planTest(
  test: Test,
  task: Task,
  planner: Planner,
  expansions: number = EXPANSIONS.experiment,
): Promise<Plan | undefined> {
  const { domain, problem } = task;
  if ('goal' in test)
    return planner.plan({ domain, problem: { ...problem, goal: test.goal } }, expansions);
  const operator = operatorIn(domain, test.operator);
  if (!operator) return undefined;
  const { args = [] } = test;
  const isReady =
    args.length === operator.parameters.length && State.initial(task).allows(operator, args);
  if (isReady) return { steps: [{ name: operator.name, args }], cost: priceOf(operator) };

  const onArgs = and(...args.map((arg, index) => same(variablesOf(operator)[index] ?? '', arg)));
  const marks: Effect = { kind: 'when', condition: onArgs, effects: [add(atom(TRIED))] };
  const marked = replacing(declaring(domain, signature(TRIED)), operator.name, (it) =>
    alsoCausing(it, marks),
  );
  return planner.plan(
    { domain: marked, problem: { ...problem, goal: atom(TRIED) } },
    expansions,
    args,
  );
}

/** A guess with the plan for its test, made in the model `task`. */
export interface Trial {
  readonly guess: Guess;
  readonly plan: Plan;
  readonly task: Task;
  readonly situation: Situation;
}

function testedOperator({ guess, task }: Trial): Operator | undefined {
  const test = testedBy(guess);
  return test && operatorIn(task.domain, test.operator);
}

/** The steps before the one that is in question. */
function approachOf(trial: Trial): readonly Call[] {
  return trial.plan.steps.slice(0, testedOperator(trial) && -1);
}

/** With half of its repeats. What a gain would have cost anyway is no loss. */
export function priceOfTest(trial: Trial): number {
  const { guess, plan, situation } = trial;
  const operator = testedOperator(trial);
  if (!operator) return plan.cost;
  const isDueAnyway = hasGain(effectsOf(operator, situation.given.watched));
  const price = Math.min(priceOf(operator), isDueAnyway ? situation.unit() : Infinity);
  const times = testedBy(guess)?.times ?? 1;
  return plan.cost - priceOf(operator) + (price * (times + 1)) / 2;
}

/** What a test adds to the cost of winning if nothing comes of it; infinite if it may leave no way to win. */
export async function detourOf(trial: Trial, usual: Plan, planner: Planner): Promise<number> {
  const { plan, task, situation } = trial;
  // A variant of an operator does at least what that operator does.
  const isSafe = testedOperator(trial)?.base !== undefined;
  const { problem } = taskAfter(task, isSafe ? plan.steps : approachOf(trial));
  const rest = await planner.plan(
    { domain: situation.given.now.task.domain, problem },
    EXPANSIONS.experiment,
  );
  return Math.max(
    0,
    (isSafe ? plan.cost : priceOfTest(trial)) + (rest?.cost ?? Infinity) - usual.cost,
  );
}

/** How many steps on the way to a test use up supplies or objects, and whether a kind is wiped out. */
export function wasteOf(trial: Trial): { supplies: number; objects: number; takesLast: boolean } {
  const { task, situation } = trial;
  const { watched } = situation.given;
  const operators = approachOf(trial).map(({ name }) => operatorIn(task.domain, name) as Operator);
  const consumers = operators.filter((it) => consumedBy(it));
  const isOfOtherUse = (consumer: Operator): boolean =>
    task.domain.actions.some(
      (it) =>
        !consumedBy(it) &&
        it.parameters[0]?.types[0] === consumer.parameters[0]?.types[0] &&
        hasGain(effectsOf(it, watched)),
    );
  return {
    supplies: operators.filter((it) =>
      Object.values(effectsOf(it, watched)).some((how) => Number(how) < 0),
    ).length,
    objects: consumers.filter(isOfOtherUse).length,
    takesLast: consumers.some(
      (it) =>
        isOfOtherUse(it) &&
        consumers.filter((other) => other === it).length >= situation.objectsFor(it).length,
    ),
  };
}
