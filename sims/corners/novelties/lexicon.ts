/** How the studio makes novelties for the corners world. */
import { spoken } from '../../../engine/base/text.ts';
import type { NoveltyLevel } from '../../../engine/rules/novelty.ts';
import { TURNED_VIEW } from '../../../engine/studio/generator/edits.ts';
import { percent } from '../../../engine/studio/generator/new-rules.ts';
import { field, type Draw, type Lexicon, type Phrase } from '../../../engine/studio/lexicon.ts';
import { DIRECTIONS, SIZE } from '../geometry.ts';
import type { CornersRules } from '../rulebook.ts';

type Drawing = Draw<CornersRules>;

const line = ({ dice }: Drawing): number => dice.between(0, SIZE - 1);
const cell = (draw: Drawing): number[] => [line(draw), line(draw)];
const named = (place: readonly number[]): string => `(${place.join(', ')})`;
const amount = (draw: Drawing): number => draw.pick([-20, -10, -5, -1, 1, 5, 10, 20]);
const paid = (points: number): string =>
  `the player ${points > 0 ? 'gains' : 'loses'} ${Math.abs(points)}`;

function standing(axis: 'x' | 'y', word: string, level: NoveltyLevel) {
  return (draw: Drawing, at = line(draw)): Phrase => ({
    if: `(= (${axis}) ${at})`,
    text: `the player is in ${word} ${at}`,
    level,
  });
}

export const LEXICON: Lexicon<CornersRules> = {
  fields: [
    field(
      'rewards.*.value',
      'attributes',
      (value, name = '') => `the ${spoken(name)} cell pays ${value}`,
      { range: [-40, 40] },
    ),
    field('moves.slip', 'environments', (chance) => `a move slips with a chance of ${chance}`, {
      range: [0.05, 0.6],
    }),
    field(
      'moves.turn',
      'actions',
      (turns) => `the number of quarter turns by which each move is off is ${turns}`,
      { range: [1, 3] },
    ),
    field('goal.score', 'goals', (score) => `a win takes a score of ${score}`, {
      range: [0.85, 0.99],
    }),
    TURNED_VIEW,
  ],
  deeds: [
    (draw, direction = draw.pick(DIRECTIONS)) => ({
      verb: 'move',
      if: `(= ?direction ${direction})`,
      text: `going ${direction}`,
    }),
  ],
  conditions: [standing('x', 'column', 'interactions'), standing('y', 'row', 'relations')],
  effects: [
    (draw, points = amount(draw)) => ({ do: `(increase (reward) ${points})`, text: paid(points) }),
    (draw, [x, y] = cell(draw)) => ({
      do: `(and (assign (x) ${x}) (assign (y) ${y}))`,
      text: `the player is sent to (${x}, ${y})`,
    }),
  ],
  moments: [() => ({ on: 'paid', text: 'a cell pays' })],
  periods: [5, 100],
  transformations: [
    {
      id: 'add-thing',
      weight: 2,
      draft(draw) {
        const [at, value] = [cell(draw), amount(draw)];
        return {
          title: `At ${named(at)} ${paid(value)}`,
          level: 'objects',
          rules: { rewards: { [draw.fresh()]: { at, value } } },
        };
      },
    },
    {
      id: 'add-wall',
      draft(draw) {
        const from = cell(draw);
        const to = from.with(draw.pick([0, 1]), line(draw));
        return {
          title: `A wall runs from ${named(from)} to ${named(to)}`,
          level: 'objects',
          rules: { walls: { [draw.fresh()]: { from, to } } },
        };
      },
    },
    {
      id: 'move-thing',
      draft(draw) {
        const [name, place, key] = [
          draw.pick(Object.keys(draw.rules.rewards)),
          cell(draw),
          draw.pick(['at', 'sendsTo']),
        ];
        return {
          title: `The ${spoken(name)} cell ${key === 'at' ? 'moves' : 'sends the player'} to ${named(place)}`,
          level: 'relations',
          rules: { rewards: { [name]: { [key]: place } } },
        };
      },
    },
    {
      id: 'add-wind',
      weight: 0.5,
      draft(draw) {
        const wind = { towards: draw.pick(DIRECTIONS), chance: draw.pick([0.1, 0.2, 0.3]) };
        return {
          title: `A wind takes ${percent(wind.chance)} of all moves ${wind.towards}`,
          level: 'environments',
          rules: { moves: { wind } },
        };
      },
    },
    {
      id: 'add-agent',
      weight: 0.3,
      draft(draw) {
        const [row, points] = [line(draw), draw.pick([2, 5, 10])];
        // The world has no actors, so this one is a rule that goes by the clock.
        return {
          title: `A guard walks along row ${row}, and fines the player ${points} on meeting`,
          level: 'agents',
          rules: {
            events: {
              [`guard-of-row-${row}`]: {
                every: 1,
                if: `(and (= (y) ${row}) (= (x) (beat)))`,
                do: `(decrease (reward) ${points})`,
              },
            },
          },
        };
      },
    },
  ],
};
