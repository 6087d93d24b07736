import type { Point } from '../../../engine/rules/lens.ts';
import { disc, line, type Figure } from '../../stage/figure.ts';

export const CELL = 64;
export const FLOOR = '#fbf5e6';
export const GROUT = '#dccfb2';
export const WALL = '#7d7468';
export const INK = '#2c2620';

export function centreOf([x, y]: Point): { x: number; y: number } {
  return { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
}

function coin(face: string, rim: string): Figure {
  return { box: [-27, -27, 54, 54], shapes: [disc(0, 0, 26, rim), disc(0, 0, 21, face)] };
}

/** A cell that costs is drawn with spikes, so that the difference does not rest on colour. */
const SPIKES = line('M-24-24l48 48M24-24l-48 48M0-28v56M-28 0h56', '#4a4552', 6);

const COINS = {
  gain: coin('#ffd964', '#dd9f1f'),
  unknown: coin('#e6dfd0', '#b5aa95'),
  loss: { box: [-32, -32, 64, 64], shapes: [SPIKES, ...coin('#b9b2c4', '#4a4552').shapes] },
} satisfies Record<string, Figure>;

/** `value` is null where it is not to be given away. */
export function coinFor(value: number | null): Figure {
  return COINS[value === null ? 'unknown' : value < 0 ? 'loss' : 'gain'];
}
