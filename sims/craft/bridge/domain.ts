/** The planning domain: block operators from the known rules, craft operators from the told recipes. */
import { sortedEntries } from '../../../engine/base/json.ts';
import {
  add,
  and,
  atLeast,
  atom,
  change,
  fluent,
  forEvery,
  not,
  remove,
  signature,
  sum,
  typed,
} from '../../../engine/pddl/build.ts';
import {
  ROOT_TYPE,
  TOTAL_COST,
  type ActionSchema,
  type Condition,
  type Domain,
  type Effect,
} from '../../../engine/pddl/syntax.ts';
import type { CraftObservation } from '../observation.ts';
import {
  blockRule,
  isTap,
  total,
  type Amounts,
  type BlockRule,
  type CraftRules,
  type Recipe,
} from '../rulebook.ts';
import { blockType, looseType, operatorName, type StepVerb } from './names.ts';

const THING = 'map-thing';
const ITEM = 'item';
const IT = '?it';
const OTHER = typed('?other', THING);

export function makeDomain(rules: CraftRules, observation: CraftObservation): Domain {
  const taps = Object.keys(rules.items).filter((item) => isTap(rules, item));
  const known = [...new Set([...Object.keys(rules.blocks), ...taps])].sort();
  const looseKinds = [...new Set(observation.items.map(({ kind }) => kind))].sort();
  const blockKinds = new Set([...known, ...observation.blocks.map(({ kind }) => kind)]);
  const benches = benchKinds(rules);
  const actions = [
    ...known.flatMap((kind) => blockOperators(kind, rules, taps[0])),
    ...looseKinds.map((kind) =>
      onThing('collect', kind, looseType(kind), [], [gone(), ...gain({ [kind]: 1 })], 0),
    ),
    ...sortedEntries(observation.recipes).flatMap(([name, recipe]) =>
      craftOperator(name, recipe, rules),
    ),
    ...benches.map((kind) => setUpOperator(kind, rules)),
  ];
  return {
    name: 'craft',
    types: [
      typed(THING, ROOT_TYPE),
      typed(ITEM, ROOT_TYPE),
      ...[...blockKinds].map((kind) => typed(blockType(kind), THING)),
      ...looseKinds.map((kind) => typed(looseType(kind), THING)),
    ],
    constants: itemsOf(rules, observation).map((item) => typed(item, ITEM)),
    predicates: [
      signature('present', typed(IT, THING)),
      signature('tapped', typed(IT, THING)),
      signature('spare', typed(IT, THING)),
      signature('beside', typed(IT, THING), OTHER),
    ],
    functions: [
      signature('held', typed('?item', ITEM)),
      signature('open-sides', typed(IT, THING)),
      signature('trip-cost', typed(IT, THING)),
      signature(TOTAL_COST),
    ],
    actions,
  };
}

export function benchKinds(rules: CraftRules): string[] {
  return sortedEntries(rules.blocks).flatMap(([kind, { workbench }]) => (workbench ? [kind] : []));
}

/** Every item that the agent has heard of. */
export function itemsOf(rules: CraftRules, observation: CraftObservation): string[] {
  const recipes = Object.values(observation.recipes);
  const blocks = Object.values(rules.blocks);
  const lists: Amounts[] = [
    observation.inventory,
    ...recipes.flatMap(({ takes, gives }) => [takes, gives]),
    ...blocks.flatMap(({ drops, tap }) => [drops, tap]),
  ];
  const names = [
    observation.goal.item,
    ...lists.flatMap((list) => Object.keys(list)),
    ...observation.items.map(({ kind }) => kind),
    ...blocks.flatMap(({ needs }) => needs ?? []),
    ...Object.keys(rules.items),
    ...benchKinds(rules),
  ];
  return [...new Set(names)].sort();
}

