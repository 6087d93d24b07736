/** The things on the table, made from a rulebook. */
import { own, sortedEntries } from '../../engine/base/json.ts';
import {
  BLANK_SQUARE,
  hasDeed,
  STAGES,
  type BoardRules,
  type CardRules,
  type Kind,
} from './rulebook.ts';

export const NO_PARDONS: readonly string[] = [];

export class Player {
  /** Its name in `events` rules. */
  readonly id: string;
  cash = 0;
  at = 0;
  isJailed = false;
  isBankrupt = false;
  isBidding = false;
  pardons = NO_PARDONS;
  // Kept in step by the table.
  deeds: Lot[] = [];
  mortgages = 0;
  wholeSets: DeedSet[] = [];

  constructor(readonly seat: number) {
    this.id = `player-${seat}`;
  }
}

export interface DeedSet {
  readonly lots: Lot[];
  /** Whether it can be built on. */
  isOfStreets: boolean;
}

/** A square in play. */
export class Lot {
  readonly kind: Kind;
  readonly price: number;
  readonly housePrice: number;
  readonly rents: readonly number[];
  readonly tax: number;
  readonly deck: string;
  readonly setName: string | undefined;
  /** A square with no deed is alone in its set. */
  set: DeedSet = { lots: [this], isOfStreets: false };
  owner: Player | undefined = undefined;
  houses = 0;
  isMortgaged = false;

  constructor(
    readonly name: string,
    readonly index: number,
    /** The first that it covers. */
    readonly position: number,
    readonly width: number,
    { squares }: BoardRules,
  ) {
    const { kind, price, house, rent, tax, deck = '', set } = own(squares, name) ?? BLANK_SQUARE;
    this.kind = kind;
    this.price = price;
    this.housePrice = house;
    this.rents = STAGES.map((it) => rent[it]);
    this.tax = tax;
    this.deck = deck;
    this.setName = hasDeed(kind) ? set : undefined;
  }
}

export function lotsOf(rules: BoardRules): Lot[] {
  let position = 0;
  const lots = sortedEntries(rules.layout.track)
    .sort(([, a], [, b]) => a.order - b.order)
    .map(
      ([name, { width }], index) => new Lot(name, index, (position += width) - width, width, rules),
    );
  const sets = new Map<string, DeedSet>();
  for (const lot of lots) {
    if (lot.setName === undefined) continue;
    lot.set = sets.get(lot.setName) ?? { lots: [], isOfStreets: true };
    lot.set.lots.push(lot);
    lot.set.isOfStreets &&= lot.kind === 'street';
    sets.set(lot.setName, lot.set);
  }
  return lots;
}

export interface Deck {
  readonly cards: ReadonlyMap<string, CardRules>;
  /** Each name as often as it has copies. */
  readonly pile: readonly string[];
}

export function decksOf({ decks }: BoardRules): Map<string, Deck> {
  return new Map(
    Object.entries(decks).map(([name, cards]) => {
      const entries = sortedEntries(cards);
      return [
        name,
        {
          cards: new Map(entries),
          pile: entries.flatMap(([card, { copies }]) => Array<string>(copies).fill(card)),
        },
      ];
    }),
  );
}
