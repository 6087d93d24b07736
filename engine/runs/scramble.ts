import { Random } from '../base/random.ts';
import { wholeVocabulary } from '../rules/common-terms.ts';
import { countersIn, namesIn, withNames } from '../rules/names.ts';
import { rulebookOf } from '../rules/rulebook.ts';
import { levelFilesOf } from '../world/level-files.ts';
import type { World } from '../world/world.ts';
import type { Scenario } from './recording.ts';

const CONSONANTS = [...'bdfgklmnprtvz'];
const VOWELS = [...'aeiou'];
const SYLLABLES = 3;

/** The scenario with a meaningless word for each name that its novelties add to the preset's rulebook. */
export function scrambled(world: World, scenario: Scenario): Scenario {
  const { preset, novelties, levels, seed } = scenario;
  const known = namesIn(world.schema, rulebookOf(world, preset).rules);
  const { constants = {} } = wholeVocabulary(world.vocabulary);
  for (const word of Object.keys({ ...constants, ...world.actions })) known.add(word);
  const counters = novelties.flatMap(({ novelty }) => countersIn(novelty.rules));
  const added = novelties.flatMap(({ novelty }) => [...namesIn(world.schema, novelty.rules)]);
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
  const rename = (name: string): string => words.get(name) ?? name;
  return {
    ...scenario,
    novelties: novelties.map(({ novelty, onset }) => ({
      novelty: { ...novelty, rules: withNames(world.schema, novelty.rules, rename, counters) },
      onset,
    })),
    ...(levels && {
      levels: levels.map(({ level, onset }) => ({
        level: withNames(levelFilesOf(world).schema, level, rename),
        onset,
      })),
    }),
  };
}
