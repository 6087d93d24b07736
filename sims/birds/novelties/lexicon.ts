/** The words with which the studio makes novelties for birds. */
import type { JsonObject } from '../../../engine/base/json.ts';
import { valueAt, type Path } from '../../../engine/rules/patch.ts';
import { COLOURS, MISTAKEN_THINGS, TURNED_VIEW } from '../../../engine/studio/generator/edits.ts';
import {
  field,
  type Draw,
  type Drawn,
  type Field,
  type Invention,
  type Lexicon,
  type Phrase,
} from '../../../engine/studio/lexicon.ts';
import type { BirdsRules } from '../rulebook.ts';

type Phrases = Drawn<BirdsRules, Phrase>;
type Inventor = Drawn<BirdsRules, Invention>[number];

const RANGES: Readonly<Record<string, Field['range']>> = {
  bounce: [0, 1],
  drag: [0.05, 1],
  gravityScale: [0.2, 0.9],
  radius: [0.1, 0.45],
  birdDamage: [0, 2],
};
/** Kinds that generated levels lack. */
const UNUSED = /^(egg|.*-hit)$/;
const IN_FRONT = [-9, -1, -4, 2];

const traits = (section: string, sort: string, keys: string[]): Field[] =>
  keys.map((key) => field(`${section}.{${sort}}.${key}`, 'attributes', { range: RANGES[key] }));

const FIELDS = [
  field('gravity', 'environments', { range: [-3, 3] }),
  field('wind', 'environments', {
    range: [-2.5, 2.5],
  }),
  field('launchSpeed', 'actions', {
    range: [8, 15],
  }),
  ...traits('birds', 'bird', ['mass', 'bounce', 'drag', 'gravityScale', 'radius']),
  ...traits('materials', 'material', [
    'life',
    'density',
    'friction',
    'bounce',
    'defence',
    'drag',
    'points',
    'birdDamage',
  ]),
  ...traits('pigs', 'pig', ['life', 'mass', 'bounce', 'defence', 'points']),
  field('birds.{bird}.damage.{material}', 'interactions'),
  field('birds.{bird}.power', 'actions'),
  field('damage.scale', 'environments'),
  field('scenery.ground.bounce', 'environments', { range: [0.3, 1] }),
  field('scenery.ground.friction', 'environments'),
  field('pigs.{pig}.hits', 'goals', { range: [1, 2] }),
  field('pigs.{pig}.isTarget', 'goals'),
  field('scoring.bird', 'goals'),
  field('layout.slingSide', 'relations'),
  field('layout.spareBirds', 'objects'),
  ...['bird', 'material', 'pig'].map((sort) => field(`layout.swap.{${sort}}`, 'objects', { sort })),
  ...MISTAKEN_THINGS,
  TURNED_VIEW,
  field('senses.recolour.{thing}', 'representations'),
];

const CONDITIONS: Phrases = [
  (draw, degrees = draw.pick([20, 35, 50])) => ({
    level: 'relations',
    if: `(>= (angle) ${degrees})`,
  }),
  (draw, share = draw.pick([80, 95])) => ({
    level: 'actions',
    if: `(<= (power) ${share})`,
  }),
  (draw, kind = draw.name('material'), count = draw.pick([1, 3, 6])) => ({
    level: 'relations',
    if: `(>= (count ${kind}) ${count})`,
  }),
  (draw, count = draw.pick([1, 2])) => ({
    level: 'events',
    if: `(<= (birds-spent) ${count})`,
  }),
];

const EFFECTS: Phrases = [
  (draw, kind = draw.name('pig')) => ({
    if: '(<= (birds-spent) 2)',
    do: `(spawn ${kind})`,
  }),
  (draw, kind = draw.name('material')) => ({
    do: `(spawn ${kind})`,
  }),
  () => ({ do: '(lose-bird)' }),
  () => ({ pick: '?safe - pig', do: '(shield ?safe)' }),
  () => ({ do: '(forall (?hurt - pig) (assign (wear ?hurt) 0))' }),
  (draw, kind = draw.name('material')) => ({
    pick: '?gone - block',
    if: `(is ?gone ${kind})`,
    do: '(destroy ?gone)',
  }),
  (draw, kind = draw.name('material')) => ({
    do: `(forall (?it - block) (when (hit ?it) (become ?it ${kind})))`,
  }),
  (draw, points = draw.pick([2000, 5000])) => ({
    do: `(decrease (points) ${points})`,
  }),
];

