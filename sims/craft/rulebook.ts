import * as v from 'valibot';
import { InputError } from '../../engine/base/errors.ts';
import { commonEntries } from '../../engine/rules/common.ts';
import {
  byLabel,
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
import type { Naming } from '../../engine/world/world.ts';
import { SIDE_LENGTHS } from './rooms.ts';

export const MAX_HELD = 1_000_000;
/** New maps keep things this far apart, which leaves their sides free even with a ring round each. */
export const SPACING = 4;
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
  'open-crate',
  'door',
  'flame',
  'sprout',
  'pick',
  'key',
  'ingot',
  'bucket',
  'person',
] as const;
const CHORE_VERBS = ['break', 'tap', 'craft', 'trade', 'steal', 'give', 'plant', 'rest'] as const;
export const DEFAULT_BREAK_COST = 3600;

const cost = (meaning: string): Field<number> => real(meaning, 'cost', 0, 1e9);
const amounts = (meaning: string): Field<Record<string, number>> =>
  byName(meaning, whole('How many.', 'items', 0, MAX_HELD));

const lookSchema = group('How it is drawn; by default a look derived from its name.', {
  shape: v.optional(described(v.picklist(SHAPES), 'Its outline.')),
  colour: v.optional(described(colourSchema, 'Its main colour.')),
});

const exchangeEntries = {
  takes: v.optional(amounts('What is used up.'), {}),
  gives: v.optional(amounts('What is gained.'), {}),
};

const handlingSchema = group('What comes of handling the thing in front.', {
  needs: v.optional(name('An item that must be selected.')),
  ...exchangeEntries,
  vanishes: v.optional(flag('Whether the thing is then gone.'), false),
  becomes: v.optional(name('What it turns into.')),
});

const blockSchema = group('A kind of block.', {
  breakable: v.optional(flag('Whether it can be broken.'), true),
  breakCost: v.optional(cost('What breaking it costs.'), DEFAULT_BREAK_COST),
  needs: v.optional(name('An item that must be selected to break it.')),
  drops: v.optional(amounts('What breaking it gives.'), {}),
  tap: v.optional(amounts('What a tap placed beside it gives.'), {}),
  workbench: v.optional(flag('Whether recipes that need a table can be made near it.'), false),
  tapCost: v.optional(cost('What extracting from it costs, in place of the usual cost.')),
  leaves: v.optional(name('What appears near its place, 4 to 7 steps after it is broken.')),
  use: v.optional(handlingSchema),
  look: v.optional(lookSchema),
});

const itemSchema = group('What is special about an item.', {
  extracts: v.optional(flag('Whether it can be placed, to draw from the block beside it.'), false),
  plants: v.optional(name('The block that it becomes when placed.')),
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

const choreSchema = group('Something that an actor does, going to its target first.', {
  order: v.optional(real('Chores are done from the lowest up.', 'rank', -1000, 1000), 0),
  do: described(v.picklist(CHORE_VERBS), 'What it does.'),
  target: v.optional(
    name('The block to break or tap, the actor to trade with, or what to steal, give or plant.'),
  ),
  times: v.optional(whole('How often.', 'turns', 1, 10_000), 1),
});

const actorSchema = group('Someone else on the map, who takes a turn after each action.', {
  trades: v.optional(byName('Its offers.', group('An offer.', exchangeEntries)), {}),
  use: v.optional(handlingSchema),
  chores: v.optional(byLabel('What it does by itself.', choreSchema), {}),
  repeats: v.optional(flag('Whether it then starts its chores again.'), false),
  wanders: v.optional(real('How likely it is to stroll a cell instead.', 'probability', 0, 1), 0),
  look: v.optional(lookSchema),
});

const actionSchema = group('An extra action, taken with the verb "perform".', {
  cost: cost('What it costs.'),
  on: v.optional(
    byName(
      'What it does to each kind of thing. With none it always succeeds, for events to use.',
      handlingSchema,
    ),
    {},
  ),
});

const placementSchema = group('Where a block, an actor or a loose item is put.', {
  count: v.optional(whole('How many are scattered over the map.', 'things', 0, 16_000), 0),
  extra: v.optional(whole('Up to this many more, at random.', 'things', 0, 16_000), 0),
  clustered: v.optional(flag('Whether they stand side by side.'), false),
  room: v.optional(described(v.picklist(['main', 'side']), 'In which room.'), 'main'),
  around: v.optional(name('It also forms rings round things of this kind.')),
  share: v.optional(real('The share of those things that get rings.', 'fraction', 0, 1), 1),
  layers: v.optional(whole('How many rings each gets.', 'cells', 1, 10), 1),
});

export const craftSchema = group('The rules of the crafting world.', {
  map: group('The main room, with the wall round it.', {
    width: whole('From west to east.', 'cells', 5, 128),
    height: whole('From north to south.', 'cells', 5, 128),
    sideRooms: v.optional(
      group('Rooms along the east wall, sensed only from inside.', {
        count: whole('How many.', 'rooms', 0, 16),
        extra: v.optional(whole('Up to this many more, at random.', 'rooms', 0, 16), 0),
        door: v.optional(name('The block in each doorway.')),
      }),
    ),
  }),
  layout: v.optional(byName('What a new map gets.', placementSchema), {}),
  inventory: v.optional(amounts('What the player starts with.'), {}),
  goal: group('What the player must hold to win.', {
    item: name('The item.'),
    count: v.optional(whole('How many.', 'items', 1, MAX_HELD), 1),
    told: v.optional(
      whole('The count as reported to the player, where it differs.', 'items', 1, MAX_HELD),
    ),
  }),
  blocks: v.optional(
    byName('The kinds of block. A name that is neither block nor actor is an item.', blockSchema),
    {},
  ),
  items: v.optional(byName('Items with something special about them.', itemSchema), {}),
  recipes: v.optional(byName('What can be crafted.', recipeSchema), {}),
  actors: v.optional(byName('The kinds of actor.', actorSchema), {}),
  actions: v.optional(
    byName('Extra actions. The player is told only their names.', actionSchema),
    {},
  ),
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
    use: cost('Using the thing in front.'),
    trade: cost('A trade.'),
    wait: cost('Letting a turn pass.'),
  }),
  reward: real('A win scores this less all costs, but at least 1.', 'points', 1, 1e12),
  limits: group('When a game ends as a loss.', {
    cost: cost('Once costs pass this.'),
    steps: whole('After this many actions.', 'steps', 1, 100_000),
  }),
  ...commonEntries,
});

