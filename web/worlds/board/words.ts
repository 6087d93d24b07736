import { capitalise, wholeNumber } from '../../../engine/base/text.ts';
import type { BoardPicture } from '../../../sims/board/observation.ts';
import type { Played, Position } from '../../../sims/board/state.ts';
import {
  playInWords,
  rivalName,
  titleOf,
  tradeInWords,
  type Setting,
} from '../../../sims/board/wording.ts';
import { Ring } from './ring.ts';

/** 0 for the player, and then from its left on. */
export const rankOf = (seat: number, { you, cash }: BoardPicture): number =>
  (seat - you + cash.length) % cash.length;

export const nameOf = (seat: number, { you, cash }: BoardPicture): string =>
  seat === you ? 'Robot' : rivalName(seat, you, cash.length);

export function settingOf(position: Position, picture: BoardPicture): Setting {
  const { phase, jailed, actor, at, current } = position;
  const { squares } = picture;
  const landing = new Ring(squares).track[at[current] ?? 0] ?? 0;
  return {
    phase,
    isJailed: jailed[actor] ?? false,
    squares,
    landing,
    nameOf: (seat) => nameOf(seat, picture),
  };
}

/** Undefined for a play that is not worth a line. */
export function newsOf(
  { by, play, ok, changes }: Played,
  before: Position,
  picture: BoardPicture,
): string | undefined {
  if (
    play.verb === 'pass' &&
    (before.phase === 'between' || (before.phase === 'turn' && !before.jailed[by]))
  )
    return undefined;
  const moved =
    play.verb === 'roll' && changes.at
      ? `, to ${titleOf(picture.squares[new Ring(picture.squares).track[changes.at[by] ?? 0] ?? 0]?.name)}`
      : '';
  return `${nameOf(by, picture)}: ${playInWords(play, settingOf(before, picture))}${moved}${ok ? '' : ' (failed)'}`;
}

/** What the player is being asked. */
export function questionOf(picture: BoardPicture): string {
  const { phase, squares, bid, bidder, trade, current, cash, you, jailed } = picture;
  const square = squares[settingOf(picture, picture).landing];
  const deed = `${titleOf(square?.name)}, priced at ${wholeNumber(square?.price ?? 0)},`;
  switch (phase) {
    case 'between':
      return `${nameOf(current, picture)} is about to roll. You may build first.`;
    case 'turn':
      return jailed[you] ? 'You are in jail.' : 'It is your turn.';
    case 'buy':
      return `${deed} is for sale.`;
    case 'bid':
      return `${deed} is at auction. ${bid > 0 ? `${nameOf(bidder, picture)} bids ${wholeNumber(bid)}.` : 'Nobody has bid.'}`;
    case 'answer':
      return trade ? `${nameOf(current, picture)} offers you ${tradeInWords(trade, squares)}.` : '';
    case 'debt':
      return capitalise(
        `you are ${wholeNumber(-(cash[you] ?? 0))} in debt. Raise it, or go bankrupt.`,
      );
    default:
      return 'The game is over.';
  }
}
