/** The kinds of thing that normal games lack, and those that they have and this game lacks. */
import type { Sight } from '../../../engine/agents/bridge.ts';
import { canonicalJson, own, sortedEntries } from '../../../engine/base/json.ts';
import { thingsIn, type CraftObservation } from '../observation.ts';
import type { Amounts, Exchange, Recipe } from '../rulebook.ts';
import { sortOf, toldRecipe, type Sort } from '../queries.ts';
import { amountOf, amountsInWords, spoken } from '../wording.ts';
import type { Knowledge } from './knowledge.ts';
import type { Lore } from './lore.ts';
import { typeName } from './names.ts';
import type { Tracked } from './tracking.ts';

type Told = Pick<Lore, 'recipes' | 'offers' | 'goal'> & { readonly inventory: Amounts };

/** On the map. `start` is the game's first observation. */
export function thingsInSight(
  knowledge: Knowledge,
  things: readonly Tracked[],
  start: CraftObservation,
): Sight[] {
  const { normal } = knowledge;
  const atStart = thingsIn(start);
  const countOf = (kind: string): number => atStart.filter((it) => it.kind === kind).length;
  const strangers = things.filter(({ kind, sort }) => !knowledge.isFamiliar(kind, sort));
  const kinds = new Map(strangers.map(({ kind, sort }) => [typeName(kind, sort), { kind, sort }]));
  const onMap = (
    kind: string,
    sort: Sort,
    count: number,
  ): Omit<Sight, 'status' | 'text' | 'places'> => ({
    category: sort,
    kind,
    signature: String(count),
    type: typeName(kind, sort),
  });
  return [
    ...[...kinds.values()].map(({ kind, sort }): Sight => {
      const places = strangers
        .filter((it) => it.kind === kind && it.sort === sort)
        .map(({ at }) => at);
      const text = `${amountOf(kind, places.length)}${sort === 'loose' ? ' on the ground' : ''}`;
      return { ...onMap(kind, sort, countOf(kind)), status: 'new', text, places };
    }),
    ...Object.entries(normal.layout).flatMap(([kind, { count, extra, room }]): Sight | [] => {
      const [sort, seen] = [sortOf(normal, kind), countOf(kind)];
      if (count === 0 || room !== 'main' || (seen >= count && seen <= count + extra)) return [];
      if (seen > 0) {
        const [text, usualSignature] = [amountOf(kind, seen), String(count)];
        return { ...onMap(kind, sort, seen), status: 'odd', usualSignature, text, places: [] };
      }
      if (things.some((it) => it.kind === kind)) return [];
      return {
        ...onMap(kind, sort, count),
        status: 'missing',
        text: `I see no ${spoken(kind)}`,
        places: [],
      };
    }),
  ];
}

/** Items, recipes, offers, actions and the goal. `inventory` is the one that the game began with. */
export function loreInSight(knowledge: Knowledge, lore: Lore, inventory: Amounts): Sight[] {
  const { normal } = knowledge;
  const usual: Told = {
    recipes: Object.fromEntries(
      Object.entries(normal.recipes).flatMap(([name, it]) =>
        toldRecipe(it) ? [[name, toldRecipe(it) as Recipe]] : [],
      ),
    ),
    offers: Object.fromEntries(
      Object.entries(normal.actors).map(([kind, { trades }]) => [kind, trades]),
    ),
    goal: normal.goal,
    inventory: normal.inventory,
  };
  const [before, now] = [rolesIn(usual), rolesIn({ ...lore, inventory })];
  const sight = (status: Sight['status'], category: string, kind: string, text: string): Sight => ({
    status,
    category,
    kind,
    text,
    places: [],
    signature: '',
  });
  const item = (status: Sight['status'], kind: string, text: string, signature: string): Sight => ({
    ...sight(status, 'item', kind, text),
    signature,
    stock: { name: 'held', args: [kind] },
  });
  const compare = (
    category: string,
    owner: string,
    old: Readonly<Record<string, Exchange>>,
    told: Readonly<Record<string, Exchange>>,
  ): Sight[] => [
    ...sortedEntries(told)
      .filter(([name, it]) => !isSameExchange(own(old, name), it))
      .map(([name, { takes, gives }]) =>
        sight(
          'new',
          category,
          owner + name,
          `${category === 'offer' ? 'an offer of' : 'a recipe that makes'} ${amountsInWords(gives)} ${category === 'offer' ? 'for' : 'from'} ${amountsInWords(takes)}`,
        ),
      ),
    ...Object.keys(old)
      .filter((name) => !Object.hasOwn(told, name))
      .map((name) =>
        sight('missing', category, owner + name, `there is no ${category} for ${spoken(name)}`),
      ),
  ];
  const { item: wanted, count } = lore.goal;
  return [
    ...compare('recipe', '', usual.recipes, lore.recipes),
    ...sortedEntries(lore.offers).flatMap(([kind, offers]) =>
      compare('offer', `${kind} `, own(usual.offers, kind) ?? {}, offers),
    ),
    ...lore.items
      .filter((kind) => !knowledge.isFamiliarName(kind))
      .map((kind) =>
        item(
          'new',
          kind,
          own(inventory, kind)
            ? `${amountOf(kind, inventory[kind] ?? 0)} in my inventory`
            : `an item called “${spoken(kind)}”`,
          now.get(kind) ?? kind,
        ),
      ),
    ...[...before]
      .filter(([kind]) => !now.has(kind))
      .map(([kind, roles]) =>
        item('missing', kind, `there is no word of any ${spoken(kind)}`, roles),
      ),
    ...lore.actions
      .filter((name) => !Object.hasOwn(normal.actions, name))
      .map((name) => sight('new', 'action', name, `an action called “${spoken(name)}”`)),
    ...(wanted === normal.goal.item && count === normal.goal.count
      ? []
      : [sight('new', 'goal', wanted, `a goal of ${amountOf(wanted, count)}`)]),
  ];
}

function isSameExchange(a: Exchange | undefined, b: Exchange): boolean {
  const parts = (it: Exchange): string =>
    canonicalJson([it.takes, it.gives, 'table' in it && it.table]);
  return a !== undefined && parts(a) === parts(b);
}

/** For each item, the parts that it plays, put without any name. */
function rolesIn({ recipes, offers, goal, inventory }: Told): Map<string, string> {
  const roles = new Map<string, string[]>();
  const cast = (items: Amounts, role: string): void => {
    for (const [item, count] of Object.entries(items))
      roles.set(item, [...(roles.get(item) ?? []), `${role} ${count}`]);
  };
  for (const { takes, gives } of [recipes, ...Object.values(offers)].flatMap((it) =>
    Object.values<Exchange>(it),
  )) {
    const shape = [takes, gives].map((it) => Object.values(it).sort().join()).join('>');
    cast(takes, `into ${shape}`);
    cast(gives, `from ${shape}`);
  }
  cast({ [goal.item]: goal.count }, 'goal');
  cast(inventory, 'start');
  return new Map([...roles].map(([item, parts]) => [item, parts.sort().join('; ')]));
}
