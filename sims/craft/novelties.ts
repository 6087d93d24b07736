import type { Novelty } from '../../engine/rules/novelty.ts';

export const NOVELTIES: Readonly<Record<string, Novelty>> = {
  'stubborn-trees': {
    world: 'craft',
    title: 'Some trees will not break',
    level: 'attributes',
    difficulty: 'easy',
    rules: {
      events: {
        stubborn: {
          before: 'break',
          if: '(and (is ?cell tree) (<= (serial ?cell) 2))',
          forbid: true,
        },
      },
    },
  },
  fences: {
    world: 'craft',
    title: 'Fences surround the trees',
    level: 'objects',
    difficulty: 'medium',
    rules: {
      blocks: { fence: { look: { shape: 'fence', colour: '#e9d5ab' } } },
      layout: { fence: { around: 'tree' } },
    },
  },
  'short-planks': {
    world: 'craft',
    title: 'A log gives fewer planks than promised',
    level: 'representations',
    difficulty: 'easy',
    rules: { recipes: { planks: { gives: { planks: 3 }, told: { gives: { planks: 4 } } } } },
  },
};
