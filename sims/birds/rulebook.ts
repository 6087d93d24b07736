/** The schema of the birds rulebook. Lengths are in world units, in which a red bird is about 0.4 wide. */
import * as v from 'valibot';
import { commonEntries } from '../../engine/rules/common.ts';
import {
  byLabel,
  byName,
  colourSchema,
  described,
  flag,
  group,
  labelSchema,
  name,
  real,
  whole,
  type Field,
} from '../../engine/rules/fields.ts';
import type { Point } from '../../engine/rules/lens.ts';
import type { Box } from './geometry.ts';

export const MAX_SIDES = 24;
export const MAX_COORDINATE = 1000;
export const POWERS = ['none', 'split', 'boost', 'blast', 'egg'] as const;

const optional = v.optional;

function numbers<Tuple>(count: number, meaning: string, unit: string, most: number): Field<Tuple> {
  const each = v.pipe(v.number(), v.minValue(-most), v.maxValue(most));
  return v.pipe(
    v.array(each),
    v.length(count, `expected a list of ${count} numbers`),
    v.description(meaning),
    v.metadata({ unit }),
  ) as Field<unknown> as Field<Tuple>;
}

const vector = (meaning: string, unit: string, most: number): Field<Point> =>
  numbers(2, `${meaning} As [x, y], with y upwards.`, unit, most);
const box = (meaning: string): Field<Box> =>
  numbers(4, `${meaning} As [left, bottom, right, top].`, 'units', MAX_COORDINATE);
const colour = (meaning: string): Field<string> => described(colourSchema, meaning);
const size = (meaning: string): Field<number> => real(meaning, 'units', 0.1, 20);
const points = (meaning: string): Field<number> => whole(meaning, 'points', 0, 1_000_000);
const oneOf = <const Options extends readonly string[]>(
  meaning: string,
  options: Options,
): Field<Options[number]> => described(v.picklist(options), meaning);

const blastSchema = group('An explosion. It spares birds, and nothing shields against it.', {
  radius: optional(real('How far it reaches.', 'units', 0.1, 30), 2),
  push: optional(
    real('The outward impulse, before it fades with distance.', 'mass × units/s', -100, 100),
    3,
  ),
  damage: optional(real('The damage, before it fades with distance.', 'life', 0, 100_000), 3),
});

/** These have no defaults here, so that a kind can take them from the one that it is `like`. */
const bodyEntries = {
  like: optional(name('The kind from which it takes every value that it lacks.')),
  colour: optional(colour('Its colour.')),
  friction: optional(real('Grip. A pair has the geometric mean of theirs.', 'ratio', 0, 100)),
  bounce: optional(
    real('The share of speed kept in a rebound. A pair has the greater of theirs.', 'ratio', 0, 2),
  ),
  drag: optional(real('How fast it loses speed.', '1/s', 0, 100)),
  spinDrag: optional(real('How fast it loses spin.', '1/s', 0, 100)),
  gravityScale: optional(real('The share of gravity that it feels.', 'ratio', -10, 10)),
  blast: optional(blastSchema),
};

const targetEntries = {
  ...bodyEntries,
  defence: optional(real('Taken off the damage of each impact.', 'life', 0, 100_000)),
  birdDamage: optional(real('A factor on the damage that birds do to it.', 'ratio', 0, 100)),
  points: optional(points('What destroying it scores.')),
  isTarget: optional(flag('Whether it must be destroyed to win.')),
};

const mass = real('Its mass.', 'mass', 0.01, 1000);

const birdSchema = group('A kind of bird.', {
  ...bodyEntries,
  radius: optional(real('Its radius.', 'units', 0.05, 2)),
  mass: optional(mass),
  damage: optional(byName('By material.', real('A factor on its damage.', 'ratio', 0, 100))),
  power: optional(
    oneOf('What a tap does: split in three, speed up, explode, or drop an egg.', POWERS),
  ),
  impulse: optional(
    real('What speeds it up, or lifts it as it drops an egg.', 'mass × units/s', 0, 100),
  ),
  fuse: optional(real('With a blast, how long after its first contact it explodes.', 's', 0, 20)),
});

const materialSchema = group('What blocks are made of.', {
  ...targetEntries,
  density: optional(
    real("A factor on the shape's bulk, which gives the mass.", 'mass/bulk', 0.01, 1000),
  ),
  life: optional(real("A factor on the shape's life.", 'ratio', 0.001, 1_000_000)),
});

const pigSchema = group('A kind of pig.', {
  ...targetEntries,
  width: optional(size('Its width.')),
  height: optional(size('Its height.')),
  mass: optional(mass),
  life: optional(real('The damage that destroys it.', 'life', 0.001, 1_000_000)),
  hits: optional(
    whole(
      'If above 0, it ignores damage and goes once so many birds have touched it.',
      'birds',
      0,
      100,
    ),
  ),
});

