/** How the studio makes novelties for the corners world. */
import type { NoveltyLevel } from '../../../engine/rules/novelty.ts';
import { TURNED_VIEW } from '../../../engine/studio/generator/edits.ts';
import { field, type Draw, type Lexicon, type Phrase } from '../../../engine/studio/lexicon.ts';
import { DIRECTIONS, SIZE } from '../geometry.ts';
import type { CornersRules } from '../rulebook.ts';

type Drawing = Draw<CornersRules>;

const line = ({ dice }: Drawing): number => dice.between(0, SIZE - 1);
const cell = (draw: Drawing): number[] => [line(draw), line(draw)];
const amount = (draw: Drawing): number => draw.pick([-20, -10, -5, -1, 1, 5, 10, 20]);

function standing(axis: 'x' | 'y', level: NoveltyLevel) {
  return (draw: Drawing, at = line(draw)): Phrase => ({
    if: `(= (${axis}) ${at})`,
    level,
  });
}

export const LEXICON: Lexicon<CornersRules> = {
  fields: [
    field('rewards.*.value', 'attributes', { range: [-40, 40] }),
    field('moves.slip', 'environments', {
      range: [0.05, 0.6],
    }),
    field('moves.turn', 'actions', { range: [1, 3] }),
    field('goal.score', 'goals', {
      range: [0.85, 0.99],
    }),
    TURNED_VIEW,
  ],
  deeds: [
    (draw, direction = draw.pick(DIRECTIONS)) => ({
      verb: 'move',
      if: `(= ?direction ${direction})`,
    }),
  ],
  conditions: [standing('x', 'interactions'), standing('y', 'relations')],
  effects: [
    (draw, points = amount(draw)) => ({ do: `(increase (reward) ${points})` }),
    (draw, [x, y] = cell(draw)) => ({
      do: `(and (assign (x) ${x}) (assign (y) ${y}))`,
    }),
  ],
  moments: [() => ({ on: 'paid' })],
  essentials: [(draw) => ({ verb: 'move', if: `(= ?direction ${draw.pick(DIRECTIONS)})` })],
  formulas: [
    (draw) => ({
      do: `(decrease (reward) (* ${draw.pick([0.2, 0.5])} (${draw.pick(['x', 'y'])})))`,
    }),
  ],
  periods: [5, 100],
  transformations: [
    {
      id: 'add-thing',
      weight: 2,
      draft(draw) {
        const [at, value] = [cell(draw), amount(draw)];
        return {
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
