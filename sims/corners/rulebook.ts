import * as v from 'valibot';
import { InputError } from '../../engine/base/errors.ts';
import { sortedEntries } from '../../engine/base/json.ts';
import { commonEntries } from '../../engine/rules/common.ts';
import { byLabel, described, group, real, whole, type Field } from '../../engine/rules/fields.ts';
import type { Point } from '../../engine/rules/lens.ts';
import { DIRECTIONS, SIZE } from './geometry.ts';

export const MAX_REWARD = 1000;

const cell = (meaning: string): Field<Point> =>
  described(
    v.pipe(v.array(whole('A column or a row.', 'cells', 0, SIZE - 1)), v.length(2)),
    meaning,
  ) as unknown as Field<Point>;
const direction = (meaning: string): Field<(typeof DIRECTIONS)[number]> =>
  described(v.picklist(DIRECTIONS), meaning);
const chance = (meaning: string): Field<number> => real(meaning, 'probability', 0, 1);

export const cornersSchema = group('The rules of the corners world.', {
  layout: group('How a game starts.', { start: cell('Where the player stands.') }),
  rewards: byLabel(
    'The cells that pay when they are entered.',
    group('One such cell.', {
      at: cell('Its column and row, from the north-west.'),
      value: real('What it pays.', 'points', -MAX_REWARD, MAX_REWARD),
      sendsTo: v.optional(cell('Where it then sends the player, who is not paid there.')),
    }),
  ),
  walls: v.optional(
    byLabel(
      'Blocks of cells that cannot be entered.',
      group('One block.', { from: cell('One corner.'), to: cell('The opposite corner.') }),
    ),
    {},
  ),
  moves: group('What a move does.', {
    slip: chance('How often it goes in a direction drawn at random.'),
    wind: group('A push that takes the place of a move.', {
      towards: direction('Which way it blows.'),
      chance: chance('How often it does.'),
    }),
    turn: whole('How far each move is turned clockwise.', 'quarter turns', 0, 3),
  }),
  goal: group('What wins.', { score: real('The least score that wins.', 'share', 0.01, 1) }),
  limits: group('When a game ends.', { steps: whole('Its length.', 'steps', 1, 20_000) }),
  ...commonEntries,
});

export type CornersRules = v.InferOutput<typeof cornersSchema>;

export function isWall({ walls }: CornersRules, [x, y]: Point): boolean {
  return Object.values(walls).some(
    ({ from, to }) => (x - from[0]) * (x - to[0]) <= 0 && (y - from[1]) * (y - to[1]) <= 0,
  );
}

export function checkRules(rules: CornersRules): void {
  const taken = new Map<string, string>();
  const places: [string, Point | undefined][] = [['layout.start', rules.layout.start]];
  for (const [name, { at, sendsTo }] of sortedEntries(rules.rewards)) {
    const other = taken.get(at.join());
    if (other) throw new InputError(`rewards.${name}.at: rewards.${other} is on that cell already`);
    taken.set(at.join(), name);
    places.push([`rewards.${name}.sendsTo`, sendsTo]);
  }
  for (const [key, place] of places)
    if (place && isWall(rules, place)) throw new InputError(`${key}: that cell is in a wall`);
}
