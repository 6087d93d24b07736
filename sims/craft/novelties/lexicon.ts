/** The words with which the studio makes novelties for crafting. */
import { shortNumber } from '../../../engine/base/text.ts';
import { MISTAKEN_THINGS, TURNED_VIEW } from '../../../engine/studio/generator/edits.ts';
import { percent } from '../../../engine/studio/generator/new-rules.ts';
import {
  field,
  type Drawn,
  type Lexicon,
  type Phrase,
  type Transformation,
} from '../../../engine/studio/lexicon.ts';
import { DIRECTIONS } from '../geometry.ts';
import type { CraftRules } from '../rulebook.ts';
import { amountOf, oneOf, spoken } from '../wording.ts';
import { INVENTIONS } from './inventions.ts';

type Phrases = Drawn<CraftRules, Phrase>;

const COSTS = {
  move: 'each cell of travel',
  teleport: 'a teleport',
  select: 'taking an item in hand',
  craft: 'each ingredient',
  place: 'placing an item',
  extract: 'drawing from a tap',
};

const FIELDS = [
  field(
    'blocks.{block}.breakCost',
    'attributes',
    (cost, block = '') => `breaking ${oneOf(block)} costs ${shortNumber(cost)}`,
  ),
  field<boolean>(
    'blocks.{block}.breakable',
    'attributes',
    (can, block = '') => `${oneOf(block)} ${can ? 'can' : 'cannot'} be broken`,
  ),
  ...['*', '{item}'].flatMap((key) => [
    field(
      `blocks.{block}.drops.${key}`,
      'attributes',
      (count, block = '', item = '') => `breaking ${oneOf(block)} gives ${amountOf(item, count)}`,
    ),
    field(
      `blocks.{block}.tap.${key}`,
      'attributes',
      (count, block = '', item = '') => `tapping ${oneOf(block)} gives ${amountOf(item, count)}`,
    ),
    field(
      `recipes.{recipe}.takes.${key}`,
      'actions',
      (count, recipe = '', item = '') =>
        `the ${spoken(recipe)} recipe takes ${amountOf(item, count)}`,
    ),
  ]),
  field(
    'recipes.{recipe}.gives.*',
    'actions',
    (count, recipe = '', item = '') =>
      `the ${spoken(recipe)} recipe gives ${amountOf(item, count)}`,
  ),
  field<boolean>(
    'recipes.{recipe}.table',
    'relations',
    (does, recipe = '') => `the ${spoken(recipe)} recipe needs ${does ? 'a' : 'no'} table`,
  ),
  field<string>(
    'blocks.{block}.needs',
    'interactions',
    (item, block = '') => `${oneOf(block)} breaks only with the ${spoken(item)} in hand`,
    { sort: 'item' },
  ),
  field<string>(
    'blocks.{block}.leaves',
    'events',
    (item, block = '') =>
      `some time after ${oneOf(block)} is broken, ${amountOf(item, 1)} turns up there`,
    { sort: 'item' },
  ),
  field<boolean>(
    'blocks.{block}.workbench',
    'attributes',
    (does, block = '') => `${oneOf(block)} ${does ? 'serves' : 'no longer serves'} as a workbench`,
  ),
  field(
    'blocks.{block}.use.gives.{item}',
    'interactions',
    (count, block = '', item = '') => `using ${oneOf(block)} gives ${amountOf(item, count)}`,
  ),
  field(
    'items.{item}.breakFactor',
    'attributes',
    (factor, item = '') =>
      `with the ${spoken(item)} in hand, the cost of breaking is scaled by ${factor}`,
  ),
  field(
    'actors.{actor}.wanders',
    'agents',
    (chance, actor = '') => `the ${spoken(actor)} strolls about with a chance of ${chance}`,
  ),
  field(
    'actors.{actor}.trades.*.takes.*',
    'agents',
    (count, actor = '', offer = '', item = '') =>
      `for ${spoken(offer)} the ${spoken(actor)} asks ${amountOf(item, count)}`,
  ),
  field('tableReach', 'relations', (cells) => `a table's reach, in cells, is ${cells}`),
  ...Object.entries(COSTS).map(([key, what]) =>
    field(`costs.${key}`, 'environments', (cost) => `${what} costs ${shortNumber(cost)}`),
  ),
  field(
    'layout.{placed}.count',
    'objects',
    (count, kind = '') => `a map has ${amountOf(kind, count)}`,
  ),
  field(
    'layout.{item}.count',
    'objects',
    (count, item = '') => `a map has ${amountOf(item, count)} lying about`,
  ),
  field<boolean>(
    'layout.{placed}.clustered',
    'relations',
    (is, kind = '') => `each ${spoken(kind)} stands ${is ? 'beside' : 'apart from'} the others`,
  ),
  field(
    'inventory.{item}',
    'objects',
    (count, item = '') => `the player starts with ${amountOf(item, count)}`,
  ),
  field('map.width', 'environments', (cells) => `the map's width is ${cells}`, { range: [14, 60] }),
  field('goal.count', 'goals', (count) => `the number wanted of the goal's item is ${count}`),
  field<string>('goal.item', 'goals', (item) => `the goal is to have ${amountOf(item, 1)}`, {
    sort: 'item',
  }),
  ...MISTAKEN_THINGS,
  TURNED_VIEW,
  field(
    'senses.ghosts.{block}',
    'representations',
    (count, block = '') => `the player sees ${amountOf(block, count)} more than there are`,
  ),
];

