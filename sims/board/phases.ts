/** The order of play: what each play does in each phase, and which phase follows. */
import type { Cause } from './actions.ts';
import { canInvest, exchange, hindranceToTrade, manage } from './estate.ts';
import { draw, roll, type Arrival } from './journey.ts';
import { NO_PARDONS, type Player } from './pieces.ts';
import { PASS, type Phase, type Play } from './state.ts';
import type { Table } from './table.ts';

export const isLeftToChance = (phase: Phase): boolean => phase === 'roll' || phase === 'card';

/** The actions of all debtors at the end of one turn. It is enough to sell everything. */
const MOST_IN_DEBT = 100;

/** The actor makes a play. Returns the cause if it fails. */
export function apply(table: Table, play: Play): Cause | undefined {
  switch (play.verb) {
    case 'roll':
      return void arrive(table, roll(table, play.dice));
    case 'draw':
      return void arrive(table, draw(table, play.card));
    case 'pass':
      return void conclude(table);
    default: {
      const { phase } = table;
      const cause = attempt(table, play);
      if (phase === 'debt' && table.actor.cash >= 0 && table.used < MOST_IN_DEBT) settle(table);
      else if (cause || (table.phase === phase && phase !== 'bid')) spend(table);
      return cause;
    }
  }
}

/** Fails a play that a rule forbids. Passing cannot be forbidden, or a game might never end. */
export function refuse(table: Table, play: Play): Cause | undefined {
  if (play.verb === 'pass') return apply(table, play);
  spend(table);
  return 'not-allowed';
}

/** Counts an action against its phase, which ends when they run out. An answer or a bid gets one try. */
function spend(table: Table): void {
  const { phase } = table;
  const most = phase === 'debt' ? MOST_IN_DEBT : table.rules.limits.actions;
  if (phase === 'answer' || phase === 'bid' || ++table.used >= most) apply(table, PASS);
}

function attempt(table: Table, play: Play): Cause | undefined {
  const { phase, actor, rules } = table;
  switch (play.verb) {
    case 'buy':
      if (phase !== 'buy') return 'not-now';
      if (actor.cash < table.landing.price) return 'no-cash';
      return void award(table, actor, table.landing.price);
    case 'bid':
      if (phase !== 'bid') return 'not-now';
      if (play.amount <= table.bid || play.amount > actor.cash)
        return play.amount > actor.cash ? 'no-cash' : 'not-allowed';
      table.bid = play.amount;
      table.bidder = actor;
      return void nextBidder(table);
    case 'offer': {
      if (phase !== 'turn' || table.offers >= rules.limits.offers) return 'not-now';
      const cause = hindranceToTrade(table, play.trade);
      if (cause) return cause;
      table.offers++;
      table.trade = play.trade;
      table.phase = 'answer';
      table.actor = table.player(play.trade.to);
      return undefined;
    }
    case 'accept': {
      if (phase !== 'answer' || !table.trade) return 'not-now';
      const cause = hindranceToTrade(table, table.trade);
      if (cause) return cause;
      exchange(table, table.trade);
      return void conclude(table);
    }
    case 'pay-fine':
    case 'use-pardon':
      if (phase !== 'turn' || !actor.isJailed) return 'not-now';
      if (play.verb === 'use-pardon') {
        if (actor.pardons.length === 0) return 'not-allowed';
        actor.pardons = actor.pardons.slice(1);
      } else if (actor.cash < rules.fine) return 'no-cash';
      else table.transfer(actor, undefined, rules.fine);
      return void (actor.isJailed = false);
    default: {
      if (!('square' in play) || phase === 'bid' || phase === 'answer') return 'not-now';
      if (
        (play.verb === 'build' || play.verb === 'redeem') &&
        (phase === 'buy' || phase === 'debt')
      )
        return 'not-now';
      const lot = table.lots[play.square];
      return lot ? manage(table, actor, play.verb, lot) : 'not-allowed';
    }
  }
}

function enter(table: Table, phase: Phase, actor: Player, used = 0): void {
  table.phase = phase;
  table.actor = actor;
  table.used = used;
}

function conclude(table: Table): void {
  const { actor, current } = table;
  switch (table.phase) {
    case 'between':
      return inviteAfter(table, actor);
    case 'turn':
      if (!actor.isJailed) return enter(table, 'roll', actor);
      actor.isJailed = false;
      return endTurn(table);
    case 'buy':
      for (const it of table.players) it.isBidding = !it.isBankrupt;
      table.bid = 0;
      table.bidder = undefined;
      return nextBidder(table);
    case 'bid':
      actor.isBidding = false;
      return nextBidder(table);
    case 'answer':
      table.trade = null;
      table.phase = 'turn';
      table.actor = current;
      return;
    case 'debt':
      // Past the limit nobody is let off, or rules could pass a debt round for ever.
      if (actor.cash < 0 || table.used > MOST_IN_DEBT) bankrupt(table, actor);
      return settle(table);
    default:
  }
}

function arrive(table: Table, arrival: Arrival): void {
  if (arrival === 'done') endTurn(table);
  else if (arrival === 'card') table.phase = 'card';
  else enter(table, 'buy', table.current);
}

/** Bidding goes round until nobody outbids the highest. */
function nextBidder(table: Table): void {
  const { actor, players, bidder } = table;
  for (let ahead = 1; ahead <= players.length; ahead++) {
    const next = table.player(actor.seat + ahead);
    if (next.isBidding && next !== bidder) return enter(table, 'bid', next);
  }
  if (!bidder) return endTurn(table);
  bidder.isBidding = false;
  award(table, bidder, table.bid);
}

function award(table: Table, buyer: Player, price: number): void {
  const lot = table.landing;
  if (!lot.owner && lot.setName !== undefined) {
    table.transfer(buyer, undefined, price);
    table.convey(lot, buyer);
    table.herald?.announce('bought', buyer.id, lot.name);
  }
  endTurn(table);
}

function bankrupt(table: Table, player: Player): void {
  for (const lot of [...player.deeds]) table.convey(lot, undefined);
  player.cash = 0;
  player.pardons = NO_PARDONS;
  player.isJailed = false;
  player.isBankrupt = true;
}

function endTurn(table: Table): void {
  table.herald?.announce('turn-ended', table.current.id);
  settle(table);
}

/** Debts are settled before the next turn. */
function settle(table: Table): void {
  const { players, current, rules } = table;
  let [left, richest] = [0, 0];
  for (const it of players) {
    if (it.isBankrupt) continue;
    if (it.cash < 0) return enter(table, 'debt', it, table.phase === 'debt' ? table.used + 1 : 0);
    left++;
    richest = Math.max(richest, it.cash);
  }
  if (++table.turn >= rules.limits.turns || left <= 1 || richest > rules.limits.cash)
    return enter(table, 'over', current);
  do table.current = table.player(table.current.seat + 1);
  while (table.current.isBankrupt);
  table.offers = 0;
  inviteAfter(table, table.current);
}

/** Only those who could build or lift a mortgage are asked between turns. */
function inviteAfter(table: Table, last: Player): void {
  for (
    let next = table.player(last.seat + 1);
    next !== table.current;
    next = table.player(next.seat + 1)
  )
    if (canInvest(table, next)) return enter(table, 'between', next);
  enter(table, 'turn', table.current);
}
