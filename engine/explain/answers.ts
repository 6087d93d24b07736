/** Answers to "why?", in the agent's voice. Each is put together from what it recorded, and from nothing else. */
import type { HypothesisStatus, Sketch } from '../agents/journal.ts';
import { capitalise, counted, listInWords, wholeNumber } from '../base/text.ts';
import type { Point } from '../rules/lens.ts';
import type { Chain, EntryOf, Mind } from './mind.ts';

export interface Answer {
  readonly lines: readonly string[];
  /** What to point at on the stage. */
  readonly places?: readonly Point[];
  readonly paths?: readonly Pick<Sketch, 'path' | 'merit'>[];
}

export const STATUS_LABELS: Readonly<Record<HypothesisStatus, string>> = {
  proposed: 'Maybe',
  testing: 'Testing',
  confirmed: 'Confirmed',
  rejected: 'Rejected',
  withdrawn: 'Withdrawn',
  lapsed: 'Set aside',
};

const MOST_LISTED = 5;

export const percent = (share: number): string =>
  share > 0 && share < 0.005 ? 'under 1%' : `${Math.round(100 * share)}%`;
/** For a text that was written to begin a sentence. */
export const inSentence = (text: string): string =>
  text.replace(/^(?!I\b)./, (it) => it.toLowerCase());

/** `mind` is as it was when the action was chosen. */
export function whyThisAction({ attempt, despair, hypotheses }: Mind): Answer {
  if (despair) return { lines: [despair.text] };
  const step = attempt?.plan.steps[attempt.index];
  if (!attempt || !step) return { lines: ['I recorded no reason for it.'] };
  const { plan, index, text, serves } = attempt;
  const tested = hypotheses.find(({ id }) => id === plan.tests);
  const place =
    plan.steps.length > 1
      ? `number ${index + 1} of ${plan.steps.length} in my plan`
      : 'my whole plan';
  const lines = [
    plan.goal.startsWith(step.text)
      ? `I set out to ${inSentence(plan.goal)}.`
      : `I set out to ${inSentence(step.text)}. That is ${place} to ${inSentence(plan.goal)}.`,
    tested && `It tests a guess: ${inSentence(tested.claim)}`,
    text && `I expected ${text}.`,
    serves &&
      `Without it I could not later ${inSentence(plan.steps[serves.index]?.text ?? '')}, for which I must ${serves.lack}.`,
    plan.habit ??
      (plan.deliberation
        ? `Of the ${counted(plan.deliberation.plans, 'plan')} that I compared, this has the best average.`
        : plan.alternatives &&
          !tested &&
          'Of all the ways that I imagined, it began the surest one.'),
  ];
  return {
    lines: lines.filter((it): it is string => Boolean(it)),
    places: step.places,
    paths: step.path && [{ path: step.path, merit: 1 }],
  };
}

/** `mind` is as it was when the action was chosen. */
export function whatElse({ attempt, chain }: Mind): Answer {
  const { search, tests } = attempt?.plan ?? {};
  const alternatives = attempt?.alternatives ?? attempt?.plan.alternatives ?? [];
  const lines: string[] = [];
  if (alternatives.length > 0) {
    lines.push(
      alternatives.length > 1
        ? `Of the ways that I imagined, these were the best that clearly differ.`
        : 'I recorded only the way that I took.',
    );
    lines.push(...alternatives.slice(0, MOST_LISTED).map(({ text }) => text));
  }
  if (search) {
    const [taken = 0, ...dearer] = search.costs.toReversed();
    lines.push(
      `My planner looked at ${counted(search.states, 'state')} of the world, and found a plan that costs ${wholeNumber(taken)}.`,
      dearer.length > 0
        ? `I passed over ${counted(dearer.length, 'dearer plan')}, at ${listInWords(dearer.map(wholeNumber))}.`
        : 'It looked for a cheaper one, and found none.',
    );
  }
  if (chain && tests !== undefined && chain.hypothesis?.id === tests)
    lines.push(...passedOver(chain));
  return { lines: lines.length > 0 ? lines : ['I recorded no alternatives.'], paths: alternatives };
}

export function whetherAllowed({ justification, attempt }: Mind): Answer {
  if (justification) return { lines: [justification.text, ...justification.details] };
  const { norms = [] } = attempt?.plan.deliberation ?? {};
  return {
    lines: [
      norms.length > 0
        ? `Yes. My rules are to ${listInWords(norms)}, and my plan keeps them.`
        : 'I know of no rule that bears on it.',
    ],
  };
}

export function whyChanged(
  { firstSurprise, surprises, chain, beliefs, verdict }: Mind,
  game: number,
): Answer {
  const [latest] = surprises;
  if (!firstSurprise || !latest)
    return {
      lines: [
        verdict?.reported ? verdict.explanation : 'I do not think so. Nothing has surprised me.',
      ],
    };
  const isConvinced = verdict?.reported === true || beliefs.length > 0;
  const isDismissed = !isConvinced && verdict !== undefined && verdict.game >= latest.game;
  const lines = [
    isDismissed && 'I have not reported a change, though I have been surprised.',
    `My first surprise came ${whenOf(firstSurprise)}: “${firstSurprise.text}”`,
    latest !== firstSurprise && `The latest came ${whenOf(latest)}: “${latest.text}”`,
    chain && diagnosisOf(chain),
    ...beliefs
      .slice(-2)
      .map(({ claim, reason }) => `Since then I have confirmed this: “${claim}” ${reason}`),
  ];
  return {
    lines: lines.filter((it): it is string => Boolean(it)),
    places: surprises.find((it) => it.game === game && it.places.length > 0)?.places,
  };
}

export function whatBelieved({ beliefs, hypotheses, firstSurprise }: Mind): Answer {
  const having = (...statuses: HypothesisStatus[]): EntryOf<'hypothesis'>[] =>
    hypotheses.filter(({ status }) => statuses.includes(status)).slice(0, MOST_LISTED);
  const lines = [
    ...beliefs.map(({ claim }) => `I believe: ${claim}`),
    ...having('testing').map(({ claim }) => `I am testing: ${claim}`),
    ...having('rejected', 'withdrawn').map(({ claim, reason }) => `I gave up: ${claim} ${reason}`),
  ];
  const nothing = firstSurprise
    ? 'I have been surprised, but I still plan by the rules that I started with.'
    : 'I believe the rules that I started with.';
  return { lines: lines.length > 0 ? lines : [nothing] };
}

export function diagnosisOf({ assessment: { failures } }: Pick<Chain, 'assessment'>): string {
  const [first, ...others] = failures
    .slice(0, 3)
    .map(({ text, probability }) => `${text} (${percent(probability)})`);
  return first
    ? capitalise(`most likely ${first}${others.map((it) => `; or ${it}`).join('')}.`)
    : '';
}

export function passedOver({ assessment: { responses } }: Pick<Chain, 'assessment'>): string[] {
  const [taken, ...others] = responses;
  if (!taken || others.length === 0) return [];
  const terms = ({ probability, cost }: typeof taken): string =>
    `${percent(probability)} likely, at the price of ${cost.toFixed(1)} actions`;
  return [
    `I took this guess as ${terms(taken)}.`,
    ...others.map((it) => `I passed over “${it.text}” It was ${terms(it)}.`),
  ];
}

function whenOf({ game, step }: EntryOf<'surprise'>): string {
  return game < 0 ? 'in the warm-up' : `in game ${game + 1}, at step ${step}`;
}
