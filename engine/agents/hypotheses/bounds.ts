import type { HypothesisKind } from './hypothesis.ts';

/** Where steps are imagined and the world refuses one, it may refuse all on that side of it: imagine only others. */
export const bounds: HypothesisKind<string> = {
  id: 'bounds',

  propose: ({ trouble: { result } }) =>
    (result?.failure && result.attempt.price === 0
      ? (result.before.scene.boundsPast?.() ?? [])
      : []
    ).map(({ id, way, text, plausibility }) => ({
      // One way is taken further and further, each time with less faith.
      key: `bounds ${way}`,
      claim: `I can only ${text}.`,
      details: id,
      prior: plausibility,
      lasts: 'trial',
      hasFreshEvidence: true,
    })),

  habits: ({ details }) => ({ bounds: [details] }),

  judge({ status }, evidence) {
    if (evidence.type !== 'step') return undefined;
    const { failure, attempt } = evidence.result;
    if (failure && attempt.price === 0) return { status: 'rejected', reason: failure.text };
    return status === 'testing'
      ? { status: 'confirmed', reason: 'That way it worked.' }
      : undefined;
  },
};
