/** How the studio makes novelties for the board game. */
import { spoken } from '../../../engine/base/text.ts';
import { percent } from '../../../engine/studio/generator/new-rules.ts';
import { field, type Draw, type Lexicon, type Phrase } from '../../../engine/studio/lexicon.ts';
import { hasDeed, type BoardRules, type Kind } from '../rulebook.ts';
import { titleOf } from '../wording.ts';

type Drawing = Draw<BoardRules>;

/** "The player" is whichever one the rule is about. */
const CONDITIONS: readonly Phrase[] = [
  { if: '(jailed ?player)', text: 'the player is in jail' },
  { if: '(has-set ?player)', text: 'the player owns a whole set' },
  { if: '(richest ?player)', text: 'the player has the most cash', level: 'relations' },
  { if: '(last-bidder ?player)', text: 'the player bid last', level: 'relations' },
  { if: '(doubles)', text: 'the dice show the same' },
];
const PREVENTABLE = {
  move: 'A player moves',
  lap: 'A player is paid for a lap',
  'rent-due': 'A player pays rent',
  'tax-due': 'A player pays tax',
  'card-drawn': 'A player obeys a card',
  'deed-traded': 'A player gets a traded deed',
  'cash-traded': 'A player gets traded cash',
};
const MOMENTS = {
  lap: 'a player ends a lap',
  'rent-paid': 'a player pays rent',
  'card-drawn': 'a player draws a card',
  bought: 'a player buys a deed',
  built: 'a player builds',
  arrest: 'a player is jailed',
  'turn-ended': "a player's turn ends",
};

