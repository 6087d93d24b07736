import { Random } from '../base/random.ts';
import type { World } from '../world/world.ts';
import { namesIn, withNames } from './names.ts';
import type { Novelty } from './novelty.ts';
import { rulebookOf } from './rulebook.ts';

const CONSONANTS = [...'bdfgklmnprtvz'];
const VOWELS = [...'aeiou'];
const SYLLABLES = 3;

/** The novelties with a meaningless word for each name that they add to the preset's rulebook. */
export function scrambled(
  world: World,
  preset: string,
  novelties: readonly Novelty[],
  seed: number,
): Novelty[] {
  const known = namesIn(world.schema, rulebookOf(world, preset).rules);
  for (const word of Object.keys(world.vocabulary.constants ?? {})) known.add(word);
  const added = novelties.flatMap(({ rules }) => [...namesIn(world.schema, rules)]);
  const taken = new Set([...known, ...added]);
  const random = new Random(seed, 'scramble');
  const words = new Map<string, string>();
  for (const name of added.sort()) {
    while (!known.has(name) && !words.has(name)) {
      const word = Array.from(
        { length: SYLLABLES },
        () => random.pick(CONSONANTS) + random.pick(VOWELS),
      ).join('');
      if (!taken.has(word)) words.set(name, word);
      taken.add(word);
    }
  }
  return novelties.map((novelty) => ({
    ...novelty,
    rules: withNames(world.schema, novelty.rules, (name) => words.get(name) ?? name),
  }));
}
