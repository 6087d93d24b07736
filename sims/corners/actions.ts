import * as v from 'valibot';
import type { ActionTable } from '../../engine/world/messages.ts';
import { DIRECTIONS, type Direction } from './geometry.ts';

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