export const LEXICON: Lexicon<BoardRules> = {
  names({ squares, sets, layout }) {
    const ofKind = (isApt: (kind: Kind) => boolean): string[] =>
      Object.keys(layout.track).filter((it) => isApt(squares[it]?.kind ?? 'rest'));
    const streets = ofKind((it) => it === 'street');
    return {
      thing: ofKind(hasDeed),
      street: streets,
      tax: ofKind((it) => it === 'tax'),
      set: Object.keys(sets).filter((set) => streets.some((it) => squares[it]?.set === set)),
    };
  },
  fields: [
    field('salary', 'attributes', (sum) => `a lap pays ${sum}`, { range: [-300, 800] }),
    field('fine', 'attributes', (sum) => `the fine for leaving jail is ${sum}`),
    field(
      'squares.{thing}.price',
      'attributes',
      (sum, square) => `${titleOf(square)} costs ${sum}`,
    ),
    field(
      'squares.{street}.house',
      'attributes',
      (sum, square) => `a house on ${titleOf(square)} costs ${sum}`,
    ),
    field(
      'squares.{street}.rent.bare',
      'attributes',
      (sum, square) => `the bare rent of ${titleOf(square)} is ${sum}`,
      { range: [50, 400] },
    ),
    field<string>(
      'squares.{street}.set',
      'relations',
      (set, square) => `${titleOf(square)} joins the ${spoken(set)} set`,
      { sort: 'set' },
    ),
    field('squares.{tax}.tax', 'attributes', (sum, square) => `${titleOf(square)} takes ${sum}`),
    field(
      'decks.*.*.copies',
      'objects',
      (copies, deck, card = '') =>
        `the copies of “${spoken(card)}” in the ${deck} deck are ${copies}`,
      { range: [6, 20] },
    ),
    field(
      'decks.*.*.cash',
      'attributes',
      (sum, _deck, card = '') => `the card “${spoken(card)}” pays ${sum}`,
      { range: [-500, 500] },
    ),
    field('dice.count', 'objects', (count) => `the number of dice is ${count}`),
    field('rents.all', 'environments', (factor) => `all rents are multiplied by ${factor}`),
    field(
      'rents.wholeSet',
      'relations',
      (factor) => `a whole set multiplies bare rents by ${factor}`,
    ),
    field(
      'bank.loan',
      'interactions',
      (share) => `a mortgage pays a share of ${share} of the price`,
    ),
    field('bank.interest', 'interactions', (share) => `the interest on a mortgage is ${share}`, {
      range: [0.3, 2],
    }),
    field('bank.houses', 'environments', (count) => `the bank has ${count} houses`),
    field('rivals.reserve', 'agents', (sum) => `the other players keep ${sum} in hand`),
    field(
      'rivals.ask',
      'agents',
      (share) => `the other players value a deed at ${share} of its price`,
    ),
    field('goal.share', 'goals', (share) => `a win takes a share of ${share}`, {
      range: [0.6, 0.95],
    }),
    field('limits.turns', 'goals', (turns) => `a game lasts ${turns} turns`, { range: [40, 160] }),
    field('layout.cash', 'attributes', (sum) => `each player starts with ${sum}`),
    field('layout.players', 'agents', (count) => `there are ${count} players`),
    field(
      'layout.track.{thing}.width',
      'representations',
      (width, square) => `the positions that ${titleOf(square)} covers are ${width}`,
      { range: [3, 8] },
    ),
    field(
      'layout.track.{thing}.order',
      'representations',
      (order, square) => `${titleOf(square)} lies at position ${order}`,
      { range: [1, 39] },
    ),
    field<string>(
      'senses.rename.{thing}',
      'representations',
      (name, square) => `${titleOf(square)} is now called ${titleOf(name)}`,
    ),
  ],
  inventions: [
    (draw) => {
      const [name, tax] = [draw.fresh(), draw.pick([-200, -100, 100, 200, 400])];
      return {
        name,
        title: `A new square, ${titleOf(name)}, ${tax > 0 ? 'takes' : 'pays'} ${Math.abs(tax)}`,
        level: 'objects',
        rules: {
          squares: { [name]: { kind: 'tax', tax } },
          layout: { track: { [name]: { order: draw.dice.between(0, 38) + 0.5 } } },
        },
      };
    },
  ],
  deeds: Object.entries({
    buy: 'buying',
    bid: 'bidding',
    build: 'building',
    offer: 'offering a trade',
    mortgage: 'mortgaging',
  }).map(([verb, text]) => () => ({ verb, text })),
  conditions: CONDITIONS.map((it) => () => it),
  effects: [
    (draw, sum = draw.pick([-100, -50, -20, 20, 50, 100])) => ({
      do: `(${sum < 0 ? 'decrease' : 'increase'} (cash ?player) ${Math.abs(sum)})`,
      text: `the player ${sum < 0 ? 'loses' : 'gains'} ${Math.abs(sum)}`,
    }),
    (draw, share = draw.pick([0.05, 0.1, 0.2])) => ({
      do: `(scale-up (cash ?player) ${1 - share})`,
      text: `the player loses ${percent(share)} of its cash`,
    }),
    () => ({ do: '(jail ?player)', text: 'the player goes to jail' }),
  ],
  moments: Object.entries(MOMENTS).map(([on, text]) => () => ({ on, text })),
  periods: [3, 20],
  transformations: [
    {
      id: 'add-proviso',
      weight: 2,
      draft(draw: Drawing) {
        const [[on, text], proviso, isNeeded] = [
          draw.pick(Object.entries(PREVENTABLE)),
          draw.pick(CONDITIONS),
          draw.dice.chance(0.5),
        ];
        return {
          title: `${text} ${isNeeded ? 'only' : 'except'} while ${proviso.text}`,
          level: proviso.level ?? 'interactions',
          rules: {
            events: {
              [`${on}-proviso`]: {
                on,
                if: isNeeded ? `(not ${proviso.if})` : (proviso.if ?? ''),
                forbid: true,
              },
            },
          },
        };
      },
    },
    {
      id: 'change-dice',
      weight: 0.5,
      draft(draw: Drawing) {
        const [sides, lucky] = [draw.pick([3, 4, 6, 8, 12]), draw.dice.between(0, 3)];
        const weights = Array.from({ length: sides }, (_, index) =>
          index + 1 === lucky ? sides : 1,
        );
        return {
          title: `The dice have ${sides} sides${lucky > 0 ? `, and favour the ${lucky}` : ''}`,
          level: 'objects',
          rules: { dice: { weights } },
        };
      },
    },
  ],
};
