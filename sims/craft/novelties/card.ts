import type { JsonObject } from '../../../engine/base/json.ts';
import type { Difficulty, Novelty } from '../../../engine/rules/novelty.ts';

/** A novelty less what its place in the catalog says. */
export type Card = Omit<Novelty, 'world' | 'level'>;
export type Cards = Readonly<Record<string, Card>>;

export function card(title: string, difficulty: Difficulty, rules: JsonObject): Card {
  return { title, difficulty, rules };
}

export function phase2(title: string, difficulty: Difficulty, rules: JsonObject): Card {
  return { title, difficulty, preset: 'phase-2', rules };
}

export const AXE_LOOK = { shape: 'tool', colour: '#c9d2d8' };
