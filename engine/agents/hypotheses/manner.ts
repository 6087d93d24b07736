import type { HypothesisKind } from './hypothesis.ts';

/** Among more manners than this, several usually come to the same, so each is no less likely. */
const FEW = 4;

/** An operator works only when it is carried out in one particular way, such as from one side. */
export const manner: HypothesisKind<string> = {
  id: 'manner',

  propose: (situation) =>
    situation.setbacks().flatMap(({ operator, introduces, last, args }) => {
      const manners = last.hindrance === 'refusal' ? situation.scene.manners(operator) : [];
      if (introduces.length > 0 || situation.has('opportunity')) return [];
      return manners.map(({ id, text }) => ({
        key: `manner ${operator.name} ${id}`,
        claim: `I can only ${situation.words.operator(operator)} ${text}.`,
        details: id,
        prior: 1 / Math.min(manners.length, FEW),
        lasts: 'trial' as const,
        about: operator.name,
        cures: true,
        test: { operator: operator.name, ...(args && { args }) },
      }));
    }),

  habits: ({ about = '', details }) => ({ manners: { [about]: details } }),

  judge({ about }, evidence) {
    if (evidence.type !== 'test' && evidence.type !== 'step') return undefined;
    const { failure, operator, attempt } = evidence.result;
    if (evidence.type === 'test' && !failure)
      return { status: 'confirmed', reason: 'That way it worked.' };
    const isRefuted =
      evidence.type === 'test' || (operator.name === about && attempt.hindrance === 'refusal');
    return failure && isRefuted ? { status: 'rejected', reason: failure.text } : undefined;
  },
};
