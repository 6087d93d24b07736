/** The three physics profiles of Science Birds. docs/birds.md gives their sources. */
import type { JsonObject } from '../../engine/base/json.ts';

const blast = (radius: number, push: number, damage: number): JsonObject => ({
  radius,
  push,
  damage,
});
const against = (wood: number, stone: number, ice: number): JsonObject => ({ wood, stone, ice });
const box = (width: number, height: number, life: JsonObject): JsonObject => ({
  width,
  height,
  life,
});

const BODY = { drag: 0, spinDrag: 2, gravityScale: 0.48 };
const BLOCK = { ...BODY, life: 1, points: 500 };
const PIG = {
  ...BODY,
  colour: '#7cc14a',
  defence: 1,
  friction: 0.7,
  bounce: 0.05,
  points: 5000,
  isTarget: true,
};
const MANY_HITS = { like: 'big', mass: 1.5, gravityScale: 0.5 };

/** Phy-Q's profile. */
export const DEFAULT_RULES: JsonObject = {
  gravity: [0, -9.81],
  launchSpeed: 10,
  wind: [0, 0],
  birds: {
    red: {
      ...BODY,
      colour: '#d9482f',
      radius: 0.17,
      mass: 0.545,
      friction: 0.3,
      bounce: 0.43,
      damage: against(1, 1, 1),
      power: 'none',
    },
    blue: {
      ...BODY,
      colour: '#4a9fdc',
      radius: 0.18,
      mass: 0.458,
      friction: 0.3,
      bounce: 0.25,
      damage: against(1, 1, 4),
      power: 'split',
    },
    yellow: {
      ...BODY,
      colour: '#f2c230',
      radius: 0.16,
      mass: 0.483,
      friction: 0.4,
      bounce: 0.16,
      damage: against(2.4, 1, 1.2),
      power: 'boost',
      impulse: 4,
    },
    black: {
      ...BODY,
      colour: '#34333b',
      radius: 0.2,
      mass: 0.754,
      friction: 0.3,
      bounce: 0.03,
      damage: against(1, 2.5, 1),
      power: 'blast',
      blast: blast(3, 4, 20),
      fuse: 0.6,
    },
    white: {
      ...BODY,
      colour: '#f4f1e8',
      radius: 0.26,
      mass: 0.849,
      friction: 0.3,
      bounce: 0.23,
      damage: against(0.8, 1, 0.8),
      power: 'egg',
      impulse: 10,
    },
    egg: {
      ...BODY,
      colour: '#ead9b0',
      radius: 0.25,
      mass: 1,
      gravityScale: 1,
      blast: blast(2, 2, 200),
      fuse: 0,
    },
  },
  pigs: {
    small: { ...PIG, width: 0.47, height: 0.45, mass: 0.282, life: 1 },
    medium: { ...PIG, width: 0.78, height: 0.76, mass: 0.862, life: 15 },
    big: { ...PIG, width: 0.99, height: 0.97, mass: 1.404, life: 80 },
    'two-hit': { ...MANY_HITS, colour: '#5aa860', hits: 2 },
    'three-hit': { ...MANY_HITS, colour: '#3f8f66', hits: 3 },
    'four-hit': { ...MANY_HITS, colour: '#2c7564', hits: 4 },
  },
  materials: {
    wood: { ...BLOCK, colour: '#c98f4e', density: 1.5, defence: 2.5, friction: 4, bounce: 0 },
    stone: { ...BLOCK, colour: '#7f8288', density: 4, defence: 15, friction: 4, bounce: 0.1 },
    ice: { ...BLOCK, colour: '#b4e0f0', density: 0.75, defence: 2, friction: 0.7, bounce: 0.2 },
    tnt: {
      ...BLOCK,
      colour: '#b5382c',
      density: 1,
      defence: 0,
      friction: 0.4,
      bounce: 0,
      gravityScale: 1,
      blast: blast(2.5, 4, 100),
    },
  },
  shapes: {
    'square-hole': box(0.7636, 0.7636, against(120, 160, 70)),
    'rect-fat': box(0.7636, 0.3772, against(80, 140, 53)),
    'square-small': box(0.3772, 0.3772, against(60, 100, 40)),
    'square-tiny': box(0.184, 0.184, against(20, 30, 13)),
    'rect-tiny': box(0.3772, 0.184, against(40, 60, 26)),
    'rect-small': box(0.7636, 0.184, against(50, 80, 33)),
    'rect-medium': box(1.5456, 0.184, against(70, 120, 47)),
    'rect-big': box(1.886, 0.184, against(100, 140, 65)),
    triangle: { form: 'wedge', ...box(0.75, 0.75, against(80, 140, 53)) },
    'triangle-hole': { form: 'peak', ...box(0.79, 0.78, against(70, 140, 48)) },
    circle: { form: 'disc', sides: 24, base: 0.45, ...box(0.73, 0.73, against(200, 600, 125)) },
    'circle-small': {
      form: 'disc',
      sides: 15,
      base: 0.5,
      ...box(0.4, 0.41, against(150, 300, 100)),
    },
    crate: box(0.64, 0.64, { tnt: 3 }),
  },
  scenery: {
    ground: { colour: '#8a6b45' },
    platform: { colour: '#5b4634' },
    updraught: { colour: '#e4f3fb', solid: false },
  },
  forces: {
    updraught: { source: 'updraught', push: [0, 1.5], on: { birds: 1, blocks: 1 }, minSpeed: 0.1 },
  },
  damage: { model: 'momentum', scale: 11.22 },
  scoring: { bird: 10_000, hit: 10 },
  limits: { shotSeconds: 20, steps: 100 },
  layout: { levels: 'mixed' },
  senses: { noise: 0.01 },
};