export function breakOperator(
  kind: string,
  { needs, drops, breakCost }: Pick<BlockRule, 'needs' | 'drops' | 'breakCost'>,
  untaps = false,
): ActionSchema {
  const beside = atom('beside', IT, OTHER.name);
  const effects = [
    gone(),
    remove(atom('tapped', IT)),
    ...gain(drops),
    forEvery(
      OTHER,
      beside,
      change('increase', fluent('open-sides', OTHER.name), 1),
      ...(untaps ? [remove(atom('tapped', OTHER.name))] : []),
    ),
  ];
  return onThing(
    'break',
    kind,
    blockType(kind),
    hold(needs ? { [needs]: 1 } : {}),
    effects,
    breakCost,
  );
}

function blockOperators(kind: string, rules: CraftRules, tap: string | undefined): ActionSchema[] {
  const rule = blockRule(rules, kind);
  const operators = rule.breakable ? [breakOperator(kind, rule, isTap(rules, kind))] : [];
  if (tap === undefined || total(rule.tap) === 0) return operators;
  const tapped = atom('tapped', IT);
  const placing = [
    add(tapped),
    ...lose({ [tap]: 1 }),
    change('decrease', fluent('open-sides', IT), 1),
  ];
  const extracting = onThing(
    'extract',
    kind,
    blockType(kind),
    [],
    gain(rule.tap),
    rules.costs.extract,
  );
  return [
    ...operators,
    onThing(
      'tap',
      kind,
      blockType(kind),
      [not(tapped), ...hold({ [tap]: 1 })],
      placing,
      rules.costs.place,
    ),
    // The player stands at the tap, so the block itself needs no open side.
    { ...extracting, precondition: and(atom('present', IT), tapped) },
  ];
}

function craftOperator(
  name: string,
  { takes, gives, table }: Recipe,
  rules: CraftRules,
): ActionSchema[] {
  const effects = [...lose(takes), ...gain(gives)];
  const cost = rules.costs.craft * total(takes);
  if (!table) {
    const precondition = and(...hold(takes));
    return [
      {
        name: operatorName('craft', name),
        parameters: [],
        precondition,
        effects: [...effects, charge(cost)],
      },
    ];
  }
  const types = benchKinds(rules).map(blockType);
  if (types.length === 0) return [];
  return [
    {
      ...onThing('craft', name, THING, hold(takes), effects, cost),
      parameters: [{ name: IT, types }],
    },
  ];
}

function setUpOperator(kind: string, rules: CraftRules): ActionSchema {
  return {
    name: operatorName('set-up', kind),
    parameters: [typed(IT, blockType(kind))],
    precondition: and(atom('spare', IT), ...hold({ [kind]: 1 })),
    effects: [
      add(atom('present', IT)),
      remove(atom('spare', IT)),
      ...lose({ [kind]: 1 }),
      charge(rules.costs.place),
    ],
  };
}

/** An operator that goes to a thing, which must be there and have an open side, and acts on it. */
function onThing(
  verb: StepVerb,
  subject: string,
  type: string,
  conditions: Condition[],
  effects: Effect[],
  cost: number,
): ActionSchema {
  return {
    name: operatorName(verb, subject),
    parameters: [typed(IT, type)],
    precondition: and(atom('present', IT), atLeast(fluent('open-sides', IT), 1), ...conditions),
    effects: [
      ...effects,
      change('increase', fluent(TOTAL_COST), sum(cost, fluent('trip-cost', IT))),
    ],
  };
}

function gone(): Effect {
  return remove(atom('present', IT));
}

function charge(cost: number): Effect {
  return change('increase', fluent(TOTAL_COST), cost);
}

function hold(items: Amounts): Condition[] {
  return sortedEntries(items).map(([item, count]) => atLeast(fluent('held', item), count));
}

function gain(items: Amounts): Effect[] {
  return sortedEntries(items).map(([item, count]) =>
    change('increase', fluent('held', item), count),
  );
}

function lose(items: Amounts): Effect[] {
  return sortedEntries(items).map(([item, count]) =>
    change('decrease', fluent('held', item), count),
  );
}
