import { effectsOf, hasGain } from '../model/effects.ts';
import { consumedBy } from '../model/operators.ts';
import type { HypothesisKind } from './hypothesis.ts';

/** With no plan to say how many are needed, this many of each kind are taken. */
const SHARE = 2;

/** While it is stuck, others take what it will need: take that first. This changes nothing in the model. */
export const stockUp: HypothesisKind<null> = {
  id: 'stock-up',

  propose(situation) {
    const { scene, given, experience, words } = situation;
    return given.now.task.domain.actions.flatMap((operator) => {
      const objects = situation.objectsFor(operator);
      const tries = experience.of(operator.name).filter(({ game }) => game === given.game);
      const isWanted =
        consumedBy(operator) &&
        objects.some((it) => scene.isCoveted(it)) &&
        hasGain(effectsOf(operator, given.watched));
      if (!isWanted || tries.length >= SHARE || tries.some((it) => it.hindrance)) return [];
      return {
        key: `stock up ${operator.name} ${tries.length}`,
        claim: `I had better ${words.operator(operator)} while I still can.`,
        details: null,
        prior: Math.min(1, SHARE / objects.length),
        lasts: 'game' as const,
        test: { operator: operator.name },
      };
    });
  },

  judge(_hypothesis, evidence) {
    if (evidence.type !== 'test') return undefined;
    const { failure } = evidence.result;
    return failure
      ? { status: 'rejected', reason: failure.text }
      : { status: 'confirmed', reason: 'I got there first.' };
  },
};
