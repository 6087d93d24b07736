import type { JsonObject } from '../../../engine/base/json.ts';
import { card, catalogOf } from '../../../engine/rules/catalog.ts';

/** Forbids a world event unless a condition holds. */
const only = (on: string, condition: string): JsonObject => ({
  events: { [`${on}-only`]: { on, if: `(not ${condition})`, forbid: true } },
});

export const NOVELTIES = catalogOf('board', {
  attributes: {
    windfall: card('A lap pays 1,000', 'easy', { salary: 1000 }),
    toll: card('A lap costs 500', 'medium', { salary: -500 }),
    'heavy-taxes': card('Both taxes are trebled', 'easy', {
      squares: { 'harbour-dues': { tax: 600 }, 'lamp-tax': { tax: 300 } },
    }),
    'high-rents': card('Every rent is trebled', 'medium', { rents: { all: 3 } }),
    'dear-houses': card('Houses on the amber streets cost four times as much', 'easy', {
      squares: {
        'spice-lane': { house: 400 },
        'tea-wharf': { house: 400 },
        'fig-market': { house: 400 },
      },
    }),
    repainted: card('Beacon Point becomes a set of its own', 'medium', {
      sets: { gold: '#c9a227' },
      squares: { 'beacon-point': { set: 'gold' } },
    }),
  },
  objects: {
    'third-die': card('A third die is rolled', 'easy', { dice: { count: 3 } }),
    'even-dice': card('The dice show only even numbers', 'medium', {
      dice: { weights: [0, 1, 0, 1, 0, 1] },
    }),
    'loaded-dice': card('The dice are loaded: a six is six times as likely as a one', 'hard', {
      dice: { weights: [1, 2, 3, 4, 5, 6] },
    }),
    'stacked-deck': card('The tide deck is stacked with trips to Beacon Point', 'hard', {
      decks: { tide: { 'night-watch': { copies: 16 } } },
    }),
  },
  representations: {
    'swapped-sides': card('The dearest streets change places with the cheapest', 'easy', {
      layout: {
        track: {
          'eel-alley': { order: 37 },
          'bait-row': { order: 39 },
          'pearl-bay': { order: 1 },
          'beacon-point': { order: 3 },
        },
      },
    }),
    'long-street': card('Salt Yard stretches over six positions', 'medium', {
      layout: { track: { 'salt-yard': { width: 6 } } },
    }),
  },
  actions: {
    'doubles-only': card(
      'Players move only when the dice show the same',
      'medium',
      only('move', '(doubles)'),
    ),
  },
  interactions: {
    'jail-deeds': card(
      'A traded deed reaches only a player who is in jail',
      'hard',
      only('deed-traded', '(jailed ?player)'),
    ),
    'jail-cash': card(
      'Traded cash reaches only a player who is in jail',
      'hard',
      only('cash-traded', '(jailed ?player)'),
    ),
    'jail-rent': card(
      'Rent is paid only to an owner who is in jail',
      'hard',
      only('rent-due', '(jailed ?owner)'),
    ),
  },
  relations: {
    'winners-curse': card('The last bidder of an auction is paid nothing until the next', 'hard', {
      events: { curse: { on: 'income', if: '(last-bidder ?player)', forbid: true } },
    }),
  },
  events: {
    allowance: card('Every turn ends with a gift of 25', 'easy', {
      events: { gift: { on: 'turn-ended', do: '(increase (cash ?player) 25)' } },
    }),
    'one-rent': card('A deed is sold to the bank as soon as it has earned rent', 'hard', {
      events: { 'sell-off': { on: 'rent-paid', do: '(sell-off ?square)' } },
    }),
  },
});