const DEEDS: Phrases = [
  (draw, block = draw.name('block')) => ({
    verb: 'break',
    if: `(= ?kind ${block})`,
    text: `breaking ${oneOf(block)}`,
  }),
  (draw, recipe = draw.name('recipe')) => ({
    verb: 'craft',
    if: `(= ?name ${recipe})`,
    text: `following the ${spoken(recipe)} recipe`,
  }),
  () => ({ verb: 'break', text: 'breaking anything' }),
  () => ({ verb: 'craft', text: 'crafting' }),
  () => ({ verb: 'extract', text: 'drawing from a tap' }),
  () => ({ verb: 'place', text: 'placing an item' }),
  () => ({ verb: 'teleport', text: 'teleporting' }),
];

const CONDITIONS: Phrases = [
  (draw, item = draw.name('item')) => ({
    if: `(selected ${item})`,
    text: `the ${spoken(item)} is in hand`,
  }),
  (draw, item = draw.name('item'), count = draw.pick([1, 1, 2, 3])) => ({
    if: `(>= (held ${item}) ${count})`,
    text: `the player has ${amountOf(item, count)} or more`,
  }),
  (draw, way = draw.pick(DIRECTIONS)) => ({
    level: 'relations',
    if: `(facing ${way})`,
    text: `the player faces ${way}`,
  }),
  (draw, block = draw.name('block'), count = draw.pick([1, 1, 2, 3])) => ({
    level: 'environments',
    if: `(>= (count ${block}) ${count})`,
    text: `the map has ${amountOf(block, count)} or more`,
  }),
  (draw, block = draw.name('block'), cells = draw.pick([3, 6, 10])) => ({
    level: 'relations',
    if: `(exists (?near - block) (and (is ?near ${block}) (<= (distance player ?near) ${cells})))`,
    text: `${oneOf(block)} is within ${cells} cells of the player`,
  }),
  (draw, axis = draw.pick(['x', 'y'])) => ({
    level: 'environments',
    if: `(< (${axis} player) ${draw.rules.map[axis === 'x' ? 'width' : 'height'] >> 1})`,
    text: `the player is in the ${axis === 'x' ? 'western' : 'northern'} half`,
  }),
];

const EFFECTS: Phrases = [
  (draw, item = draw.name('item'), count = draw.pick([1, 1, 2])) => ({
    do: `(decrease (held ${item}) ${count})`,
    text: `the player loses ${amountOf(item, count)}`,
  }),
  (draw, item = draw.name('item'), count = draw.pick([1, 1, 2])) => ({
    do: `(increase (held ${item}) ${count})`,
    text: `the player gains ${amountOf(item, count)}`,
  }),
  (draw, cost = draw.pick([500, 2000, 5000, 15_000])) => ({
    do: `(increase (cost) ${cost})`,
    text: `the player pays ${shortNumber(cost)} more`,
  }),
  (draw, way = draw.pick(DIRECTIONS)) => ({
    do: `(push ${way})`,
    text: `the player is pushed ${way}`,
  }),
  () => ({ pick: '?spot - empty', do: '(warp ?spot)', text: 'the player is whisked away' }),
  (draw, block = draw.name('block')) => ({
    pick: '?gone - block',
    if: `(is ?gone ${block})`,
    do: '(remove ?gone)',
    text: `${oneOf(block)} vanishes`,
  }),
  (draw, block = draw.name('block')) => ({
    pick: '?spot - empty',
    if: `(< (count ${block}) 12)`,
    do: `(put ${block} ?spot)`,
    text: `${oneOf(block)} springs up`,
  }),
];

const MOMENTS: Phrases = [
  (draw, item = draw.name('item')) => ({
    on: 'gained',
    if: `(= ?item ${item})`,
    text: `the player gets more ${spoken(item)}`,
  }),
  (draw, block = draw.name('block')) => ({
    on: 'removed',
    if: `(= ?kind ${block})`,
    text: `${oneOf(block)} goes`,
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
      title: `The ${spoken(recipe)} recipe takes ${amountOf(item, more)} more than it says`,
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
      title: `A ring of ${spoken(block)} blocks surrounds ${oneOf(centre)} ${percent(share)} of the time`,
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
  periods: [3, 14],
  transformations: [secretRecipe, rings],
};
