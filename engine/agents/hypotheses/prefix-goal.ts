import { wholeNumber } from '../../base/text.ts';
import { and, atLeast, fluent } from '../../pddl/build.ts';
import { keyOf, type Condition } from '../../pddl/syntax.ts';
import { effectsOf } from '../model/effects.ts';
import { priceOf } from '../model/operators.ts';
import type { HypothesisKind } from './hypothesis.ts';

/** `saved` is what using the thing has saved in this game. */
type Prefix = { readonly kind: string; readonly goal: Condition; readonly saved: number };

/** It may be worth getting one of a new kind of thing before anything else. */
export const prefixGoal: HypothesisKind<Prefix> = {
  id: 'prefix-goal',

  propose(situation) {
    const { given, trouble, words } = situation;
    // A whole game must have shown what things cost without it.
    if (trouble.plan ? !given.hasWon : trouble.result) return [];
    const planned = (trouble.plan?.steps ?? []).flatMap(
      ({ name }) => given.now.operator(name) ?? [],
    );
    return situation.sights('new').flatMap(({ kind, stock }) => {
      if (!stock || given.now.state.valueOf(stock) > 0) return [];
      if (planned.some((it) => Number(effectsOf(it, given.watched)[keyOf(stock)]) > 0)) return [];
      const goal = atLeast(fluent(stock.name, ...stock.args), 1);
      return {
        key: `first ${kind}`,
        claim: `It is worth going out of my way to ${words.condition(goal)}.`,
        details: { kind, goal, saved: 0 },
        prior: 1,
        lasts: 'trial' as const,
        test: { goal },
      };
    });
  },

  editProblem: (problem, { details, status }) =>
    status === 'confirmed' && details.saved > 0
      ? { ...problem, goal: and(problem.goal, details.goal) }
      : problem,

  judge({ details, status, detour = 0 }, evidence, { given }) {
    if (status !== 'testing') return undefined;
    if (evidence.type === 'step') {
      const { operator, attempt, failure } = evidence.result;
      const plain = operator.base === undefined ? undefined : given.now.operator(operator.base);
      if (failure || !plain || attempt.tool !== details.kind) return undefined;
      return { details: { ...details, saved: details.saved + priceOf(plain) - attempt.price } };
    }
    if (evidence.type !== 'game-over') return undefined;
    const reason = `Getting it cost ${wholeNumber(detour)} and saved ${details.saved > 0 ? wholeNumber(details.saved) : 'nothing'}.`;
    return { status: evidence.won && details.saved > detour ? 'confirmed' : 'rejected', reason };
  },
};
