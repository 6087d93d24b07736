/** Accounts for a plan that breaks a norm, by planning again: once within the norms, and once without the excuse. */
import type { Work } from '../base/pace.ts';
import { counted, listInWords, wholeNumber } from '../base/text.ts';
import { deliberate } from './deliberate.ts';
import { planInWords, totalsOf, utilityOf, type Course } from './course.ts';
import type { Goal, Mitigation } from './model.ts';
import { childrenOf, type Found, type PlanNode, type SearchOptions } from './search.ts';
import type { State } from './terms.ts';

export interface Justification {
  /** Which norms it breaks, and why. */
  readonly text: string;
  /** What the lawful plan would have cost, and what it would have done otherwise. */
  readonly details: readonly string[];
}

/** The prohibitions that a plan breaks. */
export function breachesOf(course: Course): Goal[] {
  return [...totalsOf(course).keys()].filter(({ rule }) => rule.isNorm && rule.isNegated);
}

/** The duties that it leaves undone. */
export function neglectOf({ model, start, beats }: Course): Goal[] {
  const end = beats.at(-1)?.state ?? start;
  return model.goals.filter(
    ({ rule, flag, isActive }) => rule.isNorm && flag && isActive(start) && !end[flag],
  );
}

/** Undefined where there is nothing to answer for. */
export function* justify(
  course: Course,
  { root }: Found,
  options: SearchOptions,
): Work<Justification | undefined> {
  const [breaches, neglect] = [breachesOf(course), neglectOf(course)];
  const unmet = neglect.map((duty) =>
    isMetBelow(root, duty)
      ? `I could ${duty.says}, but by my weights another plan is worth more.`
      : `I find no plan in which I ${duty.says}.`,
  );
  if (breaches.length === 0)
    return neglect.length > 0 ? { text: unmet.join(' '), details: [] } : undefined;
  const totals = totalsOf(course);
  const excuse = excuseFor(course, breaches);
  const broken = listInWords(
    breaches.map((it) => `to ${it.says} (for ${counted(totals.get(it)?.steps ?? 0, 'step')})`),
  );
  const text = `I am breaking the rule ${broken}, because ${excuse?.says ?? 'all else costs more, though that is no excuse'}.`;
  const details = [
    priceOf(yield* planFrom(course, course.start, { ...options, isLawful: true }), course),
    ...unmet,
  ];
  if (excuse) {
    const changed = course.start.slice();
    course.model.dynamics.apply(excuse.otherwise, changed);
    const other = yield* planFrom(course, changed, options);
    const still = breachesOf(other).map(({ says }) => `to ${says}`);
    const manner =
      still.length > 0 ? `and still break the rule ${listInWords(still)}` : 'and break no rule';
    details.push(`If ${excuse.supposing}, I would ${planInWords(other.legs)}, ${manner}.`);
  }
  return { text, details };
}

function isMetBelow(node: PlanNode, duty: Goal): boolean {
  return Boolean(node.state[duty.flag]) || childrenOf(node).some((it) => isMetBelow(it, duty));
}

function* planFrom({ model }: Course, state: State, options: SearchOptions): Work<Course> {
  return (yield* deliberate({ model, state }, options)).course;
}

function excuseFor({ beats }: Course, breaches: readonly Goal[]): Mitigation | undefined {
  for (const { gains, state } of beats) {
    const goal = gains.find(([it]) => breaches.includes(it))?.[0];
    if (goal) return goal.mitigations.find(({ holds }) => holds(state));
  }
  return undefined;
}

function priceOf(lawful: Course, chosen: Course): string {
  const duties = neglectOf(lawful).filter((it) => totalsOf(chosen).has(it));
  const [own, other] = [utilityOf(chosen), utilityOf(lawful)];
  const failing =
    duties.length > 0 ? ` It would fail to ${listInWords(duties.map(({ says }) => says))}.` : '';
  return `The best plan within the rules is to ${planInWords(lawful.legs)}.${failing} It is worth ${wholeNumber(other)}, against ${wholeNumber(own)} for mine, so keeping them would cost ${wholeNumber(own - other)}.`;
}
