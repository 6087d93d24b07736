import type { HypothesisKind } from './hypothesis.ts';

type Stranger = { readonly category: string; readonly kind: string };

/**
 * The new things are what stands in the way. The planner is given an operator that removes them,
 * so it clears away only as many as it must.
 */
export const removeNovelty: HypothesisKind<Stranger> = {
  id: 'remove-novelty',
  lasts: 'trial',

  propose: (surprise, { bridge, strangers }) =>
    surprise.kind === 'no-plan'
      ? strangers
          .filter((it) => bridge.removal(it))
          .map(({ category, kind }) => ({ category, kind }))
      : [],

  claim: ({ category, kind }) =>
    `The ${kind.replaceAll('_', ' ')} ${category}s are in my way: removing some will let me carry on.`,

  edit(task, stranger, { bridge, strangers }) {
    const isInView = strangers.some(
      (it) => it.category === stranger.category && it.kind === stranger.kind,
    );
    const operator = isInView && bridge.removal(stranger);
    if (!operator) return task;
    return { ...task, domain: { ...task.domain, actions: [...task.domain.actions, operator] } };
  },

  judge(stranger, evidence, { bridge }) {
    const removal = bridge.removal(stranger)?.name;
    if (evidence.type !== 'step-done' || evidence.step.name === removal) return undefined;
    if (evidence.previous?.name !== removal) return undefined;
    return {
      status: 'confirmed',
      reason: `With one gone, I could ${bridge.words.step(evidence.step)}.`,
    };
  },
};
