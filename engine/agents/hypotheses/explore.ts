import type { Guess, HypothesisKind } from './hypothesis.ts';

/** Turns to wait: longer where things have been seen to change by themselves. */
const PATIENCE = { usually: 8, restless: 60 };

/** What is needed is somewhere not yet seen, or has yet to come. This changes nothing in the model. */
export const explore: HypothesisKind<null> = {
  id: 'explore',

  propose(situation) {
    const { words, given } = situation;
    return situation
      .options()
      .flatMap(({ operator, role, plausibility }): Guess<null> | Guess<null>[] => {
        const { name } = operator;
        const guess = { details: null, lasts: 'game', about: name } as const;
        if (role === 'exploration') {
          return situation.objectsFor(operator).map((place) => ({
            ...guess,
            key: `explore ${place}`,
            claim: `What I need may be in ${words.object(place)}.`,
            prior: plausibility,
            test: { operator: name, args: [place] },
          }));
        }
        if (role !== 'waiting') return [];
        const waited = situation.experience
          .of(name)
          .filter(({ game }) => game === given.game).length;
        // Waiting is worth another go only once things have come or gone.
        return {
          ...guess,
          key: `wait ${
            given.isRestless || situation.scene.isContested
              ? given.now.task.problem.objects
                  .map((it) => it.name)
                  .sort()
                  .join()
              : ''
          }`,
          claim: 'What I need may turn up if I wait.',
          prior: given.isRestless
            ? 1 / (1 + waited / PATIENCE.usually)
            : plausibility / (1 + waited),
          test: { operator: name, times: PATIENCE[given.isRestless ? 'restless' : 'usually'] },
        };
      });
  },

  judge(_hypothesis, evidence) {
    if (evidence.type !== 'test') return undefined;
    if (evidence.result.revealed)
      return { status: 'confirmed', reason: 'There is more to see now.' };
    return evidence.isLast ? { status: 'rejected', reason: 'I found nothing.' } : undefined;
  },
};
