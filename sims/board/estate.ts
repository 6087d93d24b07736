/** What a player can do with deeds: build, borrow, sell and trade. */
import type { Cause, EstateVerb } from './actions.ts';
import type { Lot, Player } from './pieces.ts';
import { HOTEL } from './rulebook.ts';
import type { Trade } from './state.ts';
import type { Table } from './table.ts';

function isBuiltUp({ set }: Lot): boolean {
  for (const { houses } of set.lots) if (houses > 0) return true;
  return false;
}

export function isFree(lot: Lot): boolean {
  return !lot.isMortgaged && !isBuiltUp(lot);
}

/** What an action costs the player; below 0 where it pays. */
export function costOf(table: Table, verb: EstateVerb, lot: Lot): number {
  const { interest, buyBack } = table.rules.bank;
  switch (verb) {
    case 'build':
      return lot.housePrice;
    case 'demolish':
      return 0 - Math.round(buyBack * lot.housePrice * (lot.houses === HOTEL ? HOTEL : 1));
    case 'mortgage':
      return 0 - table.loanOn(lot);
    case 'redeem':
      return Math.round(table.loanOn(lot) * (1 + interest));
    case 'sell':
      return 0 - Math.round(buyBack * lot.price);
  }
}

/** Why the player cannot do it, if so. */
export function hindranceTo(
  table: Table,
  player: Player,
  verb: EstateVerb,
  lot: Lot,
): Cause | undefined {
  if (lot.owner !== player || !isAllowed(table, verb, lot)) return 'not-allowed';
  const cost = costOf(table, verb, lot);
  return (cost > 0 ? cost > player.cash : -cost > table.bank) ? 'no-cash' : undefined;
}

function isAllowed(
  { houses, hotels, rules: { bank } }: Table,
  verb: EstateVerb,
  lot: Lot,
): boolean {
  switch (verb) {
    case 'build':
      if (!lot.set.isOfStreets || lot.houses === HOTEL) return false;
      for (const it of lot.set.lots)
        if (it.owner !== lot.owner || it.isMortgaged || it.houses < lot.houses) return false;
      return lot.houses === HOTEL - 1 ? hotels < bank.hotels : houses < bank.houses;
    case 'demolish':
      return (
        lot.houses > 0 &&
        lot.set.lots.every((it) => it.owner !== lot.owner || it.houses <= lot.houses)
      );
    case 'redeem':
      return lot.isMortgaged;
    default:
      return isFree(lot);
  }
}

/** A hotel that is sold leaves its street bare. */
export function manage(
  table: Table,
  player: Player,
  verb: EstateVerb,
  lot: Lot,
): Cause | undefined {
  const cause = hindranceTo(table, player, verb, lot);
  if (cause) return cause;
  table.transfer(player, undefined, costOf(table, verb, lot));
  // A rule on the payment may have taken the deed away.
  if (lot.owner !== player) return undefined;
  if (verb === 'sell') table.convey(lot, undefined);
  else if (verb === 'build') table.setHouses(lot, lot.houses + 1);
  else if (verb === 'demolish') table.setHouses(lot, Math.max(0, (lot.houses % HOTEL) - 1));
  else table.setMortgaged(lot, verb === 'mortgage');
  if (verb === 'build') table.herald?.announce('built', player.id, lot.name);
  return undefined;
}

/** Whether the player could build anything, or lift any mortgage. */
export function canInvest(table: Table, player: Player): boolean {
  for (const { lots } of player.wholeSets)
    for (const lot of lots)
      if (lot.housePrice <= Math.max(0, player.cash) && !hindranceTo(table, player, 'build', lot))
        return true;
  if (player.mortgages > 0)
    for (const lot of player.deeds)
      if (lot.isMortgaged && !hindranceTo(table, player, 'redeem', lot)) return true;
  return false;
}

/** Why the player whose turn it is cannot make this trade, if so. */
export function hindranceToTrade(table: Table, { to, give, take, cash }: Trade): Cause | undefined {
  const { current, lots } = table;
  const partner = table.players[to];
  if (!partner || partner === current || partner.isBankrupt || give.length + take.length === 0)
    return 'not-allowed';
  const owns = (player: Player, squares: readonly number[]): boolean =>
    squares.every(
      (it, index) =>
        lots[it]?.owner === player && isFree(lots[it]) && squares.indexOf(it) === index,
    );
  if (!owns(current, give) || !owns(partner, take)) return 'not-allowed';
  return Math.abs(cash) > Math.max(0, (cash > 0 ? current : partner).cash) ? 'no-cash' : undefined;
}

export function exchange(table: Table, { to, give, take, cash }: Trade): void {
  const { current, herald } = table;
  const partner = table.player(to);
  const hand = (squares: readonly number[], giver: Player, taker: Player): void => {
    for (const square of squares) {
      const lot = table.lots[square] as Lot;
      if (herald?.announce('deed-traded', taker.id, giver.id, lot.name) !== false)
        table.convey(lot, taker);
    }
  };
  hand(give, current, partner);
  hand(take, partner, current);
  const [payer, payee] = cash > 0 ? [current, partner] : [partner, current];
  if (cash !== 0 && herald?.announce('cash-traded', payee.id, payer.id) !== false)
    table.transfer(payer, payee, Math.abs(cash));
}
