import { own } from '../../engine/base/json.ts';
import type { Lens } from '../../engine/rules/lens.ts';
import { DEED_JOINER, NO_DEEDS, type BoardAction } from './actions.ts';
import type { Kind } from './rulebook.ts';
import type { Play, Played, Position } from './state.ts';
import type { Table } from './table.ts';

/** What is printed on the board. Rents, taxes and cards are learned only by what they do. */
export interface SeenSquare {
  readonly name: string;
  readonly kind: Kind;
  readonly width: number;
  readonly set: string | null;
  readonly colour: string | null;
  readonly price: number;
  readonly house: number;
  readonly deck: string | null;
}

export interface BoardObservation extends Position {
  /** The player's seat. */
  readonly you: number;
  /** How many actions it has taken. */
  readonly steps: number;
  readonly turnsLeft: number;
  readonly squares: readonly SeenSquare[];
  /** All that has happened since the last observation, from the player's own action on. */
  readonly plays: readonly Played[];
}

/** What a spectator is shown besides. */
export interface BoardPicture extends BoardObservation {
  /** By seat. */
  readonly worths: readonly number[];
  /** What the player could do now, bids and offers aside. A cost below 0 is a gain. */
  readonly choices: readonly { readonly action: BoardAction; readonly cost: number }[];
  readonly mayOffer: boolean;
  readonly winningShare: number;
}

/** A square that is hidden shows no name, set or price. One that is seen under the name of an earlier one is numbered. */
export function squaresOf({ lots, rules }: Table, lens: Lens): SeenSquare[] {
  const names = lots.map(({ name }) => lens.name(name));
  return lots.map(({ name, index, kind, width, setName: set, price, housePrice: house, deck }) =>
    lens.shows(name) && lens.shows(set ?? name)
      ? {
          name: lens.name(name) + (names.indexOf(lens.name(name)) < index ? `-${index}` : ''),
          kind,
          width,
          set: set === undefined ? null : lens.name(set),
          colour:
            set === undefined
              ? null
              : (lens.colour(name) ?? lens.colour(set) ?? own(rules.sets, set) ?? null),
          price,
          house,
          deck: kind === 'cards' ? lens.name(deck) : null,
        }
      : {
          name: `square-${index}`,
          kind: 'rest',
          width,
          set: null,
          colour: null,
          price: 0,
          house: 0,
          deck: null,
        },
  );
}

/** A name that no square has comes out as -1. */
export function playOf(action: BoardAction, squares: readonly { readonly name: string }[]): Play {
  const indexOf = (name: string): number => squares.findIndex((it) => it.name === name);
  const list = (names: string): number[] =>
    names === NO_DEEDS ? [] : names.split(DEED_JOINER).map(indexOf);
  if ('square' in action) return { verb: action.verb, square: indexOf(action.square) };
  if (action.verb === 'offer')
    return {
      verb: 'offer',
      trade: { to: action.to, give: list(action.give), take: list(action.take), cash: action.cash },
    };
  return action.verb === 'bid'
    ? action
    : { verb: action.verb === 'give-up' ? 'pass' : action.verb };
}

export function actionOf(play: Play, squares: readonly { readonly name: string }[]): BoardAction {
  const nameOf = (square: number): string => squares[square]?.name ?? '?';
  const list = (indices: readonly number[]): string =>
    indices.map(nameOf).join(DEED_JOINER) || NO_DEEDS;
  if ('square' in play) return { verb: play.verb, square: nameOf(play.square) };
  if (play.verb === 'offer') {
    const { to, give, take, cash } = play.trade;
    return { verb: 'offer', to, give: list(give), take: list(take), cash };
  }
  return play.verb === 'roll' || play.verb === 'draw' ? { verb: 'pass' } : play;
}
