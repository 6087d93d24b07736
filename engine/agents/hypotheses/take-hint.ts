import type { Condition } from '../../pddl/syntax.ts';
import type { Guess, Hypothesis, HypothesisKind } from './hypothesis.ts';
import { missingPrecondition } from './missing-precondition.ts';
import { judgeTryOut, tryOut, type TryOut } from './try-out.ts';

type Needed = { readonly condition: Condition };

const isNeeded = (hypothesis: Hypothesis): hypothesis is Hypothesis<Needed> =>
  'condition' in (hypothesis.details as object);

/** A person's hint: what it asks for is what a failing step needs, or is a step worth trying. It is tested like any guess. */
export const takeHint: HypothesisKind<Needed | TryOut> = {
  id: 'take-hint',

  propose(situation): Guess<Needed | TryOut>[] {
    const {
      trouble: { hint },
      words,
    } = situation;
    if (!hint) return [];
    const hinted = { hasFreshEvidence: true, isHinted: true, takesLast: false, yieldsTo: [] };
    if ('step' in hint) {
      const { name, args } = hint.step;
      const option = situation.optionFor(name);
      const claim = `It may help to ${words.step(hint.step)}.`;
      return option
        ? [
            {
              ...tryOut(option, situation, 1, claim),
              ...hinted,
              details: { isObstacle: true },
              test: { operator: name, args },
            },
          ]
        : [];
    }
    const need = words.condition(hint.goal);
    return situation.setbacks().map(({ operator, introduces, args, weight }) => ({
      key: `hint ${operator.name} ${need}`,
      claim: `I can only ${words.operator(operator)} if I ${need}.`,
      details: { condition: hint.goal },
      prior: weight,
      lasts: 'trial',
      about: operator.name,
      introduces,
      cures: true,
      test: { operator: operator.name, ...(args && { args }) },
      ...hinted,
    }));
  },

  editDomain: (domain, hypothesis, watched) =>
    (isNeeded(hypothesis) && missingPrecondition.editDomain?.(domain, hypothesis, watched)) ||
    domain,

  judge: (hypothesis, evidence, situation) =>
    isNeeded(hypothesis)
      ? missingPrecondition.judge(hypothesis, evidence, situation)
      : judgeTryOut(hypothesis as Hypothesis<TryOut>, evidence, situation),
};
