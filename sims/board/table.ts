import type { Herald } from '../../engine/world/world.ts';
import {
  decksOf,
  lotsOf,
  NO_PARDONS,
  Player,
  type Deck,
  type DeedSet,
  type Lot,
} from './pieces.ts';
import { HOTEL, MAX_CASH, type BoardRules } from './rulebook.ts';
import { NOBODY, type Phase, type Position, type Trade } from './state.ts';

/** A deed that someone else needs to complete a set of streets. */
export interface Want {
  readonly lot: Lot;
  readonly by: Player;
}

/** A game under way, with the means to move money and deeds. The game runs on it, and so does an agent's imagination. */
export class Table {
  readonly players: readonly Player[];
  readonly lots: readonly Lot[];
  /** By position. */
  readonly track: readonly Lot[];
  readonly decks: ReadonlyMap<string, Deck>;
  /** Each face as often as its weight. */
  readonly faces: readonly number[];
  herald: Herald | undefined = undefined;

  turn = 0;
  current: Player;
  actor: Player;
  phase: Phase = 'turn';
  used = 0;
  offers = 0;
  bank: number;
  dice: readonly number[] = [];
  bid = 0;
  bidder: Player | undefined = undefined;
  trade: Trade | null = null;

  // These follow from the deeds.
  wants: Want[] = [];
  houses = 0;
  hotels = 0;
  private readonly streetSets: readonly DeedSet[];

  constructor(readonly rules: BoardRules) {
    const { layout, dice } = rules;
    this.players = Array.from({ length: layout.players }, (_, seat) => new Player(seat));
    for (const player of this.players) player.cash = layout.cash;
    this.current = this.actor = this.player(0);
    this.bank = layout.bank;
    this.lots = lotsOf(rules);
    this.track = this.lots.flatMap((lot) => Array<Lot>(lot.width).fill(lot));
    this.streetSets = [...new Set(this.lots.map(({ set }) => set))].filter(
      ({ isOfStreets }) => isOfStreets,
    );
    this.decks = decksOf(rules);
    this.faces = dice.weights.flatMap((weight, index) => Array<number>(weight).fill(index + 1));
  }

  player(seat: number): Player {
    return this.players[seat % this.players.length] as Player;
  }

  /** The square on which the player whose turn it is stands. */
  get landing(): Lot {
    return this.track[this.current.at] as Lot;
  }

  /** Undefined stands for the bank. A sum below 0 goes the other way. A player pays even into debt. */
  transfer(from: Player | undefined, to: Player | undefined, sum: number): void {
    if (sum < 0) return this.transfer(to, from, -sum);
    if (sum === 0 || (!from && this.bank < sum)) return;
    if (to && this.herald?.announce('income', to.id) === false) return;
    if (from) from.cash = Math.max(-MAX_CASH, from.cash - sum);
    else this.bank -= sum;
    if (to) to.cash += sum;
    else this.bank += sum;
  }

  /** Handed to the bank, a deed loses its buildings and its mortgage. */
  convey(lot: Lot, to: Player | undefined): void {
    const { owner, isMortgaged } = lot;
    if (!to) this.setHouses(lot, 0);
    this.setMortgaged(lot, false);
    if (owner) owner.deeds.splice(owner.deeds.indexOf(lot), 1);
    lot.owner = to;
    if (to) {
      const after = to.deeds.findIndex(({ index }) => index > lot.index);
      to.deeds.splice(after < 0 ? to.deeds.length : after, 0, lot);
      this.setMortgaged(lot, isMortgaged);
    }
    if (lot.set.isOfStreets) this.surveySets();
  }

  setHouses(lot: Lot, houses: number): void {
    this.hotels += Number(houses === HOTEL) - Number(lot.houses === HOTEL);
    this.houses += (houses % HOTEL) - (lot.houses % HOTEL);
    lot.houses = houses;
  }

