/** A person's work in the Studio on one world. The same format is a save, a file and a link. */
import * as v from 'valibot';
import { hashOf } from '../../engine/base/hash.ts';
import { isJsonObject, type JsonObject } from '../../engine/base/json.ts';
import { MAX_SEED } from '../../engine/base/random.ts';
import { wholeIn } from '../../engine/base/schema.ts';
import { noveltySchema, type Novelty } from '../../engine/rules/novelty.ts';
import type { Ground } from '../../engine/studio/filters/assayer.ts';
import { Format, list, type ContentOf } from '../documents/format.ts';

export const MAX_CARDS = 2000;
export const PILES = ['new', 'kept', 'discarded'] as const;

export const PROJECT = new Format('studio', {
  world: v.string(),
  preset: v.optional(v.string()),
  /** A planning domain of the person's own, as the rulebook holds it. */
  domain: v.optional(v.custom<JsonObject>(isJsonObject)),
  /** For the generator's next batch. */
  seed: v.optional(wholeIn(0, MAX_SEED), 1),
  cards: list(
    v.strictObject({
      id: wholeIn(0, MAX_SEED),
      pile: v.picklist(PILES),
      novelty: noveltySchema,
      /** Text that was typed for it and cannot be read yet. */
      typed: v.optional(v.string()),
    }),
    MAX_CARDS,
  ),
});

/** A planning domain and its problem, as they were pasted. */
export const SOURCES = new Format('domain', { domain: v.string(), problem: v.string() });

export type Sources = ContentOf<typeof SOURCES>;
export type Project = ContentOf<typeof PROJECT>;
export type Card = Project['cards'][number];
export type Pile = Card['pile'];
export type Place = Pick<Project, 'world' | 'preset' | 'domain'>;

/** Every novelty is tested on the same games. */
const TEST_SEED = 1;

export function groundOf({ world, preset, domain }: Place): Ground {
  return { world, preset, domain, seed: TEST_SEED };
}

export function isSamePlace(a: Place, b: Place): boolean {
  return (
    a.world === b.world &&
    a.preset === b.preset &&
    (a.domain === b.domain || hashOf(a.domain ?? null) === hashOf(b.domain ?? null))
  );
}

/** A domain without a problem has no goal. */
export function isPlayable({ domain }: Place): boolean {
  const { goal } = isJsonObject(domain?.problem) ? domain.problem : {};
  return !domain || Object.keys(goal ?? {}).length > 0;
}

/** With a card for each that it lacks. Gives the id of the first of them too, whether that is new or not. */
export function withCards(
  project: Project,
  novelties: readonly Novelty[],
  pile: Pile = 'new',
): [Project, number | undefined] {
  const cards = new Map(project.cards.map((it) => [it.id, it]));
  const known = new Map(project.cards.map((it) => [hashOf(it.novelty), it.id]));
  let next = Math.max(0, ...cards.keys());
  const ids = novelties.map((novelty) => {
    const id = known.get(hashOf(novelty)) ?? ++next;
    const old = cards.get(id);
    if (!old || old.pile === 'discarded') cards.set(id, { id, pile, novelty });
    return id;
  });
  return [{ ...project, cards: [...cards.values()] }, ids[0]];
}
