import type { Kind } from '../../../sims/board/rulebook.ts';
import { disc, line, oval, shade, slab, type Figure, type Shape } from '../../stage/figure.ts';

export const SEA = '#d5e8e4';
export const PAPER = '#fbf5e6';
export const EDGE = '#cdbf9f';
export const INK = '#2c2620';
export const FAINT = '#675d50';

const DARK = '#33404a';
/** The player's, and then those of the rivals from its left on. */
export const COLOURS = [
  '#d9701f',
  '#8d4bb0',
  '#3d7ca8',
  '#5d6670',
  '#8a6a3b',
  '#a39a1e',
  '#2f8460',
  '#2c2620',
];

const figure = (...shapes: Shape[]): Figure => ({ box: [-20, -20, 40, 40], shapes });
const eyes = (y: number, apart: number, colour = DARK): Shape[] => [
  disc(-apart, y, 1.8, colour),
  disc(apart, y, 1.8, colour),
];

/** By rank from the player, as the names go: a robot, a crab, a gull and a seal. */
const FACES: readonly Shape[][] = [
  [slab(-9, -6, 18, 12, 5, DARK), ...eyes(0, 4, '#8ef0dd')],
  [line('M-6 2l-4-7M6 2l4-7', '#d8573c', 3.5), oval(0, 3, 8, 5.5, '#d8573c'), ...eyes(1, 3)],
  [...eyes(-3, 5), { d: 'M-4 1h8l-4 8z', fill: '#e6b422' }],
  [
    oval(0, 0, 10, 9.5, '#b4bcc4'),
    ...eyes(-2.5, 4.5),
    oval(0, 2.5, 2.6, 1.8, DARK),
    line('M4 4l5 1M-4 4l-5 1', DARK, 1),
  ],
];

export const TOKENS: readonly Figure[] = COLOURS.map((colour, rank) =>
  figure(
    disc(0, 0, 16, colour),
    disc(0, 0, 12, '#fffcf5'),
    ...(FACES[rank] ?? [oval(0, 0, 10, 9, shade(colour, 0.6)), ...eyes(-1, 4)]),
  ),
);

export const HOUSE: Figure = {
  box: [-8, -8, 16, 16],
  shapes: [{ d: 'M-5.5 6v-7l5.5-5l5.5 5v7z', fill: '#fffcf5', stroke: INK, width: 1.4 }],
};
export const HOTEL_FIGURE: Figure = {
  box: [-18, -9, 36, 18],
  shapes: [
    { d: 'M-15 6v-8l4-4h22l4 4v8z', fill: INK, stroke: '#fffcf5', width: 1.2 },
    line('M-8 1h.1M0 1h.1M8 1h.1', '#ffd964', 4),
  ],
};

const sign = (d: string): Figure => figure(line(d, FAINT, 2.2));

/** For the squares that have no set. */
export const SIGNS: Readonly<Partial<Record<Kind, Figure>>> = {
  start: sign('M-10 9v-10a10 9 0 0 1 20 0v10M-4 3h9l-3-3m3 3l-3 3'),
  jail: sign('M-10-8h20v17h-20zM-3.5-8v17M3.5-8v17'),
  arrest: sign('M-2 3a5 5 0 1 0 0 .1M12 3a5 5 0 1 0 0 .1M-6-2q6-11 12 0'),
  rest: sign('M-10-1a10 8 0 0 1 20 0zM0-1v10'),
  tax: sign('M-4-9h8l-2 5q9 5 6 13h-16q-3-8 6-13z'),
  cards: sign('M-11-7h22v15h-22zM-11-7l11 8l11-8'),
};

const PIPS = [
  [],
  [[0, 0]],
  [
    [-1, -1],
    [1, 1],
  ],
  [
    [-1, -1],
    [0, 0],
    [1, 1],
  ],
] as const;

/** Up to six. */
export function pipsOf(face: number): (readonly [number, number])[] {
  if (face < 4) return [...(PIPS[face] ?? [])];
  return [
    [-1, -1],
    [1, 1],
    [1, -1],
    [-1, 1],
    ...(face === 5
      ? PIPS[1]
      : face === 6
        ? ([
            [-1, 0],
            [1, 0],
          ] as const)
        : []),
  ];
}
