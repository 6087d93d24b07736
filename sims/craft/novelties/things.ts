/** New things, changed things, and things told differently. */
import { card, type Cards } from '../../../engine/rules/catalog.ts';
import { AXE_LOOK } from './card.ts';

const FENCE = { fence: { look: { shape: 'fence', colour: '#e9d5ab' } } };
const SWIFT_AXE = { axe: { breakFactor: 0.5, look: AXE_LOOK } };

export const OBJECTS: Cards = {
  fences: card('Fences surround the trees', 'medium', {
    blocks: FENCE,
    layout: { fence: { around: 'tree' } },
  }),
  'some-fences': card('Fences surround some of the trees', 'easy', {
    blocks: FENCE,
    layout: { fence: { around: 'tree', share: 0.6 } },
  }),
  'fence-layers': card('Two rings of fences surround the trees', 'hard', {
    blocks: FENCE,
    layout: { fence: { around: 'tree', layers: 2 } },
  }),
  'axe-in-inventory': card('The player starts with an axe', 'easy', {
    items: SWIFT_AXE,
    inventory: { axe: 1 },
  }),
  'axe-on-ground': card('An axe lies on the ground', 'medium', {
    items: SWIFT_AXE,
    layout: { axe: { count: 1 } },
  }),
  'axe-recipe': card('There is a recipe for an axe', 'hard', {
    items: SWIFT_AXE,
    recipes: { axe: { takes: { planks: 3, stick: 2 }, gives: { axe: 1 }, table: true } },
  }),
  gold: card('The pogo stick needs gold, found in a new ore', 'medium', {
    blocks: { gold_ore: { drops: { gold: 1 }, look: { shape: 'rock', colour: '#f2c230' } } },
    items: { gold: { look: { shape: 'ingot', colour: '#f2c230' } } },
    layout: { gold_ore: { count: 3 } },
    recipes: { pogo_stick: { takes: { gold: 1 } } },
  }),
  bushes: card('Useless bushes spring up everywhere', 'easy', {
    blocks: { bush: { look: { shape: 'bush', colour: '#6aa84f' } } },
    layout: { bush: { count: 25 } },
  }),
  'treasure-chests': card('Treasure chests hold rubber and sticks', 'easy', {
    blocks: {
      treasure_chest: {
        drops: { rubber: 1, stick: 2 },
        look: { shape: 'crate', colour: '#e0a52e' },
      },
    },
    layout: { treasure_chest: { count: 2 } },
  }),
};

export const ATTRIBUTES: Cards = {
  'stubborn-trees': card('Some trees will not break', 'easy', {
    events: {
      stubborn: {
        before: 'break',
        if: '(and (is ?cell tree) (<= (serial ?cell) 2))',
        forbid: true,
      },
    },
  }),
  'need-axe': card('Trees need an axe', 'medium', {
    blocks: { tree: { needs: 'axe' } },
    items: { axe: { look: AXE_LOOK } },
    layout: { axe: { count: 1 } },
  }),
  'need-hidden-axe': card('Trees need an axe, which is packed in a crate', 'hard', {
    blocks: {
      tree: { needs: 'axe' },
      crate: { drops: { axe: 1, twine: 1 }, look: { shape: 'crate', colour: '#b9783f' } },
    },
    items: { axe: { look: AXE_LOOK } },
    layout: { crate: { count: 1 }, pebble: { count: 2 } },
  }),
  'jungle-trees': card('Jungle trees give rubber at half the cost', 'medium', {
    blocks: {
      jungle_tree: {
        drops: { log: 1 },
        tap: { rubber: 1 },
        tapCost: 25_000,
        look: { shape: 'tree', colour: '#1f6f5c' },
      },
    },
    layout: { tree: { count: 3 }, jungle_tree: { count: 2 } },
  }),
  'rubber-tree': card('Only one new tree gives rubber', 'hard', {
    blocks: {
      tree: { tap: { rubber: null } },
      rubber_tree: {
        drops: { log: 1 },
        tap: { rubber: 1 },
        look: { shape: 'tree', colour: '#b7c63b' },
      },
    },
    layout: { rubber_tree: { count: 1 } },
  }),
  'burning-table': card('The table is on fire, and water must be sprayed on it', 'hard', {
    blocks: { burning_table: { breakable: false, look: { shape: 'flame', colour: '#f08a3c' } } },
    items: { water: { look: { shape: 'bucket', colour: '#4d8fd1' } } },
    layout: { table: { count: 0 }, burning_table: { count: 1 }, water: { count: 1 } },
    recipes: { table: null },
    actions: { spray: { cost: 600, on: { burning_table: { needs: 'water', becomes: 'table' } } } },
  }),
  'break-the-tap': card('Rubber comes only from breaking the tap', 'hard', {
    blocks: { tap: { drops: { rubber: 1 } } },
    events: { clogged: { before: 'extract', forbid: true } },
  }),
  'more-logs': card('A tree gives three logs', 'easy', { blocks: { tree: { drops: { log: 3 } } } }),
  'aching-arms': card('Each tree costs more than the last, until you rest', 'medium', {
    state: { ache: { shown: true, min: 0 } },
    events: {
      strain: {
        after: 'break',
        if: '(= ?kind tree)',
        do: '(and (increase (cost) (* 12000 (ache))) (increase (ache) 3))',
      },
      rest: { after: 'wait', do: '(decrease (ache) 1)' },
    },
  }),
};

export const REPRESENTATIONS: Cards = {
  'short-planks': card('A log gives fewer planks than promised', 'easy', {
    recipes: { planks: { gives: { planks: 3 }, told: { gives: { planks: 4 } } } },
  }),
  'ghost-axe': card('An axe is seen that is not there', 'easy', {
    items: { axe: { look: AXE_LOOK } },
    senses: { ghosts: { axe: 1 } },
  }),
  'scrambled-names': card('Everything goes by another name', 'medium', {
    senses: {
      rename: {
        tree: 'eter',
        table: 'belat',
        log: 'gol',
        planks: 'klansp',
        stick: 'kicst',
        rubber: 'burber',
      },
    },
  }),
  'false-recipe': {
    ...card('The pogo recipe keeps quiet about a log', 'hard', {
      recipes: {
        pogo_stick: { takes: { log: 1 }, told: { takes: { stick: 4, planks: 2, rubber: 1 } } },
      },
    }),
    preset: 'phase-1',
  },
  'blurred-sight': card('Things are seen a little out of place', 'medium', {
    senses: { noise: 1 },
  }),
  'first-run-froth': card('The first rubber from a tap is only froth', 'medium', {
    state: { runs: {} },
    senses: { rename: { froth: 'rubber' } },
    costs: { extract: 25000 },
    events: {
      froth: {
        after: 'extract',
        if: '(= (runs) 0)',
        do: '(and (decrease (held rubber) 1) (increase (held froth) 1) (increase (runs) 1))',
      },
    },
  }),
};
