/** Makes the level of a game, from the rulebook's `layout`, a seed, and any level that is given. */
import { Random } from '../../../engine/base/random.ts';
import { lookUp } from '../../../engine/base/suggest.ts';
import type { Level } from '../level.ts';
import type { BirdsRules } from '../rulebook.ts';
import { Builder, type Template } from './builder.ts';
import { laidOut, varied } from './layout.ts';
import { SCENARIOS } from './templates/index.ts';
import { city, towers } from './towers.ts';

type Choice = [name: string, templates: Template[]];

const PUZZLES = Object.values(SCENARIOS).flatMap(({ templates }) => Object.values(templates));

/** What each value of `layout.levels` draws from. */
const CHOICES: Readonly<Record<string, readonly Template[]>> = {
  // Two games in three are towers.
  mixed: PUZZLES.flatMap((puzzle) => [towers, towers, puzzle]),
  towers: [towers],
  city: [city],
  puzzles: PUZZLES,
  ...Object.fromEntries(
    Object.entries(SCENARIOS).flatMap(([id, { templates }]): Choice[] => [
      [id, Object.values(templates)],
      ...Object.entries(templates).map(([name, template]): Choice => [name, [template]]),
    ]),
  ),
};

export function checkLevelChoice(choice: string): void {
  lookUp(CHOICES, choice, 'kind of level');
}

export function makeLevel(rules: BirdsRules, seed: number, given?: Level): Level {
  const random = new Random(seed, 'level');
  const level = given
    ? given.varies
      ? varied(rules, given, random)
      : given
    : generate(rules, random);
  return laidOut(rules, level, new Random(seed, 'layout'));
}

function generate(rules: BirdsRules, random: Random): Level {
  const builder = new Builder(rules, random);
  random.pick(lookUp(CHOICES, rules.layout.levels, 'kind of level'))(builder);
  return builder.level();
}
