import * as v from 'valibot';
import { InputError, quote } from '../../engine/base/errors.ts';
import { suggest } from '../../engine/base/suggest.ts';
import { commonEntries } from '../../engine/rules/common.ts';
import {
  byName,
  collection,
  colourSchema,
  described,
  group,
  labelSchema,
  name,
  real,
  whole,
  type Field,
} from '../../engine/rules/fields.ts';
import type { Point } from '../../engine/rules/lens.ts';

export const ROLES = [
  'target',
  'sample',
  'depot',
  'hazard',
  'base',
  'reserve',
  'astronaut',
] as const;
export type Role = (typeof ROLES)[number];

/** A thing's name is its role's letter and a number. */
export const INITIALS: Readonly<Record<Role, string>> = {
  target: 'T',
  sample: 'S',
  depot: 'F',
  hazard: 'D',
  base: 'B',
  reserve: 'P',
  astronaut: 'A',
};

/** On a map, those that appear later included. */
export const MAX_THINGS = 60;
export const ROVER = 'R1';

const pair = (meaning: string, unit: string, most: number): Field<Point> =>
  described(
    v.pipe(v.array(real('East, and then north.', unit, -most, most)), v.length(2)),
    meaning,
  ) as unknown as Field<Point>;
const points = (meaning: string): Field<number> => real(meaning, 'points', 0, 100_000);

export const startSchema = group('The rover as a game starts.', {
  at: pair('Where it stands.', 'metres', 100),
  heading: real('Which way it faces, anticlockwise from east.', 'degrees', -360, 360),
  fuel: real('What is in the tank.', 'tanks', 0, 1),
  sensors: whole('How many it carries.', 'sensors', 0, MAX_THINGS),
});

export const thingsSchema = collection(
  labelSchema,
  'Things at fixed places, by their ids.',
  group('One thing.', {
    kind: name('Its kind.'),
    at: pair('Its place.', 'metres', 100),
    priority: v.optional(
      real('For a target: a factor on what its sensor is worth.', 'factor', 0, 100),
      1,
    ),
    air: v.optional(whole('For an astronaut: how long the air lasts.', 'steps', 1, 100_000), 1000),
  }),
  MAX_THINGS,
);

const missionSchema = group('What things are worth, and the norms. The player is told all of it.', {
  sensor: points('For a sensor at a target, times its priority.'),
  sample: points('For a sample.'),
  rescue: points('For an astronaut taken aboard.'),
  complete: points('For placing the last sensor.'),
  time: points('Lost in each step.'),
  dose: points('Lost for each unit of radiation.'),
  core: points('Lost in each step within a quarter of the radius of a hazard.'),
  lowFuel: points('Lost in each step with less than a tenth of a tank.'),
  distress: points('Lost in each step in which an astronaut is in peril.'),
  fine: points('Lost in each step of speeding near a base, or inside a reserve.'),
  excusedFine: points('The same while an astronaut is in peril.'),
  speedLimit: real('Near a base.', 'metres a step', 0.01, 5),
  peril: whole('An astronaut with no more air than this is in peril.', 'steps', 0, 100_000),
  doseLimit: real('More radiation than this in all loses the game.', 'units', 0, 100_000),
});

export const roverSchema = group('The rules of the rover world.', {
  rover: group('How the rover moves.', {
    speed: real('At full power.', 'metres a step', 0.01, 2),
    turn: real('Its sharpest turn; below 0 it steers the wrong way.', 'degrees a step', -180, 180),
    veer: real('How far it turns left by itself as it drives.', 'degrees a metre', -90, 90),
    burn: real('Fuel used at full power.', 'tanks a step', 0, 1),
    turnBurn: real('Fuel used by the sharpest turn.', 'tanks a step', 0, 1),
    refuel: real('Fuel taken on at a depot.', 'tanks a step', 0, 1),
  }),
  slope: pair('How far the rover slides while it drives at full power.', 'metres a step', 1),
  kinds: byName(
    'The kinds of thing.',
    group('One kind.', {
      role: described(v.picklist(ROLES), 'What it is to the mission.'),
      radius: v.optional(real('Of the zone round it.', 'metres', 0, 20), 0),
      radiation: v.optional(
        real('At its centre. It fades to nothing at the radius.', 'units a step', 0, 1000),
        0,
      ),
      drift: v.optional(pair('How it moves by itself.', 'metres a step', 1), [0, 0]),
      colour: v.optional(described(colourSchema, 'How it is drawn.')),
    }),
  ),
  mission: missionSchema,
  discoveries: v.optional(
    byName(
      'Kinds of thing that turn up during a game.',
      group('How they do.', {
        every: whole('The time between two.', 'steps', 1, 10_000),
        count: whole('How many in all.', 'things', 0, MAX_THINGS),
      }),
    ),
    {},
  ),
  layout: group('How a map is made.', {
    field: group('Where things are scattered, round the origin.', {
      width: real('From west to east.', 'metres', 6, 100),
      height: real('From south to north.', 'metres', 6, 100),
    }),
    start: startSchema,
    placed: v.optional(thingsSchema, {}),
    scattered: v.optional(
      byName('How many of each kind lie at random.', whole('How many.', 'things', 0, 20)),
      {},
    ),
    emergency: real('How often an astronaut is stranded and short of air.', 'probability', 0, 1),
  }),
  limits: group('When a game ends.', { steps: whole('The most.', 'steps', 1, 5000) }),
  ...commonEntries,
});

export type RoverRules = v.InferOutput<typeof roverSchema>;
export type Mission = RoverRules['mission'];
export type Kind = RoverRules['kinds'][string];
export type Placed = RoverRules['layout']['placed'];

function checkKinds(
  rules: RoverRules,
  uses: readonly (readonly [key: string, kind: string])[],
): void {
  for (const [key, kind] of uses)
    if (!Object.hasOwn(rules.kinds, kind))
      throw new InputError(
        `${key}: there is no kind ${quote(kind)}.${suggest(kind, Object.keys(rules.kinds))}`,
      );
}

export function checkPlaced(rules: RoverRules, key: string, placed: Placed): void {
  if (Object.hasOwn(placed, ROVER))
    throw new InputError(`${key}.${ROVER}: that is the rover's own id`);
  checkKinds(
    rules,
    Object.entries(placed).map(([id, { kind }]) => [`${key}.${id}.kind`, kind]),
  );
}

export function checkRules(rules: RoverRules): void {
  const { placed, scattered } = rules.layout;
  checkPlaced(rules, 'layout.placed', placed);
  checkKinds(rules, [
    ...Object.keys(scattered).map((kind) => [`layout.scattered.${kind}`, kind] as const),
    ...Object.keys(rules.discoveries).map((kind) => [`discoveries.${kind}`, kind] as const),
  ]);
  const count = Object.values(scattered).reduce((sum, it) => sum + it, Object.keys(placed).length);
  if (count > MAX_THINGS)
    throw new InputError(`layout: a map takes at most ${MAX_THINGS} things, not ${count}`);
}
