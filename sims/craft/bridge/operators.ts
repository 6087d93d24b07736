/** The operators of the crafting world, one builder for each verb. */
import type { Operator } from '../../../engine/agents/bridge.ts';
import { charge } from '../../../engine/agents/model/operators.ts';
import { sortedEntries } from '../../../engine/base/json.ts';
import {
  add,
  and,
  atLeast,
  atom,
  change,
  exists,
  fluent,
  forEvery,
  not,
  or,
  remove,
  typed,
} from '../../../engine/pddl/build.ts';
import { TOTAL_COST, type Condition, type Effect } from '../../../engine/pddl/syntax.ts';
import type { Amounts, BlockRule, CraftRules, Exchange, Handling } from '../rulebook.ts';
import { isTap, placedAs, sortOf, total, type Sort } from '../queries.ts';
import { operatorName, SIDE_ROOM, standInName, typeName, type StepVerb } from './names.ts';

export const THING = 'map-thing';
export const ITEM = 'item';
export const IT = '?it';
/** More than any trip, so that a plan never waits for what it could fetch. */
const RELUCTANCE_TO_WAIT = 3000;

export interface Subject {
  readonly kind: string;
  readonly sort: Sort;
}

const PRESENT = atom('present', IT);
const TAPPED = atom('tapped', IT);
export const BENCHED = atom('benched', IT);
const TRIP = change('increase', fluent(TOTAL_COST), fluent('trip-cost', IT));
const REACHABLE = or(
  atom('open', IT),
  exists(typed('?other', THING), and(atom('behind', IT, '?other'), not(atom('present', '?other')))),
);

export function inHand(item: string): Condition {
  return and(atom('selected', item), atLeast(fluent('held', item), 1));
}

export function breaking(
  kind: string,
  { needs, drops, breakCost }: BlockRule,
  rules: CraftRules,
): Operator {
  // Which block a tap is on is not modelled, so taking one down is thought to undo them all.
  const untap = isTap(rules, kind)
    ? forEvery(typed('?other', THING), remove(atom('tapped', '?other')))
    : remove(TAPPED);
  const effects = [remove(PRESENT), untap, ...moving(drops, 'increase')];
  return onThing(
    'break',
    undefined,
    { kind, sort: 'block' },
    needs === undefined ? [] : [inHand(needs)],
    effects,
    breakCost,
  );
}

export function collecting(kind: string, { costs }: CraftRules): Operator {
  return onThing(
    'collect',
    undefined,
    { kind, sort: 'loose' },
    [],
    [remove(PRESENT), ...moving({ [kind]: 1 }, 'increase')],
    costs.move,
  );
}

export function tapping(kind: string, tap: string, { costs }: CraftRules): Operator {
  const { conditions, effects } = exchanging({ takes: { [tap]: 1 }, gives: {} });
  const placed = [add(TAPPED), appears(tap, 'block'), ...effects];
  return onThing(
    'tap',
    undefined,
    { kind, sort: 'block' },
    [not(TAPPED), ...conditions],
    placed,
    costs.place,
  );
}

export function extracting(kind: string, sap: Amounts, price: number): Operator {
  const operator = onThing(
    'extract',
    undefined,
    { kind, sort: 'block' },
    [],
    moving(sap, 'increase'),
    price,
  );
  // The player stands at the tap, so the block itself needs no open side.
  return { ...operator, precondition: and(PRESENT, TAPPED) };
}

/** Beside a block of the kind `bench`, or anywhere. */
export function crafting(
  name: string,
  recipe: Exchange,
  bench: string | undefined,
  { costs }: CraftRules,
): Operator {
  const { conditions, effects } = exchanging(recipe);
  const price = costs.craft * total(recipe.takes);
  return bench === undefined
    ? anywhere('craft', name, conditions, effects, price)
    : onThing('craft', name, { kind: bench, sort: 'block' }, conditions, effects, price);
}

