import { wholeIn } from '../../engine/base/schema.ts';
import type { ActionTable } from '../../engine/world/messages.ts';

export interface Shot {
  /** In tenths of a degree, anticlockwise from the right. */
  readonly angle: number;
  /** In percent of a full pull. */
  readonly power: number;
  /** Milliseconds from the launch to the tap; 0 for none. */
  readonly tap: number;
}

export type BirdsAction =
  ({ readonly verb: 'shoot' } & Shot) | { readonly verb: 'wait' | 'give-up' };

export const QUARTER_TURN = 900;
export const HALF_TURN = 2 * QUARTER_TURN;
export const FULL_POWER = 100;
const MAX_TAP = 20_000;

export const ACTIONS = {
  shoot: {
    meaning:
      'Launch the next bird, and wait until all is still. The angle is in tenths of a degree, anticlockwise from the right; the power in percent; the tap in milliseconds, 0 for none.',
    args: {
      angle: wholeIn(-HALF_TURN, HALF_TURN),
      power: wholeIn(1, FULL_POWER),
      tap: wholeIn(0, MAX_TAP),
    },
  },
  wait: { meaning: 'Let a turn pass.', args: {} },
  'give-up': { meaning: 'End the game as a loss.', args: {} },
} satisfies ActionTable & Record<BirdsAction['verb'], unknown>;

/** Every cause of failure, with its words. */
export const CAUSES = { 'no-effect': 'nothing happened' } as const;

/** The nearest whole angle of a shot, within half a turn of 0. */
export function shotAngle(tenths: number): number {
  const angle = Math.round(tenths);
  return angle - 2 * HALF_TURN * Math.round(angle / (2 * HALF_TURN)) + 0;
}
