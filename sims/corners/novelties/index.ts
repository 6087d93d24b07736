import { card, catalogOf } from '../../../engine/rules/catalog.ts';
import { REWARD_CHANGES } from './changes.ts';

export const NOVELTIES = catalogOf('corners', {
  attributes: REWARD_CHANGES,
  objects: {
    wall: card('A wall goes up across the middle', 'medium', {
      walls: { middle: { from: [0, 3], to: [5, 3] } },
    }),
    pit: card('Pits open on both sides of the prize', 'easy', {
      rewards: { pit: { at: [1, 0], value: -20 }, hollow: { at: [0, 1], value: -2 } },
    }),
  },
  representations: {
    'turned-map': card('The map is turned by a quarter', 'medium', { senses: { rotate: 1 } }),
  },
  actions: {
    'reversed-moves': card('Every move goes the opposite way', 'hard', { moves: { turn: 2 } }),
  },
  relations: {
    'moved-prize': card('The prize moves to the north-east corner', 'hard', {
      rewards: { 'north-west': { at: [7, 0], sendsTo: [0, 7] } },
    }),
  },
  environments: {
    ice: card('The floor is icy: one move in five slips', 'easy', { moves: { slip: 0.2 } }),
  },
  events: {
    gusts: card('Every 25 steps a gust blows the player to the east edge', 'medium', {
      events: { gust: { every: 25, do: '(assign (x) 7)' } },
    }),
  },
});
