/** What holds everywhere, and what happens by itself. */
import { card, type Cards } from '../../../engine/rules/catalog.ts';

export const ENVIRONMENTS: Cards = {
  wind: card('Gusts of wind push the player east', 'easy', {
    events: { gust: { after: 'teleport', chance: 0.7, do: '(and (push east) (push east))' } },
  }),
  fog: card('Fog stops all teleporting', 'medium', {
    events: { fog: { before: 'teleport', forbid: true } },
  }),
  frost: card('Frost has hardened the trees of the north', 'hard', {
    layout: { tree: { count: 14 } },
    events: {
      frost: { before: 'break', if: '(and (is ?cell tree) (< (y ?cell) 16))', forbid: true },
    },
  }),
  'day-and-night': card('A tree that is felled by night gives nothing', 'medium', {
    events: {
      sky: { every: 1, if: '(>= (mod (+ (step) 1) 16) 8)', do: '(tint blue)', else: '(tint none)' },
      dark: {
        after: 'break',
        if: '(and (= ?kind tree) (>= (mod (step) 16) 8))',
        do: '(decrease (held log) 1)',
      },
    },
  }),
};

export const EVENTS: Cards = {
  windfall: card('Now and then a log falls from the sky', 'easy', {
    events: { windfall: { every: 6, do: '(increase (held log) 1)' } },
  }),
  'rotting-trees': card('Trees rot away and grow again', 'medium', {
    events: {
      rot: { every: 4, pick: '?t - block', if: '(is ?t tree)', do: '(remove ?t)' },
      regrow: { every: 7, pick: '?c - empty', if: '(< (count tree) 5)', do: '(put tree ?c)' },
    },
  }),
  'random-drops': card('A felled tree gives either four logs or none', 'hard', {
    layout: { tree: { count: 12 } },
    blocks: { tree: { drops: { log: null } } },
    events: {
      luck: { after: 'break', if: '(= ?kind tree)', chance: 0.5, do: '(increase (held log) 4)' },
    },
  }),
};
