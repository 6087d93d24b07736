import type { Phrasebook } from '../../engine/rules/sentences/phrasebook.ts';

export const PHRASEBOOK: Phrasebook = {
  entries: {
    'rewards.*': 'reward',
    'walls.*': 'wall',
  },
  values: {
    'layout.start': 'you start at {place}',
    'rewards.*.at': 'the {1} reward lies at {place}',
    'rewards.*.value': 'the {1} reward pays {v}',
    'rewards.*.sendsTo': 'the {1} reward sends you to {place}',
    'walls.*.from': 'the {1} wall starts at {place}',
    'walls.*.to': 'the {1} wall ends at {place}',
    'moves.slip': 'a move slips {v} of the time',
    'moves.wind.towards': 'the wind blows {v}',
    'moves.wind.chance': 'the wind takes over a move {v} of the time',
    'moves.turn': 'each move is turned clockwise by {v}',
    'goal.score': 'a win needs {v} of the best score',
    'limits.steps': 'a game lasts {v}',
  },
  deeds: {
    move: 'moving {?direction:one cell}',
  },
  events: {
    paid: 'a cell pays or charges you',
  },
  quantities: {
    x: { name: 'your column' },
    y: { name: 'your row' },
    reward: { name: "the step's reward", unit: 'points' },
    steps: { name: 'the number of steps so far' },
    beat: { name: 'the beat' },
    total: { name: 'your total', unit: 'points' },
  },
};
