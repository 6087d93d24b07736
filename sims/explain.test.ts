import { expect, test } from 'vitest';
import { curveballJson } from './testing/cli.ts';

const storyOf = (...options) =>
  curveballJson('trial', 'craft', '--games', 2, '--explain', ...options).story.join('\n');

test('the story follows the loop from the surprise to the belief, and leaves the trial as it is', () => {
  const options = ['--novelty', 'need-axe', '--onset', 1];
  expect(storyOf(...options)).toMatch(
    new RegExp(
      [
        'Without it I could not later craft 4 planks, for which I must get 1 log',
        'Verdict: no novelty',
        'Note. I tried to break the tree',
        'Assess. Most likely the action has a condition',
        'Guide. I passed over “To break a tree takes several tries.”',
        'It tests a guess: I can only break a tree with the axe in hand',
        'Confirmed: I can only break',
        'My first surprise came in game 2',
        'I believe: I can only break a tree with the axe in hand',
      ].join('.*'),
      's',
    ),
  );
  const hashOf = (...more) =>
    curveballJson('trial', 'craft', '--games', 2, ...options, ...more).hash;
  expect(hashOf('--explain')).toBe(hashOf());
});

test('with nothing to tell, it says so', () => {
  expect(storyOf()).toContain('I do not think so. Nothing has surprised me.');
  expect(storyOf('--agent', 'random')).toBe('This agent keeps no journal.');
});