/** Width, height, and for SAIL-ON bulk and life. */
const LARGER_SHAPES = {
  'square-hole': [0.84, 0.84, 3, 15],
  'rect-fat': [0.85, 0.43, 2, 10],
  'square-small': [0.43, 0.43, 1, 5],
  'square-tiny': [0.22, 0.21, 0.75, 2.5],
  'rect-tiny': [0.43, 0.22, 0.75, 2.5],
  'rect-small': [0.85, 0.22, 1, 5],
  'rect-medium': [1.68, 0.22, 2, 10],
  'rect-big': [2.06, 0.22, 2.5, 12],
  triangle: [0.83, 0.82, 2, 10],
  'triangle-hole': [0.84, 0.84, 1.5, 7.5],
  circle: [0.76, 0.75, 3, 25],
  'circle-small': [0.41, 0.41, 2.25, 11],
} as const;

function largerShapes(
  circleSides: number,
  tntLife: number,
  extra: (bulk: number, life: number) => JsonObject,
): JsonObject {
  const shapes = Object.fromEntries(
    Object.entries(LARGER_SHAPES).map(([name, [width, height, bulk, life]]) => [
      name,
      { width, height, ...extra(bulk, life) },
    ]),
  );
  return {
    ...shapes,
    circle: { ...shapes.circle, sides: circleSides },
    'circle-small': { ...shapes['circle-small'], sides: 8, base: 0.41 },
    crate: { width: 0.66, height: 0.66, bulk: 1, life: { tnt: tntLife } },
  };
}

const OLDER_BLOCK = { defence: 0, drag: 1, spinDrag: 0.05, gravityScale: 0.5 };
const OLDER_PROFILE = { damage: { model: 'speed', scale: 1 }, layout: { levels: 'towers' } };

const SAIL_ON_BIRD = { friction: 0.4, spinDrag: 1 };
const SAIL_ON_PIG = { defence: 0, friction: 0.4, bounce: 0.034, spinDrag: 0.05 };

