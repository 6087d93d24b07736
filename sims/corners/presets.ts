import type { JsonObject } from '../../engine/base/json.ts';
import type { World } from '../../engine/world/world.ts';

/** What the north-west and the south-east corner pay. */
export type Pair = readonly [number, number];

export const PAIRS: readonly Pair[] = [
  [10, -10],
  [25, 5],
  [35, 15],
  [19, 21],
  [15, 35],
  [5, 25],
];

export const DEFAULT_RULES: JsonObject = {
  layout: { start: [4, 4] },
  rewards: {
    'north-west': { at: [0, 0], value: 10, sendsTo: [7, 7] },
    'south-east': { at: [7, 7], value: -10, sendsTo: [0, 0] },
  },
  moves: { slip: 0, wind: { towards: 'east', chance: 0 }, turn: 0 },
  goal: { score: 0.8 },
  limits: { steps: 2000 },
};

export const idOf = (pair: Pair): string =>
  pair.map((it) => (it < 0 ? `minus-${-it}` : it)).join('-');

export function paying([first, second]: Pair): JsonObject {
  return { rewards: { 'north-west': { value: first }, 'south-east': { value: second } } };
}

export const PRESETS: World['presets'] = {
  ...Object.fromEntries(
    PAIRS.map((pair) => [
      `pays-${idOf(pair)}`,
      { title: `Corners pay ${pair.join(' and ')}`, rules: paying(pair) },
    ]),
  ),
  short: { title: 'Short games, for people', rules: { limits: { steps: 60 } } },
};
