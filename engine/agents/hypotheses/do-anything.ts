import type { HypothesisKind } from './hypothesis.ts';
import { judgeTryOut, tryOut, untried, type TryOut } from './try-out.ts';

/** When nothing better is left, doing anything beats doing nothing: even old things may have changed. */
export const doAnything: HypothesisKind<TryOut> = {
  id: 'do-anything',

  propose: (situation) =>
    situation.has('no-plan') || situation.has('goal-not-accepted')
      ? untried(situation).map((option) => {
          const claim = `For want of a better idea, it may help to ${situation.words.operator(option.operator)}.`;
          const isKnown = situation.missingFor(option).length === 0;
          return tryOut(
            option,
            situation,
            option.plausibility * (isKnown ? 0.15 : situation.promiseOf(option)),
            claim,
          );
        })
      : [],

  judge: judgeTryOut,
};