const SAIL_ON: JsonObject = {
  ...OLDER_PROFILE,
  birds: {
    red: { ...SAIL_ON_BIRD, radius: 0.225, mass: 1, bounce: 0.3, damage: against(0.5, 0.3, 1.5) },
    blue: {
      ...SAIL_ON_BIRD,
      radius: 0.225,
      mass: 0.3737,
      bounce: 0.174,
      damage: against(0.5, 0.1, 2),
    },
    yellow: { ...SAIL_ON_BIRD, radius: 0.299, mass: 0.886, damage: against(2, 0.5, 0.4) },
    black: {
      ...SAIL_ON_BIRD,
      radius: 0.43,
      mass: 1.384,
      bounce: 0.021,
      damage: against(1, 0.2, 1),
      blast: blast(3, 4, 6),
    },
    white: {
      ...SAIL_ON_BIRD,
      radius: 0.47,
      mass: 1.1,
      bounce: 0.16,
      damage: against(0.5, 0.5, 0.5),
    },
    egg: { blast: blast(2, 3, 6) },
  },
  pigs: {
    small: { ...SAIL_ON_PIG, width: 0.457, height: 0.378, mass: 1, gravityScale: 0.5 },
    medium: { ...SAIL_ON_PIG, mass: 0.296, life: 2.5, gravityScale: 1 },
    big: { ...SAIL_ON_PIG, mass: 0.468, life: 5, gravityScale: 1 },
  },
  materials: {
    wood: { ...OLDER_BLOCK, density: 0.375, friction: 5.333 },
    stone: { ...OLDER_BLOCK, density: 1, friction: 5.333 },
    ice: { ...OLDER_BLOCK, density: 0.188, friction: 0.933 },
    tnt: { blast: blast(3, 4, 6) },
  },
  shapes: largerShapes(13, 3, (bulk, life) => ({ bulk, life: against(life, life, life) })),
};

const CLASSIC_BLOCK = { ...OLDER_BLOCK, density: 1, bounce: 0, points: 25 };
const CLASSIC_PIG = { defence: 0, friction: 0.4, bounce: 0, spinDrag: 0.05, points: 50 };
const CLASSIC_BIRD = { friction: 0.4, bounce: 0, damage: against(1, 1, 1) };

const CLASSIC: JsonObject = {
  ...OLDER_PROFILE,
  birds: {
    red: { ...CLASSIC_BIRD, radius: 0.228, mass: 0.5 },
    blue: { ...CLASSIC_BIRD, radius: 0.221, mass: 0.5, damage: against(0.25, 0, 2) },
    yellow: { ...CLASSIC_BIRD, radius: 0.272, mass: 0.5 },
    black: { ...CLASSIC_BIRD, radius: 0.375, mass: 1, blast: blast(2, 3, 3) },
    white: { ...CLASSIC_BIRD, radius: 0.435, mass: 1 },
    egg: { blast: blast(2, 3, 3) },
  },
  pigs: {
    small: { ...CLASSIC_PIG, mass: 0.1, life: 2, gravityScale: 0.5 },
    medium: { ...CLASSIC_PIG, mass: 1, life: 4, gravityScale: 1 },
    big: { ...CLASSIC_PIG, mass: 1, life: 6, gravityScale: 1 },
  },
  materials: {
    wood: CLASSIC_BLOCK,
    stone: CLASSIC_BLOCK,
    ice: { ...CLASSIC_BLOCK, friction: 0.74 },
    tnt: { points: 25, blast: blast(2, 3, 3) },
  },
  shapes: largerShapes(12, 2, () => ({ life: against(5, 5, 5) })),
  scoring: { bird: 0, hit: 0 },
};

export const PRESETS = {
  'phy-q': { title: 'Phy-Q physics', rules: {} },
  'sail-on': { title: 'SAIL-ON physics', rules: SAIL_ON },
  classic: { title: 'Classic physics', rules: CLASSIC },
};

export type Profile = keyof typeof PRESETS;
