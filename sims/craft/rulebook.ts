import * as v from 'valibot';
import { InputError } from '../../engine/base/errors.ts';
import { own } from '../../engine/base/json.ts';
import { commonEntries } from '../../engine/rules/common.ts';
import {
  byName,
  colourSchema,
  described,
  flag,
  group,
  name,
  real,
  whole,
  type Field,
} from '../../engine/rules/fields.ts';

export const MAX_HELD = 1_000_000;
export const SHAPES = [
  'tree',
  'table',
  'fence',
  'rock',
  'crate',
  'bush',
  'gem',
  'tool',
  'sack',
] as const;
const DEFAULT_BREAK_COST = 3600;

const cost = (meaning: string): Field<number> => real(meaning, 'cost', 0, 1e9);
const amounts = (meaning: string): Field<Record<string, number>> =>
  byName(meaning, whole('How many.', 'items', 0, MAX_HELD));

const lookSchema = group('How it is drawn; by default a look derived from its name.', {
  shape: v.optional(described(v.picklist(SHAPES), 'Its outline.')),
  colour: v.optional(described(colourSchema, 'Its main colour.')),
});

const blockSchema = group('A kind of block.', {
  breakable: v.optional(flag('Whether it can be broken.'), true),
  breakCost: v.optional(cost('What breaking it costs.'), DEFAULT_BREAK_COST),
  needs: v.optional(name('An item that must be selected to break it.')),
  drops: v.optional(amounts('What breaking it gives.'), {}),
  tap: v.optional(amounts('What a tap placed beside it gives.'), {}),
  workbench: v.optional(flag('Whether recipes that need a table can be made near it.'), false),
  use: v.optional(
    group('What using it does.', {
      takes: v.optional(amounts('What is used up.'), {}),
      gives: v.optional(amounts('What is gained.'), {}),
      vanishes: v.optional(flag('Whether the block is then gone.'), false),
    }),
  ),
  look: v.optional(lookSchema),
});

const itemSchema = group('What is special about an item.', {
  extracts: v.optional(flag('Whether it can be placed, to draw from the block beside it.'), false),
  breakFactor: v.optional(
    real('Scales the cost of breaking while it is selected.', 'ratio', 0, 100),
    1,
  ),
  look: v.optional(lookSchema),
});

const recipeEntries = {
  takes: amounts('The ingredients.'),
  gives: amounts('What is made.'),
  table: flag('Whether it needs a table nearby.'),
};

const recipeSchema = group('A recipe.', {
  ...recipeEntries,
  table: v.optional(recipeEntries.table, false),
  told: v.optional(
    described(
      v.union([
        v.boolean(),
        group('The parts that differ.', v.partial(v.object(recipeEntries)).entries),
      ]),
      'The recipe as reported to the player, where it differs; false for a secret one.',
    ),
  ),
});

const placementSchema = group('Where a block or a loose item is put.', {
  count: v.optional(whole('How many are scattered over the map.', 'things', 0, 16_000), 0),
  around: v.optional(name('It also forms rings round things of this kind.')),
  share: v.optional(real('The share of those things that get rings.', 'fraction', 0, 1), 1),
  layers: v.optional(whole('How many rings each gets.', 'cells', 1, 10), 1),
});

export const craftSchema = group('The rules of the crafting world.', {
  map: group('The size of the map, with the wall round it.', {
    width: whole('From west to east.', 'cells', 5, 128),
    height: whole('From north to south.', 'cells', 5, 128),
  }),
  layout: v.optional(byName('What a new map gets.', placementSchema), {}),
  inventory: v.optional(amounts('What the player starts with.'), {}),
  goal: group('What the player must hold to win.', {
    item: name('The item.'),
    count: v.optional(whole('How many.', 'items', 1, MAX_HELD), 1),
  }),
  blocks: v.optional(byName('The kinds of block. Any other name is an item.', blockSchema), {}),
  items: v.optional(byName('Items with something special about them.', itemSchema), {}),
  recipes: v.optional(byName('What can be crafted.', recipeSchema), {}),
  tableReach: whole('How near a table must be, along each axis.', 'cells', 1, 128),
  costs: group('What actions cost. Breaking is priced by the block.', {
    move: cost('A move of one cell, and each cell of a teleport.'),
    turn: cost('A turn.'),
    teleport: cost('A teleport, before its distance.'),
    select: cost('Selecting an item.'),
    craft: cost('Crafting, for each ingredient.'),
    failedCraft: cost('Failing to craft, for each ingredient.'),
    place: cost('Placing an item.'),
    extract: cost('Extracting from a tap.'),
    failedExtract: cost('Failing to extract.'),
    use: cost('Using a block.'),
  }),
  reward: real('A win scores this less all costs, but at least 1.', 'points', 1, 1e12),
  limits: group('When a game ends as a loss.', {
    cost: cost('Once costs pass this.'),
    steps: whole('After this many actions.', 'steps', 1, 100_000),
  }),
  ...commonEntries,
});

export type CraftRules = v.InferOutput<typeof craftSchema>;
export type BlockRule = v.InferOutput<typeof blockSchema>;
export type Look = v.InferOutput<typeof lookSchema>;
export type Amounts = Readonly<Record<string, number>>;

export interface Recipe {
  readonly takes: Amounts;
  readonly gives: Amounts;
  readonly table: boolean;
}

/** Polycraft's phase-1 POGO task, with the costs that its gridworld clones charge. */
export const DEFAULT_RULES = {
  map: { width: 32, height: 32 },
  layout: { tree: { count: 5 }, table: { count: 1 } },
  goal: { item: 'pogo_stick', count: 1 },
  blocks: {
    tree: { drops: { log: 1 }, tap: { rubber: 1 } },
    table: { drops: { table: 1 }, workbench: true },
  },
  items: { tap: { extracts: true } },
  recipes: {
    planks: { takes: { log: 1 }, gives: { planks: 4 } },
    stick: { takes: { planks: 2 }, gives: { stick: 4 } },
    table: { takes: { planks: 4 }, gives: { table: 1 } },
    tap: { takes: { planks: 5, stick: 1 }, gives: { tap: 1 }, table: true },
    pogo_stick: {
      takes: { stick: 4, planks: 2, rubber: 1 },
      gives: { pogo_stick: 1 },
      table: true,
    },
  },
  tableReach: 3,
  costs: {
    move: 27.906975,
    turn: 24,
    teleport: 120,
    select: 120,
    craft: 1200,
    failedCraft: 120,
    place: 300,
    extract: 50_000,
    failedExtract: 120,
    use: 300,
  },
  reward: 256_000,
  limits: { cost: 1_000_000, steps: 10_000 },
};

export function checkRules({ map, layout }: CraftRules): void {
  const room = (map.width - 2) * (map.height - 2) - 1;
  const total = Object.values(layout).reduce((sum, { count }) => sum + count, 0);
  if (total > room) {
    throw new InputError(`layout: it places ${total} things, but the map has room for ${room}`);
  }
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
