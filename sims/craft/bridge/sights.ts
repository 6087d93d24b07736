import type { Sight } from '../../../engine/agents/bridge.ts';
import { canonicalJson, own } from '../../../engine/base/json.ts';
import type { CraftObservation, SeenThing } from '../observation.ts';
import { isBlock, isTap, toldRecipe, type CraftRules } from '../rulebook.ts';
import { amountOf, amountsInWords } from '../wording.ts';

/** The kinds of thing in view, each marked by whether the known rules account for it. */
export function sightsIn(rules: CraftRules, observation: CraftObservation): Sight[] {
  const { blocks, items, inventory, recipes, goal } = observation;
  return [
    ...onMap('block', blocks, (kind) => isBlock(rules, kind) || isTap(rules, kind)),
    ...onMap('loose item', items, (kind) => Object.hasOwn(rules.layout, kind)),
    ...Object.entries(inventory).map(([kind, count]) => ({
      category: 'item',
      kind,
      familiar: isKnownItem(rules, kind),
      text: `${amountOf(kind, count)} in my inventory`,
      places: [],
    })),
    ...Object.entries(recipes).map(([kind, recipe]) => {
      const known = own(rules.recipes, kind);
      return {
        category: 'recipe',
        kind,
        familiar: !!known && canonicalJson(toldRecipe(known) ?? null) === canonicalJson(recipe),
        text: `a recipe that makes ${amountsInWords(recipe.gives)} from ${amountsInWords(recipe.takes)}`,
        places: [],
      };
    }),
    {
      category: 'goal',
      kind: goal.item,
      familiar: goal.item === rules.goal.item && goal.count === rules.goal.count,
      text: `a goal of ${amountOf(goal.item, goal.count)}`,
      places: [],
    },
  ];
}

function onMap(
  category: string,
  things: readonly SeenThing[],
  isFamiliar: (kind: string) => boolean,
): Sight[] {
  return [...new Set(things.map(({ kind }) => kind))].map((kind) => {
    const places = things.filter((thing) => thing.kind === kind).map(({ at }) => at);
    return {
      category,
      kind,
      familiar: isFamiliar(kind),
      text: amountOf(kind, places.length),
      places,
    };
  });
}

function isKnownItem(rules: CraftRules, item: string): boolean {
  const sources = [
    rules.inventory,
    rules.layout,
    ...Object.values(rules.blocks).flatMap(({ drops, tap }) => [drops, tap]),
    ...Object.values(rules.recipes).map(({ gives }) => gives),
  ];
  return sources.some((source) => Object.hasOwn(source, item));
}
