/** The words with which the studio makes novelties for birds. */
import type { JsonObject } from '../../../engine/base/json.ts';
import { oneOf, shortNumber } from '../../../engine/base/text.ts';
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
import type { Point } from '../../../engine/rules/lens.ts';
import type { BirdsRules } from '../rulebook.ts';

type Phrases = Drawn<BirdsRules, Phrase>;
type Inventor = Drawn<BirdsRules, Invention>[number];

const TRAITS = {
  friction: 'grip',
  bounce: 'bounce',
  drag: 'drag',
  gravityScale: 'share of gravity',
  mass: 'mass',
  density: 'density',
  life: 'life',
  defence: 'defence',
  points: 'score',
  radius: 'radius',
  birdDamage: 'share of harm from birds',
};
const RANGES: Readonly<Record<string, Field['range']>> = {
  bounce: [0, 1],
  drag: [0.05, 1],
  gravityScale: [0.2, 0.9],
  radius: [0.1, 0.45],
  birdDamage: [0, 2],
};
const POWERS: Readonly<Record<string, string>> = {
  none: 'has no power',
  split: 'splits in three',
  boost: 'speeds up',
  blast: 'explodes',
  egg: 'drops an egg',
};
/** Kinds that generated levels lack. */
const UNUSED = /^(egg|.*-hit)$/;
const IN_FRONT = [-9, -1, -4, 2];

const traits = (
  section: string,
  sort: string,
  said: (kind: string) => string,
  keys: (keyof typeof TRAITS)[],
): Field[] =>
  keys.map((key) =>
    field(
      `${section}.{${sort}}.${key}`,
      'attributes',
      (value, kind = '') => `the ${TRAITS[key]} of ${said(kind)} is ${shortNumber(value)}`,
      { range: RANGES[key] },
    ),
  );

const along = ([x, y]: Point): string =>
  [
    x && `${Math.abs(x)} to the ${x > 0 ? 'right' : 'left'}`,
    y && `${Math.abs(y)} ${y > 0 ? 'upwards' : 'downwards'}`,
  ]
    .filter(Boolean)
    .join(' and ') || 'not at all';

const FIELDS = [
  field<Point>('gravity', 'environments', (it) => `gravity pulls ${along(it)}`, { range: [-3, 3] }),
  field<Point>('wind', 'environments', (it) => `a wind pushes birds ${along(it)}`, {
    range: [-2.5, 2.5],
  }),
  field('launchSpeed', 'actions', (speed) => `the slingshot's speed is ${speed}`, {
    range: [8, 15],
  }),
  ...traits('birds', 'bird', (it) => `${it} birds`, [
    'mass',
    'bounce',
    'drag',
    'gravityScale',
    'radius',
  ]),
  ...traits('materials', 'material', (it) => `${it} blocks`, [
    'life',
    'density',
    'friction',
    'bounce',
    'defence',
    'drag',
    'points',
    'birdDamage',
  ]),
  ...traits('pigs', 'pig', (it) => `${it} pigs`, ['life', 'mass', 'bounce', 'defence', 'points']),
  field(
    'birds.{bird}.damage.{material}',
    'interactions',
    (factor, bird, material) =>
      `the harm that ${bird} birds do to ${material} is scaled by ${factor}`,
  ),
  field<string>(
    'birds.{bird}.power',
    'actions',
    (power, bird = '') => `when tapped, ${oneOf(bird)} bird ${POWERS[power]}`,
  ),
  field(
    'damage.scale',
    'environments',
    (scale) => `the harm of every impact is scaled by ${scale}`,
  ),
  field(
    'scenery.ground.bounce',
    'environments',
    (bounce) => `the bounce of the ground is ${bounce}`,
    { range: [0.3, 1] },
  ),
  field('scenery.ground.friction', 'environments', (grip) => `the grip of the ground is ${grip}`),
  field(
    'pigs.{pig}.hits',
    'goals',
    (hits, pig = '') => `the number of birds that must touch ${oneOf(pig)} pig is ${hits}`,
    { range: [1, 2] },
  ),
  field<boolean>(
    'pigs.{pig}.isTarget',
    'goals',
    (is, pig) => `${pig} pigs ${is ? 'must' : 'need not'} be destroyed`,
  ),
  field('scoring.bird', 'goals', (points) => `a bird left over scores ${shortNumber(points)}`),
  field<string>('layout.slingSide', 'relations', (side) => `the slingshot stands on the ${side}`),
  field('layout.spareBirds', 'objects', (count) => `the number of spare birds is ${count}`),
  ...['bird', 'material', 'pig'].map((sort) =>
    field<string>(
      `layout.swap.{${sort}}`,
      'objects',
      (other, kind) =>
        `each ${kind} ${sort === 'material' ? 'block' : sort} is replaced by ${oneOf(other)} one`,
      { sort },
    ),
  ),
  ...MISTAKEN_THINGS,
  TURNED_VIEW,
  field<string>(
    'senses.recolour.{thing}',
    'representations',
    (_colour, kind) => `“${kind}” is seen in another colour`,
  ),
];

