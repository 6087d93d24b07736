import * as v from 'valibot';
import { InputError, quote } from '../../engine/base/errors.ts';
import { own, sortedEntries } from '../../engine/base/json.ts';
import { commonEntries } from '../../engine/rules/common.ts';
import {
  byLabel,
  byName,
  colourSchema,
  described,
  group,
  name,
  real,
  whole,
  type Field,
} from '../../engine/rules/fields.ts';
import type { Point } from '../../engine/rules/lens.ts';

/** Rooms are made of square tiles of this side. A tile is a metre. */
export const TILE = 32;
/** How many tiles the map may reach from its middle. */
export const REACH = 32;
export const MOST = { health: 200, ammo: 200, things: 200, enemies: 20 };

export const ROLES = ['pickup', 'obstacle', 'post'] as const;
export const HABITS = ['chase', 'scatter', 'hide', 'aim'] as const;

export type Role = (typeof ROLES)[number];
export type Habit = (typeof HABITS)[number];
export interface Range {
  readonly least: number;
  readonly most: number;
}

const corner = (meaning: string): Field<Point> =>
  described(
    v.pipe(v.array(whole('East or south of the middle.', 'tiles', -REACH, REACH)), v.length(2)),
    meaning,
  ) as unknown as Field<Point>;
const range = (meaning: string, unit: string, low: number, high: number): Field<Range> =>
  group(meaning, {
    least: whole('The least.', unit, low, high),
    most: whole('The most.', unit, low, high),
  });
const length = (meaning: string, low: number, high: number): Field<number> =>
  whole(meaning, 'units', low, high);
const habit = (meaning: string): v.OptionalSchema<Field<number>, 0> =>
  v.optional(real(meaning, 'probability', 0, 1), 0);

const fighter = {
  radius: length('How wide a mark it is.', 2, 30),
  step: length('How far a move goes.', 0, 48),
  turn: whole('How far a turn goes.', 'degrees', 0, 180),
  damage: whole('What one of its shots takes.', 'health', 0, MOST.health),
  spread: real('The most by which a shot strays.', 'degrees', 0, 45),
};

export const arenaSchema = group('The rules of the arena.', {
  layout: group('How a game starts.', {
    rooms: byLabel(
      'Together they are the floor, and all else is wall.',
      group('A rectangle.', {
        from: corner('One corner.'),
        to: corner('The opposite corner.'),
      }),
    ),
    doorways: byLabel('Places that nothing starts near.', corner('Where it is.')),
    room: length('How far things start from the player, enemies and doorways.', 0, 300),
    health: whole('What the player starts with.', 'health', 1, MOST.health),
    ammo: whole('What the player starts with.', 'shots', 0, MOST.ammo),
    enemies: range('How many enemies there are.', 'enemies', 1, MOST.enemies),
    enemyHealth: range('What an enemy starts with, its armour included.', 'health', 1, MOST.health),
    things: byName('How many there are of each kind.', range('How many.', 'things', 0, 50)),
  }),
  player: group('The player.', fighter),
  enemies: group('The enemies.', {
    ...fighter,
    kind: name('What they are called.'),
    eagerness: real(
      'How often one that faces the player shoots rather than act at random.',
      'probability',
      0,
      1,
    ),
    habits: v.optional(
      group('How often an enemy acts with a purpose. Later ones override earlier ones.', {
        chase: habit('It moves towards the player.'),
        scatter: habit('It moves away from the other enemies.'),
        hide: habit('It moves behind the nearest obstacle.'),
        aim: habit('It turns to the player, lines up and shoots.'),
      }),
      {},
    ),
  }),
  things: byName(
    'The kinds of thing that lie about.',
    group('One kind.', {
      role: v.optional(
        described(
          v.picklist(ROLES),
          'A pickup is used up by a touch. So is a post, which stops shots, and must be captured to win. An obstacle stops all.',
        ),
        'pickup',
      ),
      radius: v.optional(length('Its size.', 2, 60), 20),
      health: v.optional(
        whole('What touching it gives, or takes.', 'health', -MOST.health, MOST.health),
        0,
      ),
      ammo: v.optional(
        whole('What touching it gives, or takes.', 'shots', -MOST.ammo, MOST.ammo),
        0,
      ),
      armour: v.optional(
        range(
          'A number that can be seen, from the first of them to the last. Only events give it a meaning.',
          'armour',
          0,
          MOST.health,
        ),
        { least: 0, most: 0 },
      ),
      colour: v.optional(colourSchema),
    }),
  ),
  berth: length(
    'How near a fighter can come to an obstacle or another fighter, centre to centre.',
    0,
    80,
  ),
  limits: group('When a game ends.', { ticks: whole('Its greatest length.', 'ticks', 1, 10_000) }),
  ...commonEntries,
});

export type ArenaRules = v.InferOutput<typeof arenaSchema>;
export type FighterRules = ArenaRules['player'];
export type ThingRules = ArenaRules['things'][string];

const SMALLEST_HALL = 8;

export function checkRules({ layout, things }: ArenaRules): void {
  const ranges: [string, Range][] = [
    ['layout.enemies', layout.enemies],
    ['layout.enemyHealth', layout.enemyHealth],
    ...sortedEntries(things).map(([kind, { armour }]): [string, Range] => [
      `things.${kind}.armour`,
      armour,
    ]),
  ];
  let count = 0;
  for (const [kind, it] of sortedEntries(layout.things)) {
    if (!own(things, kind))
      throw new InputError(`layout.things.${kind}: "things" has no ${quote(kind)}`);
    ranges.push([`layout.things.${kind}`, it]);
    count += it.most;
  }
  for (const [key, { least, most }] of ranges)
    if (least > most) throw new InputError(`${key}: least (${least}) is above most (${most})`);
  if (count > MOST.things)
    throw new InputError(`layout.things: a game has at most ${MOST.things} things, not ${count}`);
  const isHall = ({ from, to }: { from: Point; to: Point }): boolean =>
    Math.min(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])) >= SMALLEST_HALL;
  if (!Object.values(layout.rooms).some(isHall))
    throw new InputError(`layout.rooms: one room must be at least ${SMALLEST_HALL} tiles each way`);
}
