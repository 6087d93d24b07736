import * as v from 'valibot';
import { InputError, quote } from '../../engine/base/errors.ts';
import { own, sortedEntries } from '../../engine/base/json.ts';
import { commonEntries } from '../../engine/rules/common.ts';
import {
  byName,
  colourSchema,
  described,
  flag,
  group,
  name,
  real,
  whole,
  type Field,
} from '../../engine/rules/fields.ts';

export const MAX_CASH = 1_000_000;
const MAX_POSITIONS = 120;
const MAX_FACES = 20;
export const KINDS = [
  'street',
  'ferry',
  'works',
  'tax',
  'cards',
  'start',
  'jail',
  'arrest',
  'rest',
] as const;
/** What stands on a street, from nothing to the hotel; for a ferry or works, how many of them its owner has. */
export const STAGES = ['bare', 'one', 'two', 'three', 'four', 'hotel'] as const;
export const HOTEL = STAGES.length - 1;

export type Kind = (typeof KINDS)[number];

const coins = (meaning: string, low = 0): Field<number> => whole(meaning, 'coins', low, 100_000);
const sum = (meaning: string, low = 0): v.OptionalSchema<Field<number>, 0> =>
  v.optional(coins(meaning, low), 0);
const factor = (meaning: string, most = 20): Field<number> => real(meaning, 'times', 0, most);

const squareSchema = group('One square.', {
  kind: described(
    v.picklist(KINDS),
    'Streets, ferries and works have deeds. The rent of works is for each pip of the roll.',
  ),
  set: v.optional(name('The set that a deed belongs to.')),
  price: sum('What the deed costs.'),
  house: sum('What a house or the hotel costs.'),
  rent: v.optional(
    group('On a street, by what stands on it; otherwise by how many of the set its owner has.', {
      bare: sum('With nothing on it.'),
      one: sum('With one.'),
      two: sum('With two.'),
      three: sum('With three.'),
      four: sum('With four, or more.'),
      hotel: sum('With the hotel.'),
    }),
    {},
  ),
  tax: sum('What landing on it costs.', -100_000),
  deck: v.optional(name('The deck that a card is drawn from.')),
});

const cardSchema = group('One card. All that it says is done, in this order.', {
  copies: v.optional(whole('How many the deck has.', 'cards', 0, 100), 1),
  cash: sum('What the bank pays, or takes.', -100_000),
  each: sum('What each other player pays, or gets.', -100_000),
  perHouse: sum('What is paid for each house.'),
  perHotel: sum('What is paid for each hotel.'),
  pardon: v.optional(flag('Whether it is kept, to leave jail with.'), false),
  jail: v.optional(flag('Whether it sends the player to jail.'), false),
  steps: v.optional(
    whole('How far it moves the player.', 'positions', -MAX_POSITIONS, MAX_POSITIONS),
    0,
  ),
  goTo: v.optional(name('A square, or a set, to whose next position it moves the player.')),
  rentFactor: v.optional(factor('On the rent that is then due.'), 1),
  perPip: sum('In place of the rent that is then due, for each pip of the roll.'),
});

export const boardSchema = group('The rules of the board game.', {
  layout: group('How a game starts.', {
    players: whole('How many there are.', 'players', 2, 8),
    cash: coins('What each starts with.'),
    bank: whole(
      'What the bank starts with. A payout that it cannot cover fails.',
      'coins',
      0,
      MAX_CASH,
    ),
    track: byName(
      'The squares in play.',
      group('Its place.', {
        order: real('Squares lie in the order of this number.', 'rank', -1000, 1000),
        width: v.optional(whole('How many positions it covers.', 'positions', 1, 20), 1),
      }),
    ),
  }),
  squares: byName('What each square is.', squareSchema),
  sets: byName('The colour of each set.', colourSchema),
  decks: byName(
    'Cards are drawn with replacement. Only a pardon that is held leaves its deck.',
    byName('One deck.', cardSchema),
  ),
  dice: group('What is rolled.', {
    count: whole('How many dice.', 'dice', 1, 6),
    weights: described(
      v.pipe(v.array(whole('A weight.', 'shares', 0, 100)), v.minLength(1), v.maxLength(MAX_FACES)),
      'How often each face comes up, from 1.',
    ),
  }),
  salary: coins('What passing the first position pays.', -100_000),
  fine: coins('What leaving jail at once costs.'),
  rents: group('Factors on rent.', {
    all: factor('On every rent.'),
    wholeSet: factor('On a bare street of a whole set.'),
  }),
  bank: group('Dealings with the bank.', {
    loan: factor('The share of its price that mortgaging a deed pays.', 2),
    interest: factor('The share of the loan that lifting it costs on top.'),
    buyBack: factor('The share of their price that the bank pays for deeds and buildings.', 2),
    houses: whole('How many can stand at once.', 'houses', 0, 500),
    hotels: whole('How many can stand at once.', 'hotels', 0, 500),
  }),
  rivals: group('How the other players choose.', {
    reserve: coins('What they like to keep in hand.'),
    ask: factor('The share of its price that they offer for a deed, and the least that they take.'),
    sell: factor('The least share of its price that they ask for a deed that completes a set.'),
  }),
  goal: group('What wins.', {
    share: real('A win takes more than this share of all net worth.', 'share', 0.5, 0.99),
  }),
  limits: group('When a phase or a game ends.', {
    turns: whole('The turns of all players together.', 'turns', 1, 5000),
    cash: whole("A game ends when someone's cash passes this.", 'coins', 1, MAX_CASH),
    actions: whole('The actions of a phase, other than debt.', 'actions', 1, 20),
    offers: whole('The offers of a turn.', 'offers', 0, 20),
  }),
  ...commonEntries,
});

export type BoardRules = v.InferOutput<typeof boardSchema>;
export type SquareRules = v.InferOutput<typeof squareSchema>;
export type CardRules = v.InferOutput<typeof cardSchema>;

export const BLANK_CARD: CardRules = v.parse(cardSchema, {});
export const BLANK_SQUARE: SquareRules = v.parse(squareSchema, { kind: 'rest' });

export const hasDeed = (kind: Kind): boolean =>
  kind === 'street' || kind === 'ferry' || kind === 'works';

export function checkRules({ layout, squares, sets, decks, dice }: BoardRules): void {
  const refer = (
    key: string,
    wanted: string | undefined,
    within: string,
    ...records: object[]
  ): void => {
    if (wanted === undefined) throw new InputError(`${key}: this square needs one`);
    if (!records.some((it) => Object.hasOwn(it, wanted)))
      throw new InputError(`${key}: there is no ${quote(wanted)} in ${within}`);
  };
  let positions = 0;
  for (const [square, { width }] of sortedEntries(layout.track)) {
    refer(`layout.track.${square}`, square, '"squares"', squares);
    const { kind, set, deck } = own(squares, square) as SquareRules;
    if (hasDeed(kind)) refer(`squares.${square}.set`, set, '"sets"', sets);
    if (kind === 'cards') refer(`squares.${square}.deck`, deck, '"decks"', decks);
    positions += width;
  }
  if (positions < 4 || positions > MAX_POSITIONS)
    throw new InputError(
      `layout.track: a board has 4 to ${MAX_POSITIONS} positions, not ${positions}`,
    );
  for (const [deck, cards] of sortedEntries(decks))
    for (const [card, { goTo }] of sortedEntries(cards))
      if (goTo !== undefined)
        refer(`decks.${deck}.${card}.goTo`, goTo, '"layout.track" or "sets"', layout.track, sets);
  if (dice.weights.every((it) => it === 0))
    throw new InputError('dice.weights: some face must come up');
}
