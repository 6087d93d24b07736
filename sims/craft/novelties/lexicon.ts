/** The words with which the studio makes novelties for crafting. */
import { MISTAKEN_THINGS, TURNED_VIEW } from '../../../engine/studio/generator/edits.ts';
import {
  field,
  type Drawn,
  type Lexicon,
  type Phrase,
  type Transformation,
} from '../../../engine/studio/lexicon.ts';
import { DIRECTIONS } from '../geometry.ts';
import type { CraftRules } from '../rulebook.ts';
import { INVENTIONS } from './inventions.ts';
import { MECHANISM_PARTS } from './mechanisms.ts';

type Phrases = Drawn<CraftRules, Phrase>;

const COSTS = ['move', 'teleport', 'select', 'craft', 'place', 'extract'];

const FIELDS = [
  field('blocks.{block}.breakCost', 'attributes'),
  field('blocks.{block}.breakable', 'attributes'),
  ...['*', '{item}'].flatMap((key) => [
    field(`blocks.{block}.drops.${key}`, 'attributes'),
    field(`blocks.{block}.tap.${key}`, 'attributes'),
    field(`recipes.{recipe}.takes.${key}`, 'actions'),
  ]),
  field('recipes.{recipe}.gives.*', 'actions'),
  field('recipes.{recipe}.table', 'relations'),
  field('blocks.{block}.needs', 'interactions', { sort: 'item' }),
  field('blocks.{block}.leaves', 'events', { sort: 'item' }),
  field('blocks.{block}.workbench', 'attributes'),
  field('blocks.{block}.use.gives.{item}', 'interactions'),
  field('items.{item}.breakFactor', 'attributes'),
  field('actors.{actor}.wanders', 'agents'),
  field('actors.{actor}.trades.*.takes.*', 'agents'),
  field('tableReach', 'relations'),
  ...COSTS.map((key) => field(`costs.${key}`, 'environments')),
  field('layout.{placed}.count', 'objects'),
  field('layout.{item}.count', 'objects'),
  field('layout.{placed}.clustered', 'relations'),
  field('inventory.{item}', 'objects'),
  field('map.width', 'environments', { range: [14, 60] }),
  field('goal.count', 'goals'),
  field('goal.item', 'goals', {
    sort: 'item',
  }),
  ...MISTAKEN_THINGS,
  TURNED_VIEW,
  field('senses.ghosts.{block}', 'representations'),
];

const DEEDS: Phrases = [
  (draw, block = draw.name('block')) => ({
    verb: 'break',
    if: `(= ?kind ${block})`,
  }),
  (draw, recipe = draw.name('recipe')) => ({
    verb: 'craft',
    if: `(= ?name ${recipe})`,
  }),
  () => ({ verb: 'break' }),
  () => ({ verb: 'craft' }),
  () => ({ verb: 'extract' }),
  () => ({ verb: 'place' }),
  () => ({ verb: 'teleport' }),
];

const CONDITIONS: Phrases = [
  (draw, item = draw.name('item')) => ({
    if: `(selected ${item})`,
  }),
  (draw, item = draw.name('item'), count = draw.pick([1, 1, 2, 3])) => ({
    if: `(>= (held ${item}) ${count})`,
  }),
  (draw, way = draw.pick(DIRECTIONS)) => ({
    level: 'relations',
    if: `(facing ${way})`,
  }),
  (draw, block = draw.name('block'), count = draw.pick([1, 1, 2, 3])) => ({
    level: 'environments',
    if: `(>= (count ${block}) ${count})`,
  }),
  (draw, block = draw.name('block'), cells = draw.pick([3, 6, 10])) => ({
    level: 'relations',
    if: `(exists (?near - block) (and (is ?near ${block}) (<= (distance player ?near) ${cells})))`,
  }),
  (draw, axis = draw.pick(['x', 'y'])) => ({
    level: 'environments',
    if: `(< (${axis} player) ${draw.rules.map[axis === 'x' ? 'width' : 'height'] >> 1})`,
  }),
];

const EFFECTS: Phrases = [
  (draw, item = draw.name('item'), count = draw.pick([1, 1, 2])) => ({
    do: `(decrease (held ${item}) ${count})`,
  }),
  (draw, item = draw.name('item'), count = draw.pick([1, 1, 2])) => ({
    do: `(increase (held ${item}) ${count})`,
  }),
  (draw, cost = draw.pick([500, 2000, 5000, 15_000])) => ({
    do: `(increase (cost) ${cost})`,
  }),
  (draw, way = draw.pick(DIRECTIONS)) => ({
    do: `(push ${way})`,
  }),
  () => ({ pick: '?spot - empty', do: '(warp ?spot)' }),
  (draw, block = draw.name('block')) => ({
    pick: '?gone - block',
    if: `(is ?gone ${block})`,
    do: '(remove ?gone)',
  }),
  (draw, block = draw.name('block')) => ({
    pick: '?spot - empty',
    if: `(< (count ${block}) 12)`,
    do: `(put ${block} ?spot)`,
  }),
];

const MOMENTS: Phrases = [
  (draw, item = draw.name('item')) => ({
    on: 'gained',
    if: `(= ?item ${item})`,
  }),
  (draw, block = draw.name('block')) => ({
    on: 'removed',
    if: `(= ?kind ${block})`,
  }),
];

/** The player is still told the old recipe. */
const secretRecipe: Transformation<CraftRules> = {
  id: 'change-recipe-secretly',
  draft(draw) {
    const [recipe, item, more] = [draw.name('recipe'), draw.name('item'), draw.pick([1, 1, 2])];
    const { takes = {}, gives = {} } = draw.rules.recipes[recipe] ?? {};
    draw.require(!Object.hasOwn(gives, item));
    return {
      level: 'actions',
      rules: {
        recipes: { [recipe]: { takes: { [item]: (takes[item] ?? 0) + more }, told: { takes } } },
      },
    };
  },
};

const rings: Transformation<CraftRules> = {
  id: 'change-layout',
  weight: 0.2,
  draft(draw) {
    const [block, share] = [draw.name('block'), draw.pick([0.5, 1])];
    const centre = draw.name('placed', block);
    return {
      level: 'relations',
      rules: { layout: { [block]: { around: centre, share } } },
    };
  },
};

export const LEXICON: Lexicon<CraftRules> = {
  names({ blocks, actors, recipes, layout, inventory }) {
    const placed = Object.keys(layout);
    const isItem = (name: string): boolean =>
      !Object.hasOwn(blocks, name) && !Object.hasOwn(actors, name);
    const made = Object.values(recipes).flatMap(({ takes, gives }) =>
      Object.keys({ ...takes, ...gives }),
    );
    const item = [...new Set([...made, ...placed, ...Object.keys(inventory)])].filter(isItem);
    const block = placed.filter((it) => Object.hasOwn(blocks, it));
    return {
      placed,
      item,
      block,
      verb: ['break', 'craft', 'extract', 'place', 'teleport'],
      thing: [...block, ...item],
      actor: Object.keys(actors),
      recipe: Object.keys(recipes),
    };
  },
  fields: FIELDS,
  inventions: INVENTIONS,
  deeds: DEEDS,
  conditions: CONDITIONS,
  effects: EFFECTS,
  moments: MOMENTS,
  ...MECHANISM_PARTS,
  periods: [3, 14],
  transformations: [secretRecipe, rings],
};
