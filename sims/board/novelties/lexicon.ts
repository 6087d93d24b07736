/** How the studio makes novelties for the board game. */
import { field, type Draw, type Lexicon, type Phrase } from '../../../engine/studio/lexicon.ts';
import { hasDeed, type BoardRules, type Kind } from '../rulebook.ts';

type Drawing = Draw<BoardRules>;

/** "The player" is whichever one the rule is about. */
const CONDITIONS: readonly Phrase[] = [
  { if: '(jailed ?player)' },
  { if: '(has-set ?player)' },
  { if: '(richest ?player)', level: 'relations' },
  { if: '(last-bidder ?player)', level: 'relations' },
  { if: '(doubles)' },
];
const PREVENTABLE = [
  'move',
  'lap',
  'rent-due',
  'tax-due',
  'card-drawn',
  'deed-traded',
  'cash-traded',
];
const MOMENTS = ['lap', 'rent-paid', 'card-drawn', 'bought', 'built', 'arrest', 'turn-ended'];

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
    field('salary', 'attributes', { range: [-300, 800] }),
    field('fine', 'attributes'),
    field('squares.{thing}.price', 'attributes'),
    field('squares.{street}.house', 'attributes'),
    field('squares.{street}.rent.bare', 'attributes', { range: [50, 400] }),
    field('squares.{street}.set', 'relations', { sort: 'set' }),
    field('squares.{tax}.tax', 'attributes'),
    field('decks.*.*.copies', 'objects', { range: [6, 20] }),
    field('decks.*.*.cash', 'attributes', { range: [-500, 500] }),
    field('dice.count', 'objects'),
    field('rents.all', 'environments'),
    field('rents.wholeSet', 'relations'),
    field('bank.loan', 'interactions'),
    field('bank.interest', 'interactions', {
      range: [0.3, 2],
    }),
    field('bank.houses', 'environments'),
    field('rivals.reserve', 'agents'),
    field('rivals.ask', 'agents'),
    field('goal.share', 'goals', {
      range: [0.6, 0.95],
    }),
    field('limits.turns', 'goals', { range: [40, 160] }),
    field('layout.cash', 'attributes'),
    field('layout.players', 'agents'),
    field('layout.track.{thing}.width', 'representations', { range: [3, 8] }),
    field('layout.track.{thing}.order', 'representations', { range: [1, 39] }),
    field('senses.rename.{thing}', 'representations'),
  ],
  inventions: [
    (draw) => {
      const [name, tax] = [draw.fresh(), draw.pick([-200, -100, 100, 200, 400])];
      return {
        name,
        level: 'objects',
        rules: {
          squares: { [name]: { kind: 'tax', tax } },
          layout: { track: { [name]: { order: draw.dice.between(0, 38) + 0.5 } } },
        },
      };
    },
  ],
  deeds: ['buy', 'bid', 'build', 'offer', 'mortgage'].map((verb) => () => ({ verb })),
  conditions: CONDITIONS.map((it) => () => it),
  effects: [
    (draw, sum = draw.pick([-100, -50, -20, 20, 50, 100])) => ({
      do: `(${sum < 0 ? 'decrease' : 'increase'} (cash ?player) ${Math.abs(sum)})`,
    }),
    (draw, share = draw.pick([0.05, 0.1, 0.2])) => ({
      do: `(scale-up (cash ?player) ${1 - share})`,
    }),
    () => ({ do: '(jail ?player)' }),
  ],
  moments: MOMENTS.map((on) => () => ({ on })),
  essentials: [() => ({ verb: 'buy' }), () => ({ verb: 'build' })],
  spares: [() => ({ verb: 'mortgage' }), () => ({ verb: 'redeem' })],
  misorders: [
    () => ({
      verb: 'buy',
      if: '(exists (?other - square) (and (owns ?player ?other) (> (price ?other) (price ?square))))',
    }),
  ],
  misplacements: [
    (draw) => ({ verb: 'build', if: `(>= (position ?player) ${draw.pick([10, 20])})` }),
  ],
  formulas: [
    (draw) => ({ do: `(decrease (cash ?player) (* ${draw.pick([10, 30])} (deeds ?player)))` }),
  ],
  goals: [
    (draw) => ({
      if: `(exists (?me - player) (and (you ?me) (>= (deeds ?me) ${draw.pick([8, 12])})))`,
    }),
  ],
  periods: [3, 20],
  transformations: [
    {
      id: 'add-proviso',
      weight: 2,
      draft(draw: Drawing) {
        const [on, proviso, isNeeded] = [
          draw.pick(PREVENTABLE),
          draw.pick(CONDITIONS),
          draw.dice.chance(0.5),
        ];
        return {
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
          level: 'objects',
          rules: { dice: { weights } },
        };
      },
    },
  ],
};