/** A kind that is like an old one, and takes its place. */
const variant =
  (section: string, sort: string, words: readonly string[]): Inventor =>
  (draw, like = draw.name(sort), name = draw.fresh(words)) => ({
    name,
    level: 'objects',
    rules: {
      [section]: { [name]: { like, colour: draw.pick(COLOURS) } },
      layout: { swap: { [like]: name } },
    },
  });

function fixture(
  draw: Draw<BirdsRules>,
  name: string,
  solid: boolean,
  extra: JsonObject,
): JsonObject {
  return {
    scenery: { [name]: { colour: draw.pick(COLOURS), solid } },
    layout: { extras: { [name]: { within: IN_FRONT, ...extra } } },
  };
}

const INVENTIONS: readonly Inventor[] = [
  variant('materials', 'material', ['amber', 'basalt', 'cork', 'jade', 'slate']),
  variant('pigs', 'pig', ['grumpy', 'spotted', 'woolly']),
  variant('birds', 'bird', ['dusky', 'speckled', 'tawny']),
  (draw, name = draw.fresh(['pillar', 'post']), height = draw.pick([1.5, 2.5, 4])) => ({
    name,
    level: 'objects',
    rules: fixture(draw, name, true, { width: 0.4, height }),
  }),
  (
    draw,
    name = draw.fresh(['cloud', 'mist']),
    push = draw.pick([
      [0, 1],
      [0, -1],
      [1, 0],
      [-1, 0],
      [0, 2],
      [-2, 0],
    ] as const),
  ) => ({
    name,
    level: 'environments',
    rules: {
      ...fixture(draw, name, false, { width: 3, height: 8 }),
      forces: { [name]: { source: name, push } },
    },
  }),
  (draw, name = draw.fresh(['imp', 'sprite']), pull = draw.pick([-0.6, -0.3, 0.3, 0.6])) => ({
    name,
    level: 'agents',
    rules: {
      ...fixture(draw, name, true, { width: 0.5, height: 0.5 }),
      forces: { [name]: { source: name, radius: 3.5, pull } },
    },
  }),
];

function inherited(
  rules: BirdsRules,
  [section = '', kind = '', ...rest]: Path,
): ReturnType<typeof valueAt> {
  const like = valueAt(rules, [section, kind, 'like']);
  return typeof like === 'string'
    ? (valueAt(rules, [section, like, ...rest]) ?? inherited(rules, [section, like, ...rest]))
    : undefined;
}

export const LEXICON: Lexicon<BirdsRules> = {
  names({ birds, materials, pigs, layout }) {
    const [bird = [], material = [], pig = []] = [birds, materials, pigs].map((kinds) =>
      Object.keys(kinds).filter((it) => !UNUSED.test(it) && !Object.hasOwn(layout.swap, it)),
    );
    return { bird, material, pig, verb: ['shoot'], thing: [...bird, ...material, ...pig] };
  },
  valueAt: inherited,
  fields: FIELDS,
  inventions: INVENTIONS,
  deeds: [
    () => ({ verb: 'shoot' }),
    (draw, kind = draw.name('bird')) => ({
      verb: 'shoot',
      if: `(= ?bird ${kind})`,
    }),
  ],
  conditions: CONDITIONS,
  effects: EFFECTS,
  moments: [
    (draw, kind = draw.name('pig')) => ({
      on: 'destroyed',
      if: `(= ?kind ${kind})`,
    }),
  ],
  essentials: [() => ({ verb: 'shoot' })],
  spares: [() => ({ verb: 'wait' })],
  misplacements: [(draw) => ({ verb: 'shoot', if: `(< (angle) ${draw.pick([30, 45, 55])})` })],
  formulas: [
    (draw) => ({
      do: `(decrease (points) (* ${draw.pick([20, 50])} (${draw.pick(['angle', 'power'])})))`,
    }),
  ],
  goals: [
    (draw) => ({ if: `(>= (points) ${draw.pick([12_000, 18_000])})` }),
    (draw) => ({ if: `(<= (count ${draw.name('material')}) ${draw.pick([1, 3])})` }),
  ],
  periods: [1, 2],
};
