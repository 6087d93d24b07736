import type { Kind } from '../../../engine/agents/bridge.ts';
import { sortedEntries } from '../../../engine/base/json.ts';
import type { SeenActor } from '../observation.ts';
import type { Amounts, CraftRules, Exchange, Recipe } from '../rulebook.ts';
import { isTap, placedAs, sortOf, type Sort } from '../queries.ts';
import type { Knowledge } from './knowledge.ts';
import type { Subject } from './operators.ts';
import type { Survey } from './survey.ts';

/** What the agent has heard of, as opposed to where things are. The domain depends on this alone. */
export interface Lore {
  readonly subjects: readonly Subject[];
  readonly items: readonly string[];
  readonly recipes: Readonly<Record<string, Recipe>>;
  /** By kind of actor. */
  readonly offers: Readonly<Record<string, SeenActor['offers']>>;
  readonly actions: readonly string[];
  readonly goal: { readonly item: string; readonly count: number };
}

const SORTS: readonly string[] = ['block', 'loose', 'actor'];

/** The same for two scenes only if their lore is the same, and far quicker to work out. */
export function signatureOf(
  knowledge: Knowledge,
  { observation, things }: Survey,
  met: readonly Kind[],
): string {
  const { recipes, actions, goal, inventory } = observation;
  const strangers = new Set<string>();
  for (const { kind, sort } of things)
    if (!knowledge.isFamiliar(kind, sort)) strangers.add(`${sort} ${kind}`);
  for (const item in inventory) if (!knowledge.isFamiliarName(item)) strangers.add(`item ${item}`);
  for (const { category, kind } of met) strangers.add(`${category} ${kind}`);
  return JSON.stringify([[...strangers].sort(), recipes, actions, goal, offersIn(things)]);
}

export function loreOf(
  knowledge: Knowledge,
  { observation, things }: Survey,
  met: readonly Kind[],
): Lore {
  const { rules, isOracle } = knowledge;
  const recipes = isOracle ? rules.recipes : observation.recipes;
  const goal = isOracle ? rules.goal : observation.goal;
  const knownOffers = sortedEntries(rules.actors).map(
    ([kind, { trades }]) => [kind, trades] as const,
  );
  const offers = { ...Object.fromEntries(knownOffers), ...offersIn(things) };
  const subjects = new Map(
    [
      ...knownSubjects(rules),
      ...things,
      ...met.flatMap(({ category, kind }) =>
        SORTS.includes(category) ? { kind, sort: category as Sort } : [],
      ),
    ].map(({ kind, sort }) => [`${kind} ${sort}`, { kind, sort }]),
  );
  const handlings = [
    ...[...Object.values(rules.blocks), ...Object.values(rules.actors)].flatMap(
      ({ use }) => use ?? [],
    ),
    ...Object.values(rules.actions).flatMap(({ on }) => Object.values(on)),
  ];
  const exchanges: Exchange[] = [
    ...Object.values(recipes),
    ...Object.values(rules.recipes),
    ...Object.values(offers).flatMap((it) => Object.values(it)),
    ...handlings,
  ];
  const lists: Amounts[] = [
    observation.inventory,
    rules.inventory,
    ...exchanges.flatMap(({ takes, gives }) => [takes, gives]),
    ...Object.values(rules.blocks).flatMap(({ drops, tap }) => [drops, tap]),
  ];
  const items = [
    goal.item,
    ...lists.flatMap((list) => Object.keys(list)),
    ...[...Object.values(rules.blocks), ...handlings].flatMap(({ needs }) => needs ?? []),
    ...[...subjects.values()].flatMap(({ kind, sort }) => (sort === 'loose' ? kind : [])),
    ...met.flatMap(({ category, kind }) => (category === 'item' ? kind : [])),
    ...Object.keys(rules.items),
  ];
  return {
    subjects: sortedEntries(Object.fromEntries(subjects)).map(([, subject]) => subject),
    items: [...new Set(items)].sort(),
    recipes,
    offers,
    actions: observation.actions,
    goal: { item: goal.item, count: goal.count },
  };
}

function offersIn(things: Survey['things']): Lore['offers'] {
  const actors = things.flatMap(({ kind, seen }) =>
    'offers' in seen ? [[kind, seen.offers] as const] : [],
  );
  return Object.fromEntries(actors.sort(([a], [b]) => (a < b ? -1 : 1)));
}

function knownSubjects(rules: CraftRules): Subject[] {
  const blocks = Object.values(rules.blocks);
  const made = [
    ...blocks.flatMap(({ leaves }) => leaves ?? []),
    ...[
      ...blocks.map(({ use }) => use),
      ...Object.values(rules.actions).flatMap(({ on }) => Object.values(on)),
    ].flatMap((it) => it?.becomes ?? []),
  ];
  const placed = Object.keys(rules.items).flatMap((item) =>
    isTap(rules, item) ? item : (placedAs(rules, item) ?? []),
  );
  return [
    ...[
      ...Object.keys(rules.blocks),
      ...Object.keys(rules.actors),
      ...Object.keys(rules.layout),
      ...made,
    ].map((kind) => ({ kind, sort: sortOf(rules, kind) })),
    ...placed.map((kind) => ({ kind, sort: 'block' as const })),
  ];
}
