/** A plan and its search, in the journal's terms. */
import type { Branch, JournalEvent, PlanEntry, Worth } from '../agents/journal.ts';
import type { Rival } from '../agents/prospect.ts';
import { capitalise, spoken, wholeNumber } from '../base/text.ts';
import type { Point } from '../rules/lens.ts';
import { courseOf, planInWords, type Course } from './course.ts';
import type { Model } from './model.ts';
import { placeIn } from './monitor.ts';
import { childrenOf, legsOf, pathTo, type Found, type PlanNode } from './search.ts';

const MOST_ALTERNATIVES = 4;

export type PlanEvent = Extract<JournalEvent, { type: 'plan' }>;

export function accountOf(course: Course, found: Found, self: string): PlanEvent {
  const { model, start, beats, legs } = course;
  const [best] = found.solutions;
  const steps = legs
    .flatMap(({ operators }) => operators)
    .map(({ key, says, focus, purpose }, index): PlanEntry => {
      const own = beats.filter((it) => it.index === index);
      const from = beats[beats.indexOf(own[0] as (typeof own)[number]) - 1]?.state ?? start;
      return {
        call: key,
        text: capitalise(says),
        places: purpose ? placeIn({ model, state: from }, focus) : [],
        path: [from, ...own.map(({ state }) => state)].flatMap((state) =>
          placeIn({ model, state }, self),
        ),
      };
    });
  return {
    type: 'plan',
    goal: 'earn the most utility a step',
    steps,
    alternatives: openingsOf(found)
      .slice(0, MOST_ALTERNATIVES)
      .map((plan) => ({
        path: trackOf(courseOf(model, start, legsOf(plan)), self),
        merit: meritOf(plan, best),
        text: `${capitalise(planInWords(legsOf(plan)))}: ${worthInWords(plan, model)}.`,
      })),
    deliberation: {
      tree: branchesOf(found.root, found.solutions),
      nodes: found.nodes,
      plans: found.solutions.length,
      worth: worthOf(course),
      norms: [...new Set(model.goals.flatMap(({ rule, says }) => (rule.isNorm ? says : [])))],
    },
  };
}

/** For each first leg that leads to a plan, the best such plan; that with `focus` first. */
export function rivalsIn(
  { model, start }: Course,
  found: Found,
  self: string,
  focus?: string,
): Rival[] {
  const isOwn = (plan: PlanNode): number => Number(legsOf(plan)[0]?.focus === focus);
  return openingsOf(found)
    .sort((a, b) => isOwn(b) - isOwn(a))
    .map((plan) => {
      const [first, ...rest] = legsOf(plan);
      const { key = '', says = '' } = first?.operators.at(-1) ?? {};
      const step = {
        call: key,
        text: capitalise(`${says} next`),
        places: placeIn({ model, state: start }, first?.focus ?? ''),
        path: trackOf(courseOf(model, start, legsOf(plan)), self),
      };
      const result = `is best followed by the plan to ${planInWords(rest)}: ${worthInWords(plan, model)}`;
      const merit = meritOf(plan, found.solutions[0]);
      return { step, imagine: () => Promise.resolve({ type: 'imagined', step, result, merit }) };
    });
}

function openingsOf({ solutions }: Found): PlanNode[] {
  return solutions.filter(
    (plan) => solutions.find((it) => pathTo(it)[0] === pathTo(plan)[0]) === plan,
  );
}

function trackOf({ model, start, beats }: Course, self: string): Point[] {
  return [start, ...beats.map(({ state }) => state)].flatMap((state) =>
    placeIn({ model, state }, self),
  );
}

function meritOf({ average }: PlanNode, best: PlanNode | undefined): number {
  return best ? average / best.average : 0;
}

function worthInWords({ utility, steps, average }: PlanNode, { knowledge }: Model): string {
  const { overhead } = knowledge.limits;
  return `${wholeNumber(utility)} in ${steps} steps${overhead > 0 ? ` and ${overhead} of overhead` : ''}, an average of ${average.toFixed(2)}`;
}

function branchesOf(parent: PlanNode, solutions: readonly PlanNode[]): Branch[] {
  const chosen = solutions[0] ? pathTo(solutions[0]) : [];
  return childrenOf(parent).map((node) => ({
    text: capitalise(node.leg?.operators.at(-1)?.says ?? ''),
    average: node.average,
    best: solutions.find((it) => pathTo(it)[node.depth - 1] === node)?.average ?? null,
    isChosen: chosen.includes(node),
    branches: branchesOf(node, solutions),
  }));
}

function worthOf({ model, beats }: Course): Worth[] {
  return model.knowledge.goals.flatMap((rule) => {
    let total = 0;
    const totals = beats.map(({ gains }) =>
      gains.reduce((_sum, [goal, gain]) => (total += goal.rule === rule ? gain : 0), total),
    );
    return totals.some((it) => it !== 0) ? { goal: spoken(rule.name), totals: [0, ...totals] } : [];
  });
}
