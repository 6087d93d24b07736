import type { ActionTable } from '../../engine/world/messages.ts';

/** What a fighter can do in a tick. */
export const DEEDS = [
  'forward',
  'backward',
  'left',
  'right',
  'turn-left',
  'turn-right',
  'shoot',
  'nothing',
] as const;

export type Deed = (typeof DEEDS)[number];
export interface ArenaAction {
  readonly verb: Deed | 'give-up';
}

export const MOVES: readonly Deed[] = DEEDS.slice(0, 4);
export type Move = 'forward' | 'backward' | 'left' | 'right';

export const ACTIONS = {
  forward: { meaning: 'Take a step ahead.', args: {} },
  backward: { meaning: 'Take a step back.', args: {} },
  left: { meaning: 'Take a step to the left, without turning.', args: {} },
  right: { meaning: 'Take a step to the right, without turning.', args: {} },
  'turn-left': { meaning: 'Turn anticlockwise.', args: {} },
  'turn-right': { meaning: 'Turn clockwise.', args: {} },
  shoot: { meaning: 'Fire straight ahead.', args: {} },
  nothing: { meaning: 'Let a tick pass.', args: {} },
  'give-up': { meaning: 'End the game with a score of 0.', args: {} },
} satisfies ActionTable;

/** Every cause of failure, with its words. */
export const CAUSES = {
  blocked: 'the way is blocked',
  'no-ammo': 'there is no ammunition left',
  'no-effect': 'nothing happened',
} as const;

export type Cause = keyof typeof CAUSES;
