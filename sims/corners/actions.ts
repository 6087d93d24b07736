import * as v from 'valibot';
import type { Point } from '../../engine/rules/lens.ts';
import type { ActionTable } from '../../engine/world/messages.ts';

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
export type CornersAction =
  { readonly verb: 'move'; readonly direction: Direction } | { readonly verb: 'give-up' };

export const MOVES: readonly CornersAction[] = DIRECTIONS.map((direction) => ({
  verb: 'move',
  direction,
}));

export const ACTIONS = {
  move: {
    meaning: 'Step one cell, and be paid what that cell pays.',
    args: { direction: v.picklist(DIRECTIONS) },
  },
  'give-up': { meaning: 'End the game with a score of 0.', args: {} },
} satisfies ActionTable;

/** Every cause of failure, with its words. */
export const CAUSES = { blocked: 'the way is blocked' } as const;

/** Cells are numbered row by row. */
export const cellOf = ([x, y]: Point): number => y * SIZE + x;
export const pointOf = (cell: number): Point => [cell % SIZE, Math.floor(cell / SIZE)];
