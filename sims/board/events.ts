/** The words in which `events` rules speak of the board game, and what they mean. */
import { clamp } from '../../engine/base/numbers.ts';
import type { Binding } from '../../engine/pddl/evaluate.ts';
import type { Call } from '../../engine/pddl/syntax.ts';
import { changeable, term, type Vocabulary } from '../../engine/rules/vocabulary.ts';
import type { EventStage } from '../../engine/world/world.ts';
import type { BoardAction } from './actions.ts';
import { costOf } from './estate.ts';
import { imprison, pipsOf } from './journey.ts';
import type { Lot, Player } from './pieces.ts';
import { HOTEL, MAX_CASH } from './rulebook.ts';
import type { Play } from './state.ts';
import { countIn, type Table } from './table.ts';

const preventable = (parameters: string, meaning: string): Vocabulary['worldEvents'][string] => ({
  ...term(parameters, meaning),
  preventable: true,
});

export const VOCABULARY: Vocabulary = {
  types: {
    player: 'a player who is not bankrupt, from player-0 on',
    square: 'a square of the board',
  },
  actionVariables: {
    '?player': 'you: the seat that the agent or the person has',
    '?square': 'the square that the action is about, or else the one last landed on',
  },
  predicates: {
    jailed: term('?player', '?player is in jail'),
    'last-bidder': term('?player', '?player made the last bid of the latest auction'),
    'has-set': term('?player', '?player owns a whole set of streets'),
    richest: term('?player', '?player has the most cash'),
    owns: term('?player ?square', '?player owns ?square'),
    street: term('?square', '?square is a street'),
    'whole-set': term('?square', 'the set of ?square has one owner'),
    'in-set': term('?square ?set', '?square belongs to ?set'),
    doubles: term('', 'the dice show the same'),
  },
  quantities: {
    cash: changeable('?player', 'the cash of ?player', 'nearest'),
    position: changeable('?player', 'the position of ?player', 'nearest'),
    houses: changeable('?square', 'the number of houses on ?square', 'nearest'),
    deeds: term('?player', 'the number of deeds of ?player'),
    price: term('?square', 'the price of ?square'),
    roll: term('', 'the roll'),
  },
  verbs: {
    jail: term('?player', '?player goes to jail'),
    'sell-off': term('?square', '?square is sold to the bank'),
    confiscate: term('?square', '?square goes back to the bank, unpaid'),
  },
  worldEvents: {
    move: preventable('?player', '?player has rolled and is about to move'),
    lap: preventable('?player', '?player is due the salary for a lap'),
    landed: term('?player ?square', '?player lands on ?square'),
    'tax-due': preventable('?player ?square', '?player is about to pay the tax of ?square'),
    'rent-due': preventable(
      '?player ?owner ?square',
      '?player is about to pay rent to ?owner of ?square',
    ),
    'rent-paid': term('?player ?owner ?square', '?player has paid rent to ?owner of ?square'),
    'card-drawn': preventable('?player ?card', '?card that ?player drew is about to take effect'),
    arrest: preventable('?player', '?player is about to be jailed'),
    bought: term('?player ?square', '?player has bought ?square'),
    built: term('?player ?square', '?player has built on ?square'),
    'deed-traded': preventable(
      '?player ?partner ?square',
      '?player is about to get ?square from ?partner in a trade',
    ),
    'cash-traded': preventable(
      '?player ?partner',
      '?player is about to get cash from ?partner in a trade',
    ),
    income: preventable('?player', '?player is about to be paid'),
    'turn-ended': term('?player', 'the turn of ?player ends'),
  },
};

export class BoardStage implements EventStage<BoardAction> {
  /** A game gets a new table when its rules change. */
  constructor(
    private readonly tableNow: () => Table,
    private readonly seat: number,
  ) {}

  get player(): string {
    return this.tableNow().player(this.seat).id;
  }

  bindingFor(action: BoardAction): Binding {
    const table = this.tableNow();
    return {
      '?player': this.player,
      '?square': 'square' in action ? action.square : table.landing.name,
    };
  }

  bindingOf(play: Play): Binding {
    const square = 'square' in play ? this.tableNow().lots[play.square]?.name : undefined;
    return this.bindingFor(square === undefined ? { verb: 'pass' } : { verb: 'sell', square });
  }

  objectsOf(types: readonly string[]): string[] {
    const { players, lots } = this.tableNow();
    return [
      ...(types.includes('player')
        ? players.filter((it) => !it.isBankrupt).map(({ id }) => id)
        : []),
      ...(types.includes('square') ? lots.map(({ name }) => name) : []),
    ];
  }

  holds({ name, args: [first, second] }: Call): boolean {
    const table = this.tableNow();
    if (name === 'doubles')
      return table.dice.length > 1 && table.dice.every((it) => it === table.dice[0]);
    const player = this.playerCalled(first);
    if (player) {
      if (name === 'richest') return table.players.every(({ cash }) => cash <= player.cash);
      if (name === 'owns') return this.lot(second)?.owner === player;
      if (name === 'has-set') return player.wholeSets.length > 0;
      return name === 'jailed'
        ? player.isJailed
        : name === 'last-bidder' && table.bidder === player;
    }
    const lot = this.lot(first);
    if (name === 'whole-set')
      return lot?.owner !== undefined && countIn(lot.set, lot.owner) === lot.set.lots.length;
    return name === 'street'
      ? lot?.kind === 'street'
      : name === 'in-set' && lot !== undefined && lot.setName === second;
  }

  valueOf({ name, args: [id] }: Call): number {
    const table = this.tableNow();
    if (name === 'roll') return pipsOf(table);
    if (name === 'houses' || name === 'price') return this.lot(id)?.[name] ?? NaN;
    const player = this.playerCalled(id);
    if (!player) return NaN;
    return name === 'deeds' ? player.deeds.length : name === 'cash' ? player.cash : player.at;
  }

  /** Cash that a rule gives or takes does not pass through the bank. */
  setValue({ name, args: [id] }: Call, value: number): void {
    const table = this.tableNow();
    const [player, whole, { length }] = [this.playerCalled(id), Math.round(value), table.track];
    if (player && name === 'cash') player.cash = clamp(whole, -MAX_CASH, MAX_CASH) | 0;
    else if (player && name === 'position') player.at = (((whole % length) + length) % length) | 0;
    const lot = name === 'houses' ? this.lot(id) : undefined;
    if (!lot?.owner || lot.kind !== 'street' || lot.isMortgaged) return;
    table.setHouses(lot, clamp(whole, 0, HOTEL) | 0);
  }

  perform({ name, args: [id] }: Call): void {
    const table = this.tableNow();
    const [player, lot] = [this.playerCalled(id), this.lot(id)];
    if (name === 'jail') return void (player && imprison(table, player));
    if (!lot?.owner) return;
    if (name === 'sell-off' && !lot.isMortgaged) {
      const buildings = Math.round(table.rules.bank.buyBack * lot.houses * lot.housePrice);
      table.transfer(undefined, lot.owner, buildings - costOf(table, 'sell', lot));
    }
    table.convey(lot, undefined);
  }

  /** Its world events are announced as they happen. */
  takeEvents(): readonly Call[] {
    return [];
  }

  private playerCalled(id: string | undefined): Player | undefined {
    return this.tableNow().players.find((it) => it.id === id && !it.isBankrupt);
  }

  private lot(name: string | undefined): Lot | undefined {
    return this.tableNow().lots.find((it) => it.name === name);
  }
}