export function trading(
  name: string,
  offer: Exchange,
  trader: string,
  { costs }: CraftRules,
): Operator {
  const { conditions, effects } = exchanging(offer);
  return onThing('trade', name, { kind: trader, sort: 'actor' }, conditions, effects, costs.trade);
}

export const NO_HANDLING: Handling = { takes: {}, gives: {}, vanishes: false };

/** Using a thing, or performing the extra `action` on it. */
export function handling(
  action: string | undefined,
  subject: Subject,
  rule: Handling,
  price: number,
  rules: CraftRules,
): Operator {
  const { needs, vanishes, becomes } = rule;
  const { conditions, effects } = exchanging(rule);
  if (needs !== undefined) conditions.push(inHand(needs));
  if (vanishes || becomes !== undefined) effects.push(remove(PRESENT));
  if (becomes !== undefined) effects.push(appears(becomes, sortOf(rules, becomes)));
  return onThing(
    action === undefined ? 'use' : 'perform',
    action,
    subject,
    conditions,
    effects,
    price,
  );
}

export function settingUp(item: string, rules: CraftRules): Operator {
  const { conditions, effects } = exchanging({ takes: { [item]: 1 }, gives: {} });
  const kind = placedAs(rules, item);
  if (kind !== undefined) effects.push(appears(kind, 'block'));
  return anywhere('set-up', item, conditions, effects, rules.costs.place);
}

/** Puts a workbench down beside a block of the kind `place`. */
export function benching(bench: string, place: string, { costs }: CraftRules): Operator {
  const { conditions, effects } = exchanging({ takes: { [bench]: 1 }, gives: {} });
  const placed = [add(BENCHED), appears(bench, 'block'), ...effects];
  return onThing('set-up', bench, { kind: place, sort: 'block' }, conditions, placed, costs.place);
}

export function selecting({ costs }: CraftRules): Operator {
  return {
    name: operatorName('select'),
    parameters: [typed('?item', ITEM)],
    precondition: and(atLeast(fluent('held', '?item'), 1)),
    effects: [
      charge(costs.select),
      forEvery(typed('?other', ITEM), remove(atom('selected', '?other'))),
      add(atom('selected', '?item')),
    ],
  };
}

export function entering(): Operator {
  return {
    name: operatorName('enter'),
    parameters: [typed(IT, SIDE_ROOM)],
    precondition: and(REACHABLE),
    effects: [TRIP],
  };
}

export function waiting({ costs }: CraftRules): Operator {
  return anywhere('wait', undefined, [], [charge(RELUCTANCE_TO_WAIT)], costs.wait);
}

export function anywhere(
  verb: StepVerb,
  detail: string | undefined,
  conditions: Condition[],
  effects: Effect[],
  price: number,
): Operator {
  return {
    name: operatorName(verb, detail),
    parameters: [],
    precondition: and(...conditions),
    effects: [charge(price), ...effects],
  };
}

/** Goes to a thing, which must be there and within reach, and acts on it. */
function onThing(
  verb: StepVerb,
  detail: string | undefined,
  { kind, sort }: Subject,
  conditions: Condition[],
  effects: Effect[],
  price: number,
): Operator {
  return {
    name: operatorName(verb, detail, kind),
    parameters: [typed(IT, typeName(kind, sort))],
    precondition: and(PRESENT, REACHABLE, ...conditions),
    effects: [charge(price), TRIP, ...effects],
  };
}

function appears(kind: string, sort: Sort): Effect {
  return add(atom('present', standInName(kind, sort)));
}

function exchanging({ takes, gives }: Exchange): { conditions: Condition[]; effects: Effect[] } {
  return {
    conditions: sortedEntries(takes).flatMap(([item, count]) =>
      count > 0 ? atLeast(fluent('held', item), count) : [],
    ),
    effects: [...moving(takes, 'decrease'), ...moving(gives, 'increase')],
  };
}

function moving(items: Amounts, update: 'increase' | 'decrease'): Effect[] {
  return sortedEntries(items).flatMap(([item, count]) =>
    count > 0 ? change(update, fluent('held', item), count) : [],
  );
}
