import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../../engine/rules/fields.ts';
import type { ActionTable } from '../../engine/world/messages.ts';
import { MAX_CASH } from './rulebook.ts';

export const ESTATE_VERBS = ['build', 'demolish', 'mortgage', 'redeem', 'sell'] as const;
export type EstateVerb = (typeof ESTATE_VERBS)[number];
export type PlainVerb = 'pass' | 'buy' | 'accept' | 'pay-fine' | 'use-pardon';

export type BoardAction =
  | { readonly verb: PlainVerb | 'give-up' }
  | { readonly verb: EstateVerb; readonly square: string }
  | { readonly verb: 'bid'; readonly amount: number }
  | {
      readonly verb: 'offer';
      readonly to: number;
      readonly give: string;
      readonly take: string;
      readonly cash: number;
    };

/** A side of a trade with no deed in it. No square can have this name. */
export const NO_DEEDS = '-';
export const DEED_JOINER = '+';
const MOST_DEEDS = 30;

const word = (most: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(most), v.regex(/^(?!-?\d+$)\S+$/, 'expected a name'));
const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
const square = { square: word(MAX_NAME_LENGTH) };
const deeds = word(MOST_DEEDS * (MAX_NAME_LENGTH + 1));

export const ACTIONS = {
  pass: {
    meaning: 'End this phase: roll, decline, drop out of the auction, or in debt go bankrupt.',
    args: {},
  },
  buy: { meaning: 'Buy the square that was landed on.', args: {} },
  bid: { meaning: 'Bid more than the highest bid so far.', args: { amount: between(0, MAX_CASH) } },
  offer: {
    meaning: `Offer a player a trade. Deeds are joined by "${DEED_JOINER}", and "${NO_DEEDS}" is none; cash below 0 is asked for.`,
    args: { to: between(0, 7), give: deeds, take: deeds, cash: between(-MAX_CASH, MAX_CASH) },
  },
  accept: { meaning: 'Accept the trade that is offered.', args: {} },
  build: { meaning: 'Put a house or the hotel on a street of a whole set, evenly.', args: square },
  demolish: { meaning: 'Sell a house or the hotel to the bank.', args: square },
  mortgage: { meaning: 'Borrow on a deed whose set has no buildings.', args: square },
  redeem: { meaning: 'Lift a mortgage.', args: square },
  sell: { meaning: 'Sell a deed to the bank.', args: square },
  'pay-fine': { meaning: 'Pay to leave jail before rolling.', args: {} },
  'use-pardon': { meaning: 'Hand in a pardon to leave jail before rolling.', args: {} },
  'give-up': { meaning: 'End the game with a score of 0.', args: {} },
} satisfies ActionTable;

/** Every cause of failure, with its words. */
export const CAUSES = {
  'not-now': 'that cannot be done in this phase',
  'no-cash': 'there is not enough cash',
  'not-allowed': 'the rules do not allow it',
} as const;

export type Cause = keyof typeof CAUSES;
