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

/** Each play since the last picture, with the positions round it. One that is not worth a line has no `news`. */
export function reportOf(
  earlier: Position,
  picture: BoardPicture,
): { played: Played; before: Position; after: Position; news?: string }[] {
  let after = earlier;
  return picture.plays.map((played) => {
    const before = after;
    after = { ...before, ...played.changes };
    return { played, before, after, news: newsOf(played, before, after, picture) };
  });
}

function newsOf(
  { by, play, ok }: Played,
  before: Position,
  after: Position,
  picture: BoardPicture,
): string | undefined {
  const payments = after.cash.flatMap((sum, seat) => {
    const gain = sum - (before.cash[seat] ?? 0);
    return gain === 0
      ? []
      : `${seat === by ? '' : `${nameOf(seat, picture)} `}${gain > 0 ? '+' : '−'}${wholeNumber(Math.abs(gain))}`;
  });
  const isIdle = before.phase === 'between' || (before.phase === 'turn' && !before.jailed[by]);
  if (play.verb === 'pass' && isIdle && payments.length === 0) return undefined;
  const square = picture.squares[new Ring(picture.squares).track[after.at[by] ?? 0] ?? 0];
  const moved = after.at[by] === before.at[by] ? '' : `, to ${titleOf(square?.name)}`;
  const notes = ok ? payments : ['failed'];
  return `${nameOf(by, picture)}: ${playInWords(play, settingOf(before, picture))}${moved}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

/** What the player is being asked. */
export function questionOf(picture: BoardPicture): string {
  const { phase, squares, bid, bidder, trade, current, cash, you, jailed } = picture;
  const square = squares[settingOf(picture, picture).landing];
  const deed = `${titleOf(square?.name)}, priced at ${wholeNumber(square?.price ?? 0)},`;
  switch (picture.choices.length > 0 ? phase : 'over') {
    case 'between':
      return `${nameOf(current, picture)} is about to roll.${picture.choices.some(({ cost }) => cost > 0) ? ' You may invest first.' : ''}`;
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
