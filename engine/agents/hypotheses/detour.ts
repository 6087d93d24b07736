import type { HypothesisKind } from './hypothesis.ts';

/** One way of getting ready for a step fails or has grown dear: get ready another way. */
export const detour: HypothesisKind<string> = {
  id: 'detour',

  propose: ({ trouble: { verb } }) =>
    verb === undefined
      ? []
      : [
          {
            key: `shun ${verb}`,
            claim: `I had better not ${verb}.`,
            details: verb,
            prior: 1,
            lasts: 'trial',
          },
        ],

  habits: ({ details }) => ({ shunned: [details] }),

  judge({ details, status }, evidence) {
    if (evidence.type === 'hampered' && evidence.verb !== details) {
      return { status: 'rejected', reason: `To ${evidence.verb} is no better.` };
    }
    const hasArrived =
      evidence.type === 'step' &&
      !evidence.result.failure &&
      evidence.result.attempt.args.length > 0;
    return hasArrived && status === 'testing'
      ? { status: 'confirmed', reason: 'I got there another way.' }
      : undefined;
  },
};