const CONDITIONS: Phrases = [
  (draw, degrees = draw.pick([20, 35, 50])) => ({
    level: 'relations',
    if: `(>= (angle) ${degrees})`,
    text: `the shot is ${degrees}° or steeper`,
  }),
  (draw, share = draw.pick([80, 95])) => ({
    level: 'actions',
    if: `(<= (power) ${share})`,
    text: `the pull is at most ${share}%`,
  }),
  (draw, kind = draw.name('material'), count = draw.pick([1, 3, 6])) => ({
    level: 'relations',
    if: `(>= (count ${kind}) ${count})`,
    text: `${count} or more ${kind} blocks stand`,
  }),
  (draw, count = draw.pick([1, 2])) => ({
    level: 'events',
    if: `(<= (birds-spent) ${count})`,
    text: `no more than ${count} of the birds are spent`,
  }),
];

const EFFECTS: Phrases = [
  (draw, kind = draw.name('pig')) => ({
    if: '(<= (birds-spent) 2)',
    do: `(spawn ${kind})`,
    text: `${oneOf(kind)} pig turns up early in the game`,
  }),
  (draw, kind = draw.name('material')) => ({
    do: `(spawn ${kind})`,
    text: `${oneOf(kind)} block turns up`,
  }),
  () => ({ do: '(lose-bird)', text: 'the next bird flies off' }),
  () => ({ pick: '?safe - pig', do: '(shield ?safe)', text: 'a pig is shielded for one shot' }),
  () => ({ do: '(forall (?hurt - pig) (assign (wear ?hurt) 0))', text: 'all pigs heal' }),
  (draw, kind = draw.name('material')) => ({
    pick: '?gone - block',
    if: `(is ?gone ${kind})`,
    do: '(destroy ?gone)',
    text: `${oneOf(kind)} block vanishes`,
  }),
  (draw, kind = draw.name('material')) => ({
    do: `(forall (?it - block) (when (hit ?it) (become ?it ${kind})))`,
    text: `each block that the bird touched turns to ${kind}`,
  }),
  (draw, points = draw.pick([2000, 5000])) => ({
    do: `(decrease (points) ${points})`,
    text: `${shortNumber(points)} points are lost`,
  }),
];

/** A kind that is like an old one, and takes its place. */
const variant =
  (section: string, sort: string, noun: string, words: readonly string[]): Inventor =>
  (draw, like = draw.name(sort), name = draw.fresh(words)) => ({
    name,
    level: 'objects',
    title: `${name.replace(/^./, (it) => it.toUpperCase())} ${noun} take the place of ${like} ones`,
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
  variant('materials', 'material', 'blocks', ['amber', 'basalt', 'cork', 'jade', 'slate']),
  variant('pigs', 'pig', 'pigs', ['grumpy', 'spotted', 'woolly']),
  variant('birds', 'bird', 'birds', ['dusky', 'speckled', 'tawny']),
  (draw, name = draw.fresh(['pillar', 'post']), height = draw.pick([1.5, 2.5, 4])) => ({
    name,
    level: 'objects',
    title: `A ${name} of height ${height} stands before the slingshot`,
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
    title: `A ${name} pushes birds ${along(push)}`,
    rules: {
      ...fixture(draw, name, false, { width: 3, height: 8 }),
      forces: { [name]: { source: name, push } },
    },
  }),
  (draw, name = draw.fresh(['imp', 'sprite']), pull = draw.pick([-0.6, -0.3, 0.3, 0.6])) => ({
    name,
    level: 'agents',
    title: `There is ${oneOf(name)} that ${pull > 0 ? 'draws' : 'repels'} birds with a force of ${Math.abs(pull)}`,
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
    () => ({ verb: 'shoot', text: 'a shot' }),
    (draw, kind = draw.name('bird')) => ({
      verb: 'shoot',
      if: `(= ?bird ${kind})`,
      text: `a shot with ${oneOf(kind)} bird`,
    }),
  ],
  conditions: CONDITIONS,
  effects: EFFECTS,
  moments: [
    (draw, kind = draw.name('pig')) => ({
      on: 'destroyed',
      if: `(= ?kind ${kind})`,
      text: `${oneOf(kind)} pig is destroyed`,
    }),
  ],
  periods: [1, 2],
};