const HANDLINGS = ['blocks.*.use', 'actors.*.use', 'actions.*.on.*'];

export const NAMING: Naming = {
  isOpen: true,
  swappable: [['planks', 'stick']],
  sources: [
    ...['layout.*', 'inventory.*', 'map.sideRooms.door', 'items.*.plants', 'actions.*'],
    ...['blocks.*.drops.*', 'blocks.*.tap.*', 'blocks.*.leaves'],
    ...['recipes.*', 'recipes.*.gives.*', 'recipes.*.told.*.*'],
    ...['actors.*.trades.*', 'actors.*.trades.*.gives.*', 'actors.*.chores.*.target'],
    ...HANDLINGS.flatMap((it) => [`${it}.gives.*`, `${it}.becomes`]),
  ],
};

export type CraftRules = v.InferOutput<typeof craftSchema>;
export type BlockRule = v.InferOutput<typeof blockSchema>;
export type ActorRule = v.InferOutput<typeof actorSchema>;
export type Chore = v.InferOutput<typeof choreSchema>;
export type Handling = v.InferOutput<typeof handlingSchema>;
export type Look = v.InferOutput<typeof lookSchema>;
export type Amounts = Readonly<Record<string, number>>;

export interface Exchange {
  readonly takes: Amounts;
  readonly gives: Amounts;
}

export interface Recipe extends Exchange {
  readonly table: boolean;
}

export function checkRules(rules: CraftRules): void {
  const { map, layout, actors } = rules;
  const room = (map.width - 2) * (map.height - 2) - 1;
  const total = Object.values(layout).reduce((sum, { count, extra }) => sum + count + extra, 0);
  if (total > room) {
    throw new InputError(`layout: it places ${total} things, but the map has room for ${room}`);
  }
  const sideRooms = map.sideRooms ? map.sideRooms.count + map.sideRooms.extra : 0;
  if (sideRooms * SIDE_LENGTHS[0] > map.height) {
    throw new InputError(
      `map.sideRooms: ${sideRooms} need a height of ${sideRooms * SIDE_LENGTHS[0]}`,
    );
  }
  for (const [kind, { chores }] of Object.entries(actors)) {
    if (Object.hasOwn(rules.blocks, kind)) {
      throw new InputError(`actors.${kind}: this name is a block's already`);
    }
    for (const [label, chore] of Object.entries(chores)) {
      if (chore.target === undefined && !['craft', 'steal', 'rest'].includes(chore.do)) {
        throw new InputError(`actors.${kind}.chores.${label}: "${chore.do}" needs a target`);
      }
    }
  }
}
