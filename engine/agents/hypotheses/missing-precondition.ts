import { bindingOf, holds } from '../../pddl/evaluate.ts';
import { add, and, atLeast, atom } from '../../pddl/build.ts';
import {
  alsoCausing,
  declaring,
  editing,
  fluentOf,
  operatorIn,
  requiring,
  waiving,
} from '../model/operators.ts';
import type { StepResult } from '../monitor.ts';
import { candidatesFor, type Candidate } from './conditions.ts';
import type { HypothesisKind, Verdict } from './hypothesis.ts';
import type { Situation } from './situation.ts';

type Precondition = Pick<Candidate, 'condition' | 'kernel' | 'replaces' | 'after'>;

/** A guess with a lower prior than this may have been confirmed by a fluke, and is given up readily. */
const LONG_SHOT = 0.2;

/** An operator has a precondition that the model lacks: add one, plan to meet it, and try again. */
export const missingPrecondition: HypothesisKind<Precondition> = {
  id: 'missing-precondition',

  propose: (situation) =>
    situation.setbacks().flatMap((setback) => {
      const { operator, args, weight } = setback;
      return candidatesFor(setback, situation).map(
        ({ key, text, prior, introduces = [], ...details }) => ({
          key: `needs ${operator.name} ${key}`,
          claim: `I can only ${situation.words.operator(operator)} ${text}.`,
          details,
          prior: prior * weight,
          lasts: 'trial' as const,
          about: operator.name,
          introduces: [...setback.introduces, ...introduces],
          cures: true,
          test: { operator: operator.name, ...(args && { args }) },
        }),
      );
    }),

  editDomain(domain, { about = '', details: { condition, replaces = [], after } }) {
    const edited = editing(domain, about, (it) => requiring(waiving(it, replaces), condition));
    const earlier = after && operatorIn(domain, after.operator);
    if (!after || !earlier) return edited;
    const parameters = earlier.parameters.slice(0, after.arity);
    const done = add(atom(after.predicate, ...parameters.map(({ name }) => name)));
    return editing(declaring(edited, { name: after.predicate, parameters }), after.operator, (it) =>
      alsoCausing(it, done),
    );
  },

  editProblem(problem, { details: { after } }, { experience, game }) {
    if (!after) return problem;
    const done = experience.successesOf(after.operator).filter((it) => it.game === game);
    const facts = done.map(({ args }) => ({
      name: after.predicate,
      args: args.slice(0, after.arity),
    }));
    return { ...problem, facts: [...problem.facts, ...facts] };
  },

  judge({ key, about, details, introduces, prior }, evidence, situation) {
    if (evidence.type === 'test') {
      const { failure, attempt } = evidence.result;
      if (failure) return { status: 'rejected', reason: failure.text };
      const isGuessed = introduces?.some(({ name }) => name === about);
      if (isGuessed && Object.keys(attempt.effects).length === 0)
        return { status: 'rejected', reason: 'Nothing came of it.' };
      return {
        status: 'confirmed',
        reason: 'That way it worked.',
        ...pared(details, evidence.result, situation),
      };
    }
    const isLongShot = prior < LONG_SHOT && !introduces?.length;
    if (evidence.type === 'game-over') {
      const { experience, given } = situation;
      const hasServed = experience.successesOf(about ?? '').some(({ game }) => game === given.game);
      return isLongShot && !evidence.won && !hasServed
        ? { status: 'rejected', reason: 'Believing it may have lost me the game.' }
        : undefined;
    }
    if (evidence.type !== 'step' || evidence.result.operator.name !== about) return undefined;
    const { operator, attempt, before, failure } = evidence.result;
    if (failure) {
      const wasFluke = isLongShot && attempt.hindrance === 'refusal';
      return wasFluke ? { status: 'rejected', reason: 'It has failed even so.' } : undefined;
    }
    if (!holds(details.condition, before.state, bindingOf(operator, attempt.args))) {
      return { status: 'rejected', reason: 'It has just worked without that.' };
    }
    return evidence.creditedTo?.blamesChance && situation.given.isFirstDoubt(key)
      ? { status: 'rejected', reason: 'That may have been luck.' }
      : undefined;
  },
};

/** A test with plenty of everything shows, by what it uses up, what was really needed. */
function pared(
  { kernel }: Precondition,
  { attempt, expected, operator }: StepResult,
  { words }: Situation,
): Verdict<Precondition> {
  if (!kernel) return {};
  const used = Object.entries(attempt.effects).flatMap(([key, how]) => {
    return Number(how) < Math.min(0, Number(expected[key] ?? 0))
      ? atLeast(fluentOf(key), -Number(how))
      : [];
  });
  const condition = used.length > 0 ? and(...used) : kernel;
  return {
    details: { condition },
    claim: `I can only ${words.operator(operator)} if I ${words.condition(condition)}.`,
  };
}
