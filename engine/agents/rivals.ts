/** What an agent could do in place of a step, and what it expects would come of each. */
import { carryOut, type Pace } from '../base/pace.ts';
import { bindingOf } from '../pddl/evaluate.ts';
import { keyOf, TOTAL_COST, type Call } from '../pddl/syntax.ts';
import { Universe } from '../pddl/universe.ts';
import { firstUnmet } from '../pddl/validate.ts';
import type { Operator } from './bridge.ts';
import { focus } from './model/focus.ts';
import { isGiven } from './model/given.ts';
import type { Moment } from './model/moment.ts';
import { EXPANSIONS, Planner, taskAfter } from './model/planning.ts';
import type { Prospect, Rival } from './prospect.ts';

/** Of objects that are alike, only the nearest few are offered. */
const BREADTH = 3;
const MOST = { ofAnOperator: 6, tried: 2000, inAll: 40 };

/** `chosen` comes first, then the steps that could be taken now, then those that could not. */
export function rivalsOf(chosen: Call, now: Moment, pace?: Pace): Rival[] {
  const imagined = now.scene.rivalsOf?.(chosen);
  if (imagined)
    return imagined.map((it) => ({ step: it.step, imagine: () => carryOut(it.imagine(), pace) }));
  const isWhole = isGiven(now.task.domain);
  const universe = new Universe(isWhole ? now.task : focus(now.task, BREADTH).task);
  const isStandIn = (name: string): boolean =>
    !now.scene.words.placeOf(name) && now.task.domain.constants.some((it) => it.name === name);
  const others = now.task.domain.actions.flatMap((operator) =>
    groundings(operator, universe, isWhole ? MOST.tried : MOST.ofAnOperator)
      .filter((step) => keyOf(step) !== keyOf(chosen))
      .map((step) => ({
        step,
        rank: now.state.allows(operator, step.args) ? 0 : step.args.some(isStandIn) ? 2 : 1,
      })),
  );
  const byText = new Map<string, Rival>();
  for (const step of [chosen, ...others.sort((a, b) => a.rank - b.rank).map((it) => it.step)]) {
    if (byText.size === MOST.inAll) break;
    const entry = now.entryFor(step);
    if (!byText.has(entry.text))
      byText.set(entry.text, { step: entry, imagine: () => planned(step, now, pace) });
  }
  return [...byText.values()];
}

function groundings({ name, parameters }: Operator, universe: Universe, most: number): Call[] {
  const lists = parameters.reduce<string[][]>(
    (heads, { types }) =>
      heads.flatMap((head) => universe.objectsOf(types).map((it) => [...head, it])).slice(0, most),
    [[]],
  );
  return lists.map((args) => ({ name, args }));
}

async function planned(step: Call, now: Moment, pace?: Pace): Promise<Prospect> {
  const operator = now.operator(step.name) as Operator;
  const unmet = firstUnmet(operator.precondition, now.state, bindingOf(operator, step.args));
  if (unmet) return { type: 'barred', lack: now.scene.words.condition(unmet) };
  const rest = await new Planner(pace).plan(taskAfter(now.task, [step]), EXPANSIONS.mission);
  if (!rest) return { type: 'dead-end' };
  const price = now.state.after(operator, step.args).values.get(TOTAL_COST) ?? 0;
  const steps = [step, ...rest.steps].map((it) => now.entryFor(it));
  return { type: 'planned', steps, cost: price + rest.cost };
}
