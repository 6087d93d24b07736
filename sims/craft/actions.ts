import * as v from 'valibot';
import { wholeIn } from '../../engine/base/schema.ts';
import { nameSchema } from '../../engine/rules/fields.ts';
import type { ActionTable } from '../../engine/world/messages.ts';
import { DIRECTIONS, type Direction } from './geometry.ts';

export type CraftAction =
  | { readonly verb: 'move' | 'turn'; readonly direction: Direction }
  | { readonly verb: 'teleport'; readonly x: number; readonly y: number }
  | { readonly verb: 'select' | 'place'; readonly item: string }
  | { readonly verb: 'craft'; readonly recipe: string }
  | { readonly verb: 'trade'; readonly offer: string }
  | { readonly verb: 'perform'; readonly action: string }
  | { readonly verb: 'break' | 'extract' | 'use' | 'wait' | 'give-up' };

const direction = v.picklist(DIRECTIONS);
const coordinate = wholeIn(-1_000_000, 1_000_000);

export const ACTIONS = {
  move: {
    meaning: 'Step one cell, keeping the facing, and pick up what lies there.',
    args: { direction },
  },
  turn: { meaning: 'Face a direction.', args: { direction } },
  teleport: {
    meaning: 'Land on the nearest free side of a cell, facing it.',
    args: { x: coordinate, y: coordinate },
  },
  break: { meaning: 'Break the block in front.', args: {} },
  select: { meaning: 'Take an item in hand.', args: { item: nameSchema } },
  craft: { meaning: 'Make a recipe once.', args: { recipe: nameSchema } },
  place: {
    meaning: 'Put a block, a tap or a plant in the cell in front.',
    args: { item: nameSchema },
  },
  extract: { meaning: 'Draw from the tap in front.', args: {} },
  use: { meaning: 'Use the block in front, or speak to the actor there.', args: {} },
  trade: { meaning: 'Take an offer of the actor in front.', args: { offer: nameSchema } },
  perform: { meaning: 'Take one of the extra actions.', args: { action: nameSchema } },
  wait: { meaning: 'Let a turn pass.', args: {} },
  'give-up': { meaning: 'End the game as a loss.', args: {} },
} satisfies ActionTable & Record<CraftAction['verb'], unknown>;

/** Every cause of failure, with its words. */
export const CAUSES = {
  blocked: 'the way is blocked',
  outside: 'that is outside the map',
  unreachable: 'there is no free place beside it',
  'nothing-there': 'there is nothing there',
  unbreakable: 'it cannot be broken',
  'not-held': 'that item is not in the inventory',
  'no-such-recipe': 'there is no such recipe',
  'no-such-offer': 'there is no such offer',
  'no-such-action': 'there is no such action',
  'missing-items': 'some items are missing',
  'no-table': 'there is no table nearby',
  'not-placeable': 'that cannot be placed',
  occupied: 'the place is taken',
  'no-tap': 'there is no tap in front',
  'no-source': 'the tap has nothing to draw from',
  'no-effect': 'nothing happened',
} as const;

export type Cause = keyof typeof CAUSES;
