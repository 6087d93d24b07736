import { clamp } from '../../base/numbers.ts';
import { capitalise } from '../../base/text.ts';
import { and, atLeast } from '../../pddl/build.ts';
import type { Condition } from '../../pddl/syntax.ts';
import { distinctSteps, isSameStep, type Try } from '../experience.ts';
import { effectsNotIn, effectsOf, hasGain } from '../model/effects.ts';
import { fluentOf, minimumsIn, priceOf } from '../model/operators.ts';
import type { Guess, HypothesisKind } from './hypothesis.ts';
import type { Setback, Situation } from './situation.ts';
import { whatItDoes } from './try-out.ts';

type Retry =
  /** The same step again; the same operator on another object; one that gave nothing; one that did harm. */
  | { readonly mode: 'again' | 'another' | 'luck' | 'doubt' }
  /** More of what the goal asks for. */
  | { readonly mode: 'more'; readonly goal: Condition };

/** A first round of tries may cost about this many typical actions. */
const FIRST_ROUND = { units: 2.5, least: 2, most: 6 };
const LONG_ROUND = 12;
/** How many failures in a row an operator known to be fickle is allowed. */
const PATIENCE = 16;

/** Some actions work only by chance, or only when repeated. */
export const retry: HypothesisKind<Retry> = {
  id: 'retry',

  propose(situation) {
    if (situation.has('goal-not-accepted')) return more(situation);
    const guesses = situation
      .setbacks()
      .flatMap((it) => [
        ...again(it, situation),
        ...another(it, situation),
        ...anew(it, situation),
      ]);
    return situation.has('no-plan')
      ? [...guesses, ...luck(situation), ...doubt(situation)]
      : guesses;
  },

  judge({ details, about, introduces, status }, evidence, situation) {
    if (details.mode === 'more') {
      if (evidence.type !== 'game-over' || status === 'confirmed') return undefined;
      return evidence.won
        ? { status: 'confirmed', reason: 'That won the game.' }
        : { status: 'rejected', reason: 'I lost all the same.' };
    }
    if (evidence.type === 'step' && details.mode === 'again' && status === 'confirmed') {
      const isSpent =
        evidence.result.attempt.hindrance === 'refusal' && evidence.result.operator.name === about;
      return isSpent
        ? { status: 'rejected', reason: `It failed ${PATIENCE} times over.` }
        : undefined;
    }
    if (evidence.type !== 'test') return undefined;
    const { failure, attempt } = evidence.result;
    if (details.mode === 'doubt') {
      const isAsBefore = failure ?? !evidence.result.wrongEffects;
      return isAsBefore
        ? { status: 'rejected', reason: 'It happened again.' }
        : { status: 'confirmed', reason: 'This time it did not.' };
    }
    const needsGain = details.mode === 'luck' || introduces?.length;
    if (!failure && (!needsGain || hasGain(attempt.effects))) {
      const claim =
        details.mode === 'another' && needsGain
          ? whatItDoes(evidence.result.operator, attempt.effects, situation)
          : undefined;
      return { status: 'confirmed', reason: 'This time it worked.', claim };
    }
    return evidence.isLast
      ? { status: 'rejected', reason: 'Trying again made no difference.' }
      : undefined;
  },

  editProblem: (problem, { details }) =>
    details.mode === 'more' ? { ...problem, goal: and(details.goal, problem.goal) } : problem,

  habits: ({ details, status, about = '' }) =>
    details.mode === 'again' && status === 'confirmed' ? { patience: { [about]: PATIENCE } } : {},
};

function again(
  { operator, introduces, args, last, weight }: Setback,
  situation: Situation,
): Guess<Retry>[] {
  if (last.hindrance === 'impossible' || last.hindrance === 'fatal') return [];
  const { name } = operator;
  const affordable = Math.round(
    (FIRST_ROUND.units * situation.unit()) / Math.max(last.price, priceOf(operator) / 10, 1),
  );
  const round = (key: string, times: number, prior: number): Guess<Retry> => ({
    key: `${key} ${name}`,
    claim: `${capitalise(`to ${situation.words.operator(operator)}`)} takes several tries.`,
    details: { mode: 'again' },
    prior: prior * weight * (last.hindrance === 'lack' || introduces.length > 0 ? 0.15 : 1),
    lasts: 'trial',
    about: name,
    introduces,
    cures: true,
    blamesChance: true,
    test: { operator: name, ...(args && { args }), times },
  });
  const first = round(
    'again',
    situation.given.hasMetChance && introduces.length === 0
      ? LONG_ROUND
      : clamp(affordable, FIRST_ROUND.least, FIRST_ROUND.most),
    1,
  );
  return situation.has('no-plan') && weight >= 0.1
    ? [first, round('persist', LONG_ROUND, 0.4)]
    : [first];
}

