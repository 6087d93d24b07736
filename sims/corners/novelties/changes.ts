/** The 22 changes of the two rewards in the published experiment. */
import type { Cards } from '../../../engine/rules/catalog.ts';
import { idOf, PAIRS, paying, type Pair } from '../presets.ts';

/** For each starting pair, in order. */
const DESTINATIONS: readonly (readonly Pair[])[] = [
  [
    [-10, 10],
    [25, 5],
    [35, 15],
    [19, 21],
  ],
  [
    [-10, 10],
    [35, 15],
    [19, 21],
    [5, 25],
  ],
  [
    [-10, 10],
    [25, 5],
    [19, 21],
    [15, 35],
  ],
  [
    [-10, 10],
    [25, 5],
    [35, 15],
    [21, 19],
  ],
  [
    [-10, 10],
    [25, 5],
    [19, 21],
  ],
  [
    [-10, 10],
    [35, 15],
    [19, 21],
  ],
];

export const CHANGES = PAIRS.flatMap((from, index) =>
  (DESTINATIONS[index] ?? []).map((to) => ({ id: `${idOf(from)}-to-${idOf(to)}`, from, to })),
);

export const REWARD_CHANGES: Cards = Object.fromEntries(
  CHANGES.map(({ id, from, to }) => [
    id,
    {
      title: `The corners pay ${to.join(' and ')}, not ${from.join(' and ')}`,
      difficulty: to[0] < 0 ? 'hard' : from[1] < 0 ? 'medium' : 'easy',
      preset: `pays-${idOf(from)}`,
      rules: paying(to),
    },
  ]),
);
