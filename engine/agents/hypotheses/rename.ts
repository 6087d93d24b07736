import { listInWords } from '../../base/text.ts';
import type { Sight } from '../bridge.ts';
import type { Guess, HypothesisKind } from './hypothesis.ts';
import type { Situation } from './situation.ts';

type Renaming = {
  /** Old to new. */
  readonly names: Readonly<Record<string, string>>;
  /** The planning type of the thing, where it is an object. */
  readonly type?: string;
};

/** A new thing is a missing one under another name. */
export const rename: HypothesisKind<Renaming> = {
  id: 'rename',

  propose(situation) {
    const [strangers, missing] = [situation.sights('new'), situation.sights('missing')];
    const pairs = missing.flatMap((old) =>
      strangers
        .filter(({ category }) => category === old.category)
        .map((now) => ({ old, now, fits: old.signature === now.signature })),
    );
    const objects = [
      ...pairs
        .filter(({ now, fits }) => now.type !== undefined && (fits || situation.has('no-plan')))
        .map(({ old, now, fits }) => guess([[old, now]], fits ? 1 : 0.1, situation)),
      ...swaps(situation),
    ];
    // Things that are only counted are told apart by the parts that they play, all at once.
    const fitting = pairs.filter(({ now, fits }) => fits && now.stock);
    const matched = fitting
      .filter(
        ({ old, now }) => fitting.filter((it) => it.old === old || it.now === now).length === 1,
      )
      .map(({ old, now }) => [old, now] as const);
    if (matched.length === 0) return objects;
    // One name alone may well be a new thing in an old part, which only being stuck makes unlikely.
    const isAlone = matched.length === 1;
    if (isAlone && situation.has('opportunity')) return objects;
    return [guess(matched, isAlone ? 0.1 : 1, situation), ...objects];
  },

  habits: ({ details: { names } }) => ({ names }),

  judge({ details: { names, type }, status }, evidence, { scene, words }) {
    if (evidence.type !== 'step') return undefined;
    const back = scene.sights.find(
      ({ status: it, kind }) => it === 'new' && Object.hasOwn(names, kind),
    );
    if (back)
      return {
        status: 'rejected',
        reason: `There is still such a thing as ${words.kind(back.kind)}.`,
      };
    const { operator, attempt, failure, wrongEffects } = evidence.result;
    const news = Object.values(names);
    const isInvolved = type
      ? operator.parameters.some(({ types }) => types.includes(type))
      : Object.keys(attempt.effects).some((key) => news.includes(key.split(' ').at(-1) ?? ''));
    if (!isInvolved || status === 'confirmed') return undefined;
    if (failure) return { status: 'rejected', reason: failure.text };
    return wrongEffects ? undefined : { status: 'confirmed', reason: 'It behaves just the same.' };
  },
};

/** Two familiar kinds, each of which is as the other usually is. */
function swaps(situation: Situation): Guess<Renaming>[] {
  const odd = situation.sights('odd');
  return odd.flatMap((a, index) =>
    odd
      .slice(index + 1)
      .filter((b) => a.signature === b.usualSignature && b.signature === a.usualSignature)
      .map((b) =>
        guess(
          [
            [a, b],
            [b, a],
          ],
          1,
          situation,
        ),
      ),
  );
}

function guess(
  pairs: readonly (readonly [Sight, Sight])[],
  prior: number,
  { words }: Situation,
): Guess<Renaming> {
  const names = Object.fromEntries(pairs.map(([old, now]) => [old.kind, now.kind]));
  const parts = pairs.map(([old, now]) => `“${words.kind(now.kind)}” is ${words.kind(old.kind)}`);
  const type = pairs[0]?.[1].type;
  return {
    key: `rename ${JSON.stringify(names)}`,
    claim: `Only the ${pairs.length > 1 ? 'names have' : 'name has'} changed: ${listInWords(parts)}.`,
    details: { names, ...(type && { type }) },
    prior,
    lasts: 'trial',
  };
}
