/** For writing a world's own novelties compactly. */
import type { JsonObject } from '../base/json.ts';
import type { Difficulty, Novelty, NoveltyLevel } from './novelty.ts';

/** A novelty less what its place in the catalog says. */
export type Card = Omit<Novelty, 'world' | 'level'>;
export type Cards = Readonly<Record<string, Card>>;

export function card(title: string, difficulty: Difficulty, rules: JsonObject): Card {
  return { title, difficulty, rules };
}

/** The novelties of a world by id. */
export function catalogOf(
  world: string,
  byLevel: Readonly<Partial<Record<NoveltyLevel, Cards>>>,
): Record<string, Novelty> {
  return Object.fromEntries(
    Object.entries(byLevel).flatMap(([level, cards]) =>
      Object.entries(cards).map(([id, { title, ...rest }]) => [
        id,
        { world, title, level: level as NoveltyLevel, ...rest },
      ]),
    ),
  );
}
