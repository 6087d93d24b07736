/** The numbers of the rulebook that may have had a part in a play. */
import { own } from '../../../engine/base/json.ts';
import { spoken, wholeNumber } from '../../../engine/base/text.ts';
import type { Dial } from '../../../engine/induction/simulator.ts';
import type { Lot } from '../pieces.ts';
import { HOTEL, STAGES, type BoardRules } from '../rulebook.ts';
import { countIn } from '../table.ts';
import { titleOf } from '../wording.ts';
import { tableAt, type Episode } from './episodes.ts';

const MOST = 100_000;

const coins = (path: string[], low: number, claim: (sum: string) => string): Dial => ({
  path,
  range: [low, MOST],
  claim: (it) => claim(wholeNumber(it)),
});
/** `sign` is 1 where a number above 0 is a gain. */
const payment = (path: string[], subject: string, sign: number): Dial => ({
  path,
  range: [-MOST, MOST],
  claim: (it) => `${subject} ${sign * it < 0 ? 'costs' : 'pays'} ${wholeNumber(Math.abs(it))}.`,
});
const factor = (path: string[], claim: (percent: string) => string): Dial => ({
  path,
  range: [0, 20],
  isReal: true,
  claim: (it) => claim(`${Math.round(100 * it)}%`),
});

export function dialsFor({ before, changes, play, by }: Episode, rules: BoardRules): Dial[] {
  const table = tableAt(before, rules);
  switch (play.verb) {
    case 'roll':
    case 'draw': {
      const { deck } = table.landing;
      const card =
        play.verb === 'draw' && play.card !== null && own(own(rules.decks, deck) ?? {}, play.card)
          ? play.card
          : undefined;
      const lot = table.track[(changes.at ?? before.at)[by] ?? 0] ?? table.landing;
      return [
        payment(['salary'], 'A lap', 1),
        ...squareDials(lot),
        ...(card === undefined ? [] : cardDials(deck, card)),
      ];
    }
    case 'pay-fine':
      return [coins(['fine'], 0, (it) => `The fine is ${it}.`)];
    case 'mortgage':
    case 'redeem':
      return [
        factor(['bank', 'interest'], (it) => `Lifting a mortgage costs ${it} on top of the loan.`),
        factor(['bank', 'loan'], (it) => `A mortgage pays ${it} of the price.`),
      ];
    default:
      return [factor(['bank', 'buyBack'], (it) => `The bank buys back at ${it} of the price.`)];
  }
}

function squareDials({ name, kind, owner, houses, set }: Lot): Dial[] {
  const tax = payment(['squares', name, 'tax'], `Landing on ${titleOf(name)}`, -1);
  if (!owner) return [tax];
  const count = Math.min(HOTEL - 1, countIn(set, owner));
  const stage = STAGES[kind === 'street' ? houses : count] ?? 'bare';
  const state =
    kind !== 'street'
      ? `${stage} of its set`
      : houses === 0
        ? 'no house'
        : houses === HOTEL
          ? 'the hotel'
          : `${stage} built`;
  return [
    tax,
    coins(
      ['squares', name, 'rent', stage],
      0,
      (it) => `With ${state}, the rent of ${titleOf(name)} is ${it}.`,
    ),
    factor(['rents', 'all'], (it) => `Every rent is ${it} of what it was.`),
    factor(['rents', 'wholeSet'], (it) => `A whole set puts a bare street's rent at ${it}.`),
  ];
}

function cardDials(deck: string, card: string): Dial[] {
  const [path, it] = [['decks', deck, card], `The card “${spoken(card)}”`];
  return [
    payment([...path, 'cash'], it, 1),
    coins([...path, 'each'], -MOST, (sum) => `${it} takes ${sum} from each other player.`),
    coins([...path, 'perHouse'], 0, (sum) => `${it} costs ${sum} for each house.`),
    coins([...path, 'perHotel'], 0, (sum) => `${it} costs ${sum} for each hotel.`),
  ];
}
