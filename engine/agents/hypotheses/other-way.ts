import type { Option } from '../bridge.ts';
import { hasGain } from '../model/effects.ts';
import type { HypothesisKind } from './hypothesis.ts';
import type { Situation } from './situation.ts';
import { judgeTryOut, tryOut, untried, type TryOut } from './try-out.ts';

/** The least plausibility of the same verb on another kind. */
const SIBLING = 0.2;

/** What a failed step was meant to do may be done by another verb on that thing, or that verb on a sibling. */
export const otherWay: HypothesisKind<TryOut> = {
  id: 'other-way',

  propose(situation) {
    const lost = lostOptions(situation);
    const { words } = situation;
    return untried(situation).flatMap((option) => {
      const isSibling = (old: Option): boolean => old.verb === option.verb;
      const old =
        lost.find(isSibling) ??
        lost.find(({ subjects }) => subjects.some((it) => option.subjects.includes(it)));
      if (!old) return [];
      const claim = `Perhaps I should ${words.operator(option.operator)} rather than ${words.operator(old.operator)}.`;
      const prior =
        isSibling(old) && option.isNew
          ? 1
          : Math.max(option.plausibility, isSibling(old) ? SIBLING : 0) * (option.isNew ? 1 : 0.5);
      return { ...tryOut(option, situation, prior, claim), bypasses: true };
    });
  },

  judge: judgeTryOut,
};

/** The options of the normal rules that now fail, or no longer give anything. */
function lostOptions(situation: Situation): Option[] {
  const { experience, trouble } = situation;
  const failed = new Set(situation.setbacks().map(({ operator }) => operator.name));
  return situation.options().filter(({ operator: { name } }) => {
    const usedToGive = situation.usuallyGives(name);
    if (failed.has(name)) return usedToGive !== undefined;
    const last = experience.of(name).at(-1);
    return usedToGive && !trouble.result && last && !hasGain(last.effects);
  });
}