function another(
  { operator, introduces, failures, weight }: Setback,
  situation: Situation,
): Guess<Retry>[] {
  const tried = distinctSteps(failures);
  if (
    situation.trouble.result ||
    operator.parameters.length !== 1 ||
    (situation.has('opportunity') && tried > 1)
  )
    return [];
  const object = situation.freshObjectFor(operator);
  if (object === undefined) return [];
  const allowed = situation.given.now.operator(operator.name);
  // What the model allows, the planner will try by itself.
  if (allowed && situation.isAtHand(allowed, object)) return [];
  if (situation.has('opportunity') && allowed) return [];
  return [
    {
      key: `another ${operator.name} ${situation.has('opportunity') ? tried : object}`,
      claim: `They may not all be alike: perhaps I can ${situation.doing({ name: operator.name, args: [object] })}.`,
      details: { mode: 'another' },
      prior: weight / tried,
      lasts: introduces.length > 0 ? 'trial' : 'game',
      about: operator.name,
      introduces,
      test: { operator: operator.name, args: [object] },
    },
  ];
}

/** Whatever spoilt an operator may have gone with the things that have gone since. */
function anew(
  { operator, introduces, last, failures }: Setback,
  situation: Situation,
): Guess<Retry>[] {
  const { given, words } = situation;
  if (introduces.length > 0 || !situation.has('no-plan')) return [];
  const { objects } = given.now.task.problem;
  const isAtHand = ({ game, args }: Try): boolean =>
    game === given.game && args.every((arg) => objects.some(({ name }) => name === arg));
  // The latest failure of each step on this map; failing that, the last of all.
  const latest = new Map(failures.filter(isAtHand).map((it) => [it.args.join(), it]));
  return (latest.size > 0 ? [...latest.values()] : [last])
    .filter(({ hindrance, things }) => hindrance === 'refusal' && things > objects.length)
    .map((it) => {
      const rounds = new Set(
        failures.filter((old) => isSameStep(old, it)).map((old) => old.things),
      );
      return {
        key: `anew ${operator.name} ${it.args.join()} ${objects.length}`,
        claim: `Things have changed since I last tried to ${words.operator(operator)}: it may work now.`,
        details: { mode: 'another' },
        prior: (isAtHand(it) ? 1 : 0.3) / rounds.size,
        lasts: 'game',
        about: operator.name,
        cures: true,
        test: { operator: operator.name, ...(isAtHand(it) && { args: it.args }) },
      };
    });
}

/** Operators that succeed but are thought to give nothing, though they used to or are new. */
function luck(situation: Situation): Guess<Retry>[] {
  const { experience, given, words } = situation;
  return situation.options().flatMap((option) => {
    const { operator, isNew, plausibility } = option;
    const successes = experience.successesOf(operator.name);
    const blanks =
      successes.length - 1 - successes.findLastIndex(({ effects }) => hasGain(effects));
    const hasGiven = blanks < successes.length;
    const believed = situation.model().operator(operator.name);
    const usedToGive = situation.usuallyGives(operator.name);
    const isWrittenOff = !hasGiven || (believed && !hasGain(effectsOf(believed, given.watched)));
    if (blanks === 0 || !isWrittenOff || !(usedToGive || isNew)) return [];
    const introduces = situation.missingFor(option);
    return {
      key: `luck ${operator.name} ${blanks}`,
      claim: `${capitalise(`to ${words.operator(operator)}`)} pays off only now and then.`,
      details: { mode: 'luck' },
      prior: (usedToGive || hasGiven ? 2 : plausibility) / (1 + blanks),
      lasts: introduces.length > 0 ? 'trial' : 'game',
      about: operator.name,
      introduces,
      test: { operator: operator.name },
      takesLast: situation.takesLast(operator),
    };
  });
}

/** Operators that have once done harm that they never used to, which may have been a coincidence. */
function doubt({ scene, experience, given, words }: Situation): Guess<Retry>[] {
  return scene.task.domain.actions.flatMap((operator) => {
    const [only, ...more] = experience.successesOf(operator.name);
    const extra = effectsNotIn(only?.effects ?? {}, effectsOf(operator, given.watched));
    if (more.length > 0 || !Object.values(extra).some((how) => Number(how) <= 0)) return [];
    return {
      key: `doubt ${operator.name}`,
      claim: `What happened when I went to ${words.operator(operator)} was a coincidence.`,
      details: { mode: 'doubt' },
      prior: 1,
      lasts: 'game',
      about: operator.name,
      test: { operator: operator.name },
    };
  });
}

function more({ given: { now }, words }: Situation): Guess<Retry>[] {
  return [...minimumsIn(now.task.problem.goal).keys()].map((key) => {
    const amount = (now.state.values.get(key) ?? 0) + 1;
    const goal = atLeast(fluentOf(key), amount);
    const claim = `The real goal is to ${words.condition(goal)}.`;
    return {
      key: `more ${key} ${amount}`,
      claim,
      details: { mode: 'more', goal },
      prior: 0.3,
      lasts: 'trial',
    };
  });
}
