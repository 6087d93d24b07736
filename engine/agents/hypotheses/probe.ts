import type { HypothesisKind } from './hypothesis.ts';
import { judgeTryOut, tryOut, untried, type TryOut } from './try-out.ts';

/** A new thing may be good for something, whether or not anything has failed. */
export const probe: HypothesisKind<TryOut> = {
  id: 'probe',

  propose: (situation) =>
    untried(situation)
      .filter(({ isNew }) => isNew)
      .map((option) => {
        const promise = situation.has('opportunity') ? 1 : situation.promiseOf(option);
        const claim = `It may pay to ${situation.words.operator(option.operator)}.`;
        return tryOut(option, situation, option.plausibility * promise, claim);
      }),

  judge: judgeTryOut,
};
