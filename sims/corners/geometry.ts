import type { Point } from '../../engine/rules/lens.ts';

export const SIZE = 8;
/** Clockwise. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export const WAYS: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export type Direction = (typeof DIRECTIONS)[number];

/** Cells are numbered row by row. */
export const cellOf = ([x, y]: Point): number => y * SIZE + x;
export const pointOf = (cell: number): Point => [cell % SIZE, Math.floor(cell / SIZE)];
