/** Questions put to a rulebook, by the game and by agents alike. */
import { own, sortedEntries } from '../../engine/base/json.ts';
import {
  DEFAULT_BREAK_COST,
  type ActorRule,
  type Amounts,
  type BlockRule,
  type Chore,
  type CraftRules,
  type Handling,
  type Look,
  type Recipe,
} from './rulebook.ts';

export type Sort = 'block' | 'loose' | 'actor';

/** What a thing of this kind is when a map or an event puts it down. */
export function sortOf(rules: CraftRules, kind: string): Sort {
  if (Object.hasOwn(rules.actors, kind)) return 'actor';
  return isBlock(rules, kind) ? 'block' : 'loose';
}

/** The rule for whatever stands in a cell. An item that was placed breaks back into itself. */
export function blockRule(rules: CraftRules, kind: string): BlockRule {
  return (
    own(rules.blocks, kind) ?? {
      breakable: true,
      breakCost: DEFAULT_BREAK_COST,
      drops: { [kind]: 1 },
      tap: {},
      workbench: false,
    }
  );
}

export function isBlock(rules: CraftRules, kind: string): boolean {
  return Object.hasOwn(rules.blocks, kind);
}

export function isTap(rules: CraftRules, kind: string): boolean {
  return own(rules.items, kind)?.extracts === true;
}

export function tapItem(rules: CraftRules): string | undefined {
  return Object.keys(rules.items)
    .sort()
    .find((item) => isTap(rules, item));
}

export function total(items: Amounts): number {
  let sum = 0;
  for (const item in items) sum += items[item] ?? 0;
  return sum;
}

/** A recipe as the player is told it; undefined for a secret one. */
export function toldRecipe({ told, ...recipe }: CraftRules['recipes'][string]): Recipe | undefined {
  if (told === false) return undefined;
  return typeof told === 'object' ? { ...recipe, ...told } : recipe;
}

/** `kind` is absent where the player strikes at nothing. */
export function breakCost(
  rules: CraftRules,
  kind: string | undefined,
  selected: string | null,
): number {
  const base = kind === undefined ? DEFAULT_BREAK_COST : blockRule(rules, kind).breakCost;
  return base * (selected === null ? 1 : (own(rules.items, selected)?.breakFactor ?? 1));
}

export function teleportCost({ costs }: CraftRules, distance: number): number {
  return costs.teleport + costs.move * distance;
}

/** The block that placing an item makes; undefined for one that cannot be placed. */
export function placedAs(rules: CraftRules, item: string): string | undefined {
  const isItself = isBlock(rules, item) || isTap(rules, item);
  return own(rules.items, item)?.plants ?? (isItself ? item : undefined);
}

export function useOf(rules: CraftRules, kind: string): Handling | undefined {
  return (own(rules.actors, kind) ?? own(rules.blocks, kind))?.use;
}

export function lookOf(rules: CraftRules, kind: string): Look | undefined {
  return (own(rules.actors, kind) ?? own(rules.blocks, kind))?.look ?? own(rules.items, kind)?.look;
}

export function extractCost(rules: CraftRules, source: string): number {
  return blockRule(rules, source).tapCost ?? rules.costs.extract;
}

const inOrder = new WeakMap<ActorRule, Chore[]>();

export function choresOf(rule: ActorRule): readonly Chore[] {
  const chores =
    inOrder.get(rule) ??
    sortedEntries(rule.chores)
      .map(([, chore]) => chore)
      .sort((a, b) => a.order - b.order);
  inOrder.set(rule, chores);
  return chores;
}
