/** What the kinds that simply try something have in common. */
import { capitalise } from '../../base/text.ts';
import type { Operator, Option } from '../bridge.ts';
import { effectsInWords, effectsNotIn, hasGain, type Effects } from '../model/effects.ts';
import { consumedBy } from '../model/operators.ts';
import type { Evidence, Guess, Hypothesis, Verdict } from './hypothesis.ts';
import type { Situation } from './situation.ts';

/** Whether getting rid of the thing is itself a gain. */
export type TryOut = { readonly isObstacle: boolean };

/** With this many at hand, a second is tried before the idea is dropped. */
const PLENTY = 4;

export function untried(situation: Situation): Option[] {
  return situation
    .options()
    .filter(
      ({ operator, role }) =>
        role !== 'exploration' &&
        role !== 'waiting' &&
        situation.experience.of(operator.name).length === 0,
    );
}

export function tryOut(
  option: Option,
  situation: Situation,
  prior: number,
  claim: string,
): Guess<TryOut> {
  const { operator, obstacle } = option;
  const introduces = situation.missingFor(option);
  const supply = situation.objectsFor(operator).length;
  const consumes = consumedBy(operator) !== undefined;
  return {
    key: keyFor(option),
    claim,
    details: { isObstacle: obstacle !== undefined },
    prior,
    lasts: introduces.length > 0 ? 'trial' : 'game',
    about: operator.name,
    introduces,
    test: {
      operator: operator.name,
      ...(obstacle !== undefined && { args: [obstacle] }),
      times:
        consumes && supply >= PLENTY && introduces.length > 0 && !situation.has('no-plan') ? 2 : 1,
    },
    ...(obstacle === undefined && sparing(option, situation)),
  };
}

function keyFor({ operator }: Option): string {
  return `try ${operator.name}`;
}

/** The last of a kind is used up only after the harmless things have been tried on it. */
export function sparing(
  option: Option,
  situation: Situation,
): Pick<Guess, 'takesLast' | 'yieldsTo'> {
  if (
    !situation.takesLast(option.operator) ||
    situation.experience.of(option.operator.name).length > 0
  )
    return {};
  const harmless = untried(situation).filter(
    ({ subjects, isNew, operator }) =>
      isNew && subjects[0] === option.subjects[0] && !consumedBy(operator),
  );
  return { takesLast: true, yieldsTo: harmless.map(keyFor) };
}

export function judgeTryOut(
  hypothesis: Hypothesis<TryOut>,
  evidence: Evidence,
  situation: Situation,
): Verdict<TryOut> | undefined {
  if (evidence.type !== 'test') return undefined;
  const { attempt, expected, failure } = evidence.result;
  if (failure) return { status: 'rejected', reason: failure.text };
  const news = hypothesis.introduces?.length
    ? attempt.effects
    : effectsNotIn(attempt.effects, expected);
  if (hasGain(news) || (hypothesis.details.isObstacle && Object.keys(news).length > 0)) {
    return {
      status: 'confirmed',
      claim: whatItDoes(evidence.result.operator, attempt.effects, situation),
      reason: 'I tried it.',
    };
  }
  return evidence.isLast
    ? { status: 'rejected', reason: 'I gained nothing new by it.' }
    : undefined;
}

/** "To break a tree gives +2 logs." */
export function whatItDoes(operator: Operator, effects: Effects, { words }: Situation): string {
  const general = Object.entries(effects).filter(
    ([key]) => words.namesVariables || !key.includes('?'),
  );
  const doing = capitalise(`to ${words.operator(operator)}`);
  const isGone = Object.entries(effects).some(([key, how]) => key.includes('?') && how === false);
  if (general.length === 0) return `${doing} ${isGone ? 'removes it, but ' : ''}gives nothing.`;
  return `${doing} gives ${effectsInWords(Object.fromEntries(general), words)}.`;
}
