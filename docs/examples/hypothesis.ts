import type { HypothesisKind } from '../../engine/agents/hypotheses/hypothesis.ts';

const TRIES = 8;

/** An action that was refused may work if it is kept at. */
export const persistence: HypothesisKind<null> = {
  id: 'retry',

  propose: (situation) =>
    situation.setbacks().map(({ operator, args }) => ({
      key: `persist ${operator.name}`,
      claim: `To ${situation.words.operator(operator)} I must keep at it.`,
      details: null,
      prior: 1,
      lasts: 'trial',
      about: operator.name,
      cures: true,
      test: { operator: operator.name, ...(args && { args }), times: TRIES },
    })),

  judge(_hypothesis, evidence) {
    if (evidence.type !== 'test') return undefined;
    if (!evidence.result.failure) return { status: 'confirmed', reason: 'In the end it worked.' };
    return evidence.isLast ? { status: 'rejected', reason: 'It never worked.' } : undefined;
  },

  habits: ({ about = '' }) => ({ patience: { [about]: TRIES } }),
};
