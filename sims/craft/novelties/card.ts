import type { JsonObject } from '../../../engine/base/json.ts';
import type { Card } from '../../../engine/rules/catalog.ts';
import type { Difficulty } from '../../../engine/rules/novelty.ts';

export function phase2(title: string, difficulty: Difficulty, rules: JsonObject): Card {
  return { title, difficulty, preset: 'phase-2', rules };
}

export const AXE_LOOK = { shape: 'tool', colour: '#c9d2d8' };
