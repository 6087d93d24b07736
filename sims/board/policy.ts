/** How the background players choose: rules of thumb, with no chance in them. */
import type { EstateVerb } from './actions.ts';
import { costOf, hindranceTo, hindranceToTrade, isFree } from './estate.ts';
import type { Lot, Player } from './pieces.ts';
import { PASS, type Play, type Trade } from './state.ts';
import { countIn, type Table, type Want } from './table.ts';

export type Policy = (table: Table) => Play;

const [BUY, ACCEPT, PAY_FINE, USE_PARDON]: [Play, Play, Play, Play] = [
  { verb: 'buy' },
  { verb: 'accept' },
  { verb: 'pay-fine' },
  { verb: 'use-pardon' },
];
/** Auctions that creep up by less would bore a person. */
const LEAST_RAISE = 10;

export const background: Policy = (table) => choose(table, false);
/** The same, except that it never helps another to a set. */
export const wary: Policy = (table) => choose(table, true);

function choose(table: Table, isWary: boolean): Play {
  const { actor, rules } = table;
  switch (table.phase) {
    case 'between':
      return investment(table, actor) ?? PASS;
    case 'turn':
      if (
        actor.isJailed &&
        actor.cash >= rules.rivals.reserve &&
        (actor.pardons.length > 0 || actor.cash >= rules.fine)
      )
        return actor.pardons.length > 0 ? USE_PARDON : PAY_FINE;
      return proposal(table, actor, isWary) ?? PASS;
    case 'buy':
      return purchase(table, actor, table.landing);
    case 'bid':
      return bid(table, actor, table.landing);
    case 'answer':
      return table.trade &&
        !hindranceToTrade(table, table.trade) &&
        accepts(table, table.trade, isWary)
        ? ACCEPT
        : PASS;
    default:
      return rescue(table, actor);
  }
}

export function completes(lot: Lot, player: Player): boolean {
  return (
    lot.set.isOfStreets &&
    lot.owner !== player &&
    countIn(lot.set, player) === lot.set.lots.length - 1
  );
}

/** The building with the best gain in rent less its cost, with no reserve; else a mortgage to lift. */
export function investment(table: Table, player: Player): Play | undefined {
  let best: Lot | undefined;
  let most = -Infinity;
  for (const { lots } of player.wholeSets)
    for (const lot of lots) {
      if (hindranceTo(table, player, 'build', lot)) continue;
      const gain = (lot.rents[lot.houses + 1] ?? 0) - (lot.rents[lot.houses] ?? 0) - lot.housePrice;
      if (gain <= most) continue;
      best = lot;
      most = gain;
    }
  if (best) return { verb: 'build', square: best.index };
  const spare = player.cash - table.rules.rivals.reserve;
  if (player.mortgages > 0 && spare > 0)
    for (const lot of player.deeds)
      if (lot.isMortgaged && costOf(table, 'redeem', lot) <= spare)
        return { verb: 'redeem', square: lot.index };
  return undefined;
}

/** To ask for a deed that completes its own set, or to sell one that completes a rival's. */
export function tradeOver(
  { lot, by }: Want,
  player: Player,
  { rules: { rivals } }: Table,
): Trade | undefined {
  if (by === player)
    return {
      to: lot.owner?.seat ?? 0,
      give: [],
      take: [lot.index],
      cash: Math.ceil(rivals.ask * lot.price),
    };
  if (lot.owner !== player) return undefined;
  return {
    to: by.seat,
    give: [lot.index],
    take: [],
    cash: -Math.round(Math.max(rivals.sell * lot.price, by.cash / 2)),
  };
}

/** It starts from another want each round, so that one refusal does not block the rest. Short of cash, it only sells. */
function proposal(table: Table, player: Player, isWary: boolean): Play | undefined {
  const { wants, rules, turn, players } = table;
  if (wants.length === 0 || table.offers >= rules.limits.offers) return undefined;
  const round = Math.floor(turn / players.length);
  for (let tried = 0; tried < wants.length; tried++) {
    const want = wants[(round + tried) % wants.length] as Want;
    if (want.by === player ? player.cash < rules.rivals.reserve : isWary) continue;
    const trade = tradeOver(want, player, table);
    if (trade && !hindranceToTrade(table, trade)) return { verb: 'offer', trade };
  }
  return undefined;
}

function purchase(table: Table, player: Player, lot: Lot): Play {
  const left = player.cash - lot.price;
  if (left >= table.rules.rivals.reserve) return BUY;
  if (!completes(lot, player)) return PASS;
  if (left >= 0) return BUY;
  const lone = cheapest(
    table,
    player,
    'mortgage',
    (it) => countIn(it.set, player) === 1 && it.set !== lot.set && table.loanOn(it) >= -left,
  );
  return lone ?? PASS;
}

function bid({ bid: highest }: Table, player: Player, lot: Lot): Play {
  if (highest >= lot.price && !completes(lot, player)) return PASS;
  const raise = highest < lot.price ? (lot.price - highest) / 2 : (player.cash - highest) / 4;
  const amount = highest + Math.floor(raise);
  return raise >= LEAST_RAISE && amount <= player.cash ? { verb: 'bid', amount } : PASS;
}

export function accepts(table: Table, { to, give, take, cash }: Trade, isWary: boolean): boolean {
  const { current, rules } = table;
  const player = table.player(to);
  const [gained, lost] = [give, take].map((squares) =>
    squares.map((it) => table.lots[it] as Lot),
  ) as [Lot[], Lot[]];
  const setsOf = (who: Player, plus: Lot[], minus: Lot[]): number => {
    const holds = (lot: Lot): boolean =>
      plus.includes(lot) || (lot.owner === who && !minus.includes(lot));
    const touched = [...gained, ...lost].map(({ set }) => set);
    return touched.filter(
      (set, index) => set.isOfStreets && touched.indexOf(set) === index && set.lots.every(holds),
    ).length;
  };
  const balance = setsOf(player, gained, lost) - setsOf(player, [], []);
  const left = player.cash + cash;
  if (balance !== 0) return balance > 0 && left >= 0;
  if (isWary && setsOf(current, lost, gained) > setsOf(current, [], [])) return false;
  const { reserve, ask } = rules.rivals;
  const [given, got] = [lost, gained].map((lots) =>
    lots.reduce((all, { price }) => all + price, 0),
  ) as [number, number];
  const isFair = got + cash >= (cash < 0 ? 1 : ask) * given;
  return isFair && (left >= reserve || (left >= reserve / 2 && got + cash > given));
}

/** Mortgages if they can cover the debt; else deeds outside sets, then buildings, then the rest. */
function rescue(table: Table, player: Player): Play {
  let loans = 0;
  for (const lot of player.deeds) if (isFree(lot)) loans += table.loanOn(lot);
  const isLoose = ({ set }: Lot): boolean => !player.wholeSets.includes(set);
  return (
    (loans >= -player.cash
      ? (cheapest(table, player, 'mortgage', isLoose) ?? cheapest(table, player, 'mortgage'))
      : undefined) ??
    cheapest(table, player, 'sell', isLoose) ??
    cheapest(table, player, 'demolish') ??
    cheapest(table, player, 'sell') ??
    PASS
  );
}

export function cheapest(
  table: Table,
  player: Player,
  verb: EstateVerb,
  isApt?: (lot: Lot) => boolean,
): Play | undefined {
  let best: Lot | undefined;
  for (const lot of player.deeds)
    if (
      lot.price < (best?.price ?? Infinity) &&
      !hindranceTo(table, player, verb, lot) &&
      (isApt?.(lot) ?? true)
    )
      best = lot;
  return best && { verb, square: best.index };
}