const shapeSchema = group('The shape of a block.', {
  form: optional(
    oneOf('A wedge has its right angle at the bottom left.', ['box', 'wedge', 'peak', 'disc']),
    'box',
  ),
  width: size('Its width.'),
  height: size('Its height.'),
  sides: optional(whole('The corners of a disc.', 'corners', 5, MAX_SIDES), 12),
  base: optional(real("A disc's flat base, as a share of its width.", 'ratio', 0.05, 0.9), 0.4),
  bulk: optional(real('Its mass at a density of 1; by default its area.', 'bulk', 0.001, 1000)),
  life: optional(
    byName(
      'By material. One that is not listed has the life of wood, or else 5.',
      real('The damage that destroys it.', 'life', 0.001, 1_000_000),
    ),
    {},
  ),
});

const scenerySchema = group('Something that never moves or breaks.', {
  colour: optional(colour('Its colour.'), '#7a8a99'),
  solid: optional(flag('Otherwise things pass through it, and it is seen as an outline.'), true),
  friction: optional(real('Grip.', 'ratio', 0, 100), 0.4),
  bounce: optional(real('The share of speed kept in a rebound.', 'ratio', 0, 2), 0),
});

const forceSchema = group('A force on the bodies whose centres are within its reach.', {
  source: optional(
    name('The kind of thing round each of which it acts. Without one, it is fixed in the world.'),
  ),
  sourceShape: optional(name('Only blocks of this shape are its source.')),
  sourceWithin: optional(box('Only things that start a shot in here are its source.')),
  box: optional(
    box(
      "Its reach, from the source's centre and turning with it. By default the outline of the source, or else everywhere.",
    ),
  ),
  radius: optional(real('Its reach, as a circle round the source.', 'units', 0.1, 100)),
  push: optional(
    vector('A constant force, turning with the source.', 'mass × units/s²', 1000),
    [0, 0],
  ),
  pull: optional(
    real(
      'Towards the source, times the distance. It lets go of a body that touches the source, until that has left its reach.',
      'mass/s²',
      -1000,
      1000,
    ),
    0,
  ),
  on: optional(
    byName(
      'Factors for "birds", "blocks", "pigs" and single kinds. What is not listed feels nothing.',
      real('A factor on the force.', 'ratio', -100, 100),
    ),
    { birds: 1 },
  ),
  minSpeed: optional(real('Slower bodies feel nothing.', 'units/s', 0, 100), 0),
  afterBirds: optional(whole('It starts once so many birds are gone.', 'birds', 0, 100), 0),
  sky: optional(colour('The colour of the sky while it acts.')),
});

const extraSchema = group(
  'Things of one kind that every level gets. Bodies are put on free ground.',
  {
    count: optional(whole('How many.', 'things', 0, 50), 1),
    shape: optional(name('The shape of a block.'), 'square-small'),
    width: optional(size('The width of scenery.'), 1),
    height: optional(size('The height of scenery.'), 1),
    within: optional(box('Where the centre may be.'), [-8, -1, 8, 3]),
  },
);

const layoutSchema = group('How levels are made. All but `levels` hold for a level file too.', {
  levels: described(
    labelSchema,
    '"towers", "puzzles", "mixed", or the id of one scenario or template.',
  ),
  slingSide: optional(
    oneOf('With "right", a level is mirrored unless its slingshot is there already.', [
      'left',
      'right',
    ]),
    'left',
  ),
  upsideDown: optional(
    flag('Hangs the level from a ceiling, for gravity that pulls upwards.'),
    false,
  ),
  spareBirds: optional(whole('More birds, like the last.', 'birds', 0, 20), 0),
  swap: optional(byName('Kinds that are replaced.', name('The kind that takes its place.')), {}),
  extras: optional(byName('By kind.', extraSchema), {}),
});

export const birdsSchema = v.strictObject({
  gravity: vector('Gravity, of which each body feels its `gravityScale`.', 'units/s²', 100),
  launchSpeed: real('At full pull.', 'units/s', 0.1, 50),
  wind: vector('An acceleration on birds in flight.', 'units/s²', 100),
  birds: byName('The kinds of bird.', birdSchema),
  pigs: byName('The kinds of pig.', pigSchema),
  materials: byName('The materials of blocks.', materialSchema),
  shapes: byName('The shapes of blocks.', shapeSchema),
  scenery: byName('The ground, platforms and zones.', scenerySchema),
  forces: byLabel('Force zones.', forceSchema),
  damage: group('How impacts and explosions do harm.', {
    model: oneOf('By speed alone, or by speed times mass.', ['speed', 'momentum']),
    scale: real('A factor on the damage of every impact.', 'ratio', 0, 1000),
  }),
  scoring: group('Points beside those for what is destroyed. A lost game scores nothing.', {
    bird: points('For each bird left at a win.'),
    hit: real("For each unit of a bird's damage that does not destroy.", 'points/life', 0, 1000),
  }),
  limits: group('What makes every game end.', {
    shotSeconds: real('How long a shot may take to come to rest.', 's', 1, 60),
    steps: whole('The most actions in a game.', 'steps', 1, 1000),
  }),
  layout: layoutSchema,
  ...commonEntries,
});

export type BirdsRules = v.InferOutput<typeof birdsSchema>;
export type Blast = v.InferOutput<typeof blastSchema>;
export type Force = v.InferOutput<typeof forceSchema>;
export type Extra = v.InferOutput<typeof extraSchema>;
export type Form = Pick<
  v.InferOutput<typeof shapeSchema>,
  'form' | 'width' | 'height' | 'sides' | 'base'
>;
export type Power = (typeof POWERS)[number];
