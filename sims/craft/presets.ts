import type { World } from '../../engine/world/world.ts';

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
    trade: 1200,
    wait: 0,
  },
  reward: 256_000,
  limits: { cost: 1_000_000, steps: 10_000 },
};

const ore = (drops: Record<string, number>, colour: string) =>
  ({ needs: 'pickaxe', breakCost: 600, drops, look: { shape: 'rock', colour } }) as const;

const PHASE_2 = {
  map: { sideRooms: { count: 1, extra: 1, door: 'door' } },
  layout: {
    chest: { count: 1 },
    diamond_ore: { count: 2, extra: 2, clustered: true },
    platinum_ore: { count: 2, extra: 2, clustered: true },
    safe: { count: 1, room: 'side' },
    smith: { count: 1 },
    pedlar: { count: 1 },
    pogoist: { count: 1 },
  },
  inventory: { pickaxe: 1 },
  blocks: {
    tree: { leaves: 'sapling' },
    diamond_ore: ore({ diamond: 9 }, '#6fe0e8'),
    platinum_ore: ore({ platinum: 1 }, '#f2f4f7'),
    door: { breakable: false, use: { vanishes: true }, look: { shape: 'door', colour: '#9a5f33' } },
    chest: {
      use: { gives: { key: 1 }, becomes: 'empty_chest' },
      look: { shape: 'crate', colour: '#4d8fd1' },
    },
    empty_chest: { look: { shape: 'open-crate', colour: '#4d8fd1' } },
    safe: {
      breakable: false,
      use: { needs: 'key', gives: { diamond: 18 }, becomes: 'empty_safe' },
      look: { shape: 'crate', colour: '#7d8b96' },
    },
    empty_safe: { breakable: false, look: { shape: 'open-crate', colour: '#7d8b96' } },
  },
  items: {
    sapling: { plants: 'tree', look: { shape: 'sprout', colour: '#3f8f4e' } },
    pickaxe: { look: { shape: 'pick', colour: '#93a1ab' } },
    key: { look: { shape: 'key', colour: '#4d8fd1' } },
    diamond: { look: { shape: 'gem', colour: '#6fe0e8' } },
    diamond_block: { look: { shape: 'ingot', colour: '#6fe0e8' } },
    platinum: { look: { shape: 'ingot', colour: '#dfe4ea' } },
    titanium: { look: { shape: 'ingot', colour: '#6f7f99' } },
  },
  recipes: {
    diamond_block: { takes: { diamond: 9 }, gives: { diamond_block: 1 }, table: true },
    pogo_stick: { takes: { stick: 2, planks: null, titanium: 2, diamond_block: 2 } },
  },
  actors: {
    smith: {
      trades: {
        titanium: { takes: { platinum: 1 }, gives: { titanium: 1 } },
        platinum: { takes: { diamond: 18 }, gives: { platinum: 1 } },
      },
      look: { shape: 'person', colour: '#8a6fcb' },
    },
    pedlar: {
      trades: {
        titanium: { takes: { log: 10 }, gives: { titanium: 1 } },
        diamond: { takes: { platinum: 2 }, gives: { diamond: 9 } },
      },
      look: { shape: 'person', colour: '#3aa99a' },
    },
    pogoist: {
      chores: {
        wood: { order: 1, do: 'break', target: 'tree', times: 2 },
        carpentry: { order: 2, do: 'craft', times: 5 },
        rubber: { order: 3, do: 'tap', target: 'tree' },
        diamonds: { order: 4, do: 'break', target: 'diamond_ore', times: 2 },
        platinum: { order: 5, do: 'break', target: 'platinum_ore', times: 2 },
        titanium: { order: 6, do: 'trade', target: 'smith', times: 2 },
        assembly: { order: 7, do: 'craft', times: 3 },
      },
      look: { shape: 'person', colour: '#d8643a' },
    },
  },
};

export const PRESETS: World['presets'] = {
  'phase-1': { title: 'One room, wood and rubber', rules: {} },
  'phase-2': { title: 'Ore, traders and a rival', rules: PHASE_2 },
};

/** The kinds that presets place, in the order in which they are placed. */
export const USUAL_KINDS = [...Object.keys(DEFAULT_RULES.layout), ...Object.keys(PHASE_2.layout)];
