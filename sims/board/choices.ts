import { ESTATE_VERBS } from './actions.ts';
import { costOf, hindranceTo } from './estate.ts';
import { PASS, type Play } from './state.ts';
import type { Table } from './table.ts';

export interface Choice {
  readonly play: Play;
  /** Below 0 where it pays. */
  readonly cost: number;
}

/** Every play that the actor could make, bids and offers aside. */
export function choicesAt(table: Table): Choice[] {
  const { phase, actor, landing, rules } = table;
  const choices: Choice[] = [{ play: PASS, cost: 0 }];
  if (phase === 'answer')
    choices.push({ play: { verb: 'accept' }, cost: 0 - (table.trade?.cash ?? 0) });
  if (phase === 'answer' || phase === 'bid' || phase === 'over') return choices;
  if (phase === 'buy' && actor.cash >= landing.price)
    choices.push({ play: { verb: 'buy' }, cost: landing.price });
  if (phase === 'turn' && actor.isJailed) {
    if (actor.cash >= rules.fine) choices.push({ play: { verb: 'pay-fine' }, cost: rules.fine });
    if (actor.pardons.length > 0) choices.push({ play: { verb: 'use-pardon' }, cost: 0 });
  }
  const mayInvest = phase === 'turn' || phase === 'between';
  for (const lot of actor.deeds)
    for (const verb of ESTATE_VERBS)
      if (
        (mayInvest || (verb !== 'build' && verb !== 'redeem')) &&
        !hindranceTo(table, actor, verb, lot)
      )
        choices.push({ play: { verb, square: lot.index }, cost: costOf(table, verb, lot) });
  return choices;
}