  setMortgaged(lot: Lot, isMortgaged: boolean): void {
    if (lot.owner) lot.owner.mortgages += Number(isMortgaged) - Number(lot.isMortgaged);
    lot.isMortgaged = isMortgaged;
  }

  /** Cash, deeds less their loans, and buildings, all at list price. */
  worthOf(player: Player): number {
    let worth = player.cash;
    for (const lot of player.deeds)
      worth += lot.price + lot.houses * lot.housePrice - (lot.isMortgaged ? this.loanOn(lot) : 0);
    return player.isBankrupt ? 0 : Math.max(0, worth);
  }

  shareOf(player: Player): number {
    let all = 0;
    for (const it of this.players) all += this.worthOf(it);
    return all > 0 ? this.worthOf(player) / all : 0;
  }

  loanOn({ price }: Lot): number {
    return Math.round(price * this.rules.bank.loan);
  }

  save(): Position {
    const { players, lots } = this;
    return {
      turn: this.turn,
      current: this.current.seat,
      actor: this.actor.seat,
      phase: this.phase,
      used: this.used,
      offers: this.offers,
      bank: this.bank,
      dice: this.dice,
      bid: this.bid,
      bidder: this.bidder?.seat ?? NOBODY,
      trade: this.trade,
      cash: players.map((it) => it.cash),
      at: players.map((it) => it.at),
      jailed: players.map((it) => it.isJailed),
      bankrupt: players.map((it) => it.isBankrupt),
      bidding: players.map((it) => it.isBidding),
      pardons: players.map((it) => it.pardons),
      owners: lots.map((it) => it.owner?.seat ?? NOBODY),
      houses: lots.map((it) => it.houses),
      mortgaged: lots.map((it) => it.isMortgaged),
    };
  }

  load(position: Position): this {
    const { players } = this;
    const seated = (seat = NOBODY): Player | undefined =>
      seat === NOBODY ? undefined : players[seat];
    this.turn = position.turn;
    this.current = this.player(position.current);
    this.actor = this.player(position.actor);
    this.phase = position.phase;
    this.used = position.used;
    this.offers = position.offers;
    this.bank = position.bank;
    this.dice = position.dice;
    this.bid = position.bid;
    this.bidder = seated(position.bidder);
    this.trade = position.trade;
    for (const player of players) {
      const { seat } = player;
      player.cash = position.cash[seat] ?? 0;
      player.at = (position.at[seat] ?? 0) % this.track.length;
      player.isJailed = position.jailed[seat] ?? false;
      player.isBankrupt = position.bankrupt[seat] ?? true;
      player.isBidding = position.bidding[seat] ?? false;
      player.deeds = [];
      player.mortgages = 0;
      player.pardons = position.pardons[seat] ?? NO_PARDONS;
    }
    for (const lot of this.lots) {
      lot.owner = seated(position.owners[lot.index]);
      lot.owner?.deeds.push(lot);
      lot.isMortgaged = false;
      this.setMortgaged(lot, position.mortgaged[lot.index] ?? false);
      this.setHouses(lot, position.houses[lot.index] ?? 0);
    }
    this.surveySets();
    return this;
  }

  private surveySets(): void {
    this.wants = [];
    for (const player of this.players) if (player.wholeSets.length > 0) player.wholeSets = [];
    for (const set of this.streetSets) {
      const { lots } = set;
      const first = (lots[0] as Lot).owner;
      const count = first ? countIn(set, first) : 0;
      if (first && count === lots.length) first.wholeSets.push(set);
      else if (first) {
        if (count === lots.length - 1) this.want(set, first);
        const second = (lots[1] as Lot).owner;
        if (second && second !== first && countIn(set, second) === lots.length - 1)
          this.want(set, second);
      }
    }
  }

  private want({ lots }: DeedSet, by: Player): void {
    for (const lot of lots) if (lot.owner && lot.owner !== by) this.wants.push({ lot, by });
  }
}

export function countIn({ lots }: DeedSet, player: Player): number {
  let count = 0;
  for (const { owner } of lots) if (owner === player) count++;
  return count;
}
