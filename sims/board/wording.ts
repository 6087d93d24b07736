/** The board game in plain words, for the journal and the page. */
import { capitalise, listInWords, spoken, wholeNumber } from '../../engine/base/text.ts';
import type { Phase, Play, Trade } from './state.ts';

const RIVALS = ['Crab', 'Gull', 'Seal', 'Otter', 'Heron', 'Whelk', 'Puffin'];

type Names = readonly { readonly name: string }[];

/** The others are named from the player's left on. */
export function rivalName(seat: number, you: number, players: number): string {
  return RIVALS[(seat - you - 1 + players) % players] ?? 'Someone';
}

/** "Eel Alley" */
export const titleOf = (name = '?'): string => spoken(name).split(' ').map(capitalise).join(' ');

const PASSES: Partial<Record<Phase, string>> = {
  turn: 'roll the dice',
  buy: 'leave it to the auction',
  bid: 'drop out',
  answer: 'refuse the trade',
  debt: 'go bankrupt',
};

/** "Eel Alley and 50 for Bait Row", as its proposer sees it. */
export function tradeInWords({ give, take, cash }: Trade, squares: Names): string {
  const side = (deeds: readonly number[], coins: number): string =>
    listInWords([
      ...deeds.map((it) => titleOf(squares[it]?.name)),
      ...(coins > 0 ? [wholeNumber(coins)] : []),
    ]) || 'nothing';
  return `${side(give, cash)} for ${side(take, -cash)}`;
}

export interface Setting {
  readonly phase: Phase;
  readonly isJailed: boolean;
  readonly squares: Names;
  /** The index of the square last landed on. */
  readonly landing: number;
  nameOf(seat: number): string;
}

/** "buy Eel Alley" */
export function playInWords(play: Play, setting: Setting): string {
  const { phase, squares } = setting;
  const here = titleOf(squares['square' in play ? play.square : setting.landing]?.name);
  switch (play.verb) {
    case 'pass':
      return phase === 'turn' && setting.isJailed
        ? 'sit out the turn in jail'
        : (PASSES[phase] ?? 'wait');
    case 'bid':
      return `bid ${wholeNumber(play.amount)} for ${here}`;
    case 'offer':
      return `offer ${setting.nameOf(play.trade.to)} ${tradeInWords(play.trade, squares)}`;
    case 'accept':
      return 'accept the trade';
    case 'pay-fine':
      return 'pay the fine';
    case 'use-pardon':
      return 'use a pardon';
    case 'build':
      return `build on ${here}`;
    case 'demolish':
      return `sell a building on ${here}`;
    case 'redeem':
      return `lift the mortgage on ${here}`;
    case 'roll':
      return `roll ${listInWords(play.dice.map(String))}`;
    case 'draw':
      return `draw “${spoken(play.card ?? 'nothing')}”`;
    default:
      return `${play.verb} ${here}`;
  }
}
