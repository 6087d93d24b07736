/** The few plays that are worth imagining. */
import { choicesAt } from '../choices.ts';
import { hindranceToTrade, isFree } from '../estate.ts';
import type { Lot } from '../pieces.ts';
import { accepts, cheapest, completes, investment, tradeOver, wary } from '../policy.ts';
import { PASS, type Play, type Trade } from '../state.ts';
import { countIn, type Table } from '../table.ts';

const MOST_OFFERS = 3;

/** The first is what the rule of thumb would do. */
export function optionsAt(table: Table): Play[] {
  const plays = [wary(table), ...othersAt(table)].filter((it) => it !== undefined);
  return [...new Map(plays.map((it) => [JSON.stringify(it), it])).values()];
}

function othersAt(table: Table): (Play | undefined)[] {
  const { phase, actor, landing, bid } = table;
  const plain = choicesAt(table).flatMap(({ play }) => ('square' in play ? [] : play));
  switch (phase) {
    case 'turn':
      return [...plain, ...offersAt(table)];
    case 'between':
      return [PASS, investment(table, actor)];
    case 'bid': {
      const amount = bid + Math.max(1, Math.round(landing.price / 4));
      return [PASS, amount <= actor.cash ? { verb: 'bid', amount } : undefined];
    }
    case 'buy':
      return [
        ...plain,
        actor.cash < landing.price
          ? cheapest(
              table,
              actor,
              'mortgage',
              (it) => table.loanOn(it) >= landing.price - actor.cash,
            )
          : undefined,
      ];
    case 'debt':
      return [];
    default:
      return plain;
  }
}

/** Those that the other side would accept: to buy towards a set or to break up a rival's hopes, and to sell dear. */
function offersAt(table: Table): Play[] {
  const { actor, lots, wants, rules, players } = table;
  if (table.offers >= rules.limits.offers) return [];
  const lacking = (lot: Lot): number => lot.set.lots.length - countIn(lot.set, actor);
  const [buys, sales]: [Trade[], Trade[]] = [[], []];
  const theirs = lots.filter(
    (it) => it.owner && it.owner !== actor && it.set.isOfStreets && isFree(it),
  );
  for (const lot of theirs.sort((a, b) => lacking(a) - lacking(b) || b.price - a.price))
    buys.push(tradeOver({ lot, by: actor }, actor, table) as Trade);
  for (const { lot, by } of wants)
    if (lot.owner === actor)
      sales.push({ to: by.seat, give: [lot.index], take: [], cash: 0 - by.cash });
  const richest = players.filter((it) => it !== actor).sort((a, b) => b.cash - a.cash)[0] ?? actor;
  const spare = lots.filter(
    (it) => it.owner === actor && !completes(it, richest) && !actor.wholeSets.includes(it.set),
  );
  for (const lot of spare.sort((a, b) => b.price - a.price))
    sales.push({
      to: richest.seat,
      give: [lot.index],
      take: [],
      cash: 0 - lot.price,
    });
  const welcome = (trades: Trade[]): Trade[] =>
    trades.filter((it) => !hindranceToTrade(table, it) && accepts(table, it, false));
  return [
    ...welcome(buys).slice(0, MOST_OFFERS - 1),
    ...welcome(sales).slice(0, MOST_OFFERS - 1),
  ].map((trade) => ({ verb: 'offer', trade }));
}
