/** Small inputs that once went wrong, each with its right result. */
import { describe, expect, test } from 'vitest';
import { needSharedData, sharedPath } from '../engine/testing/shared-data.ts';
import { curveball } from './testing/cli.ts';

describe('a planning task that went wrong', () => {
  test.for([
    ['assigned-twice', 'validate plan.txt', 1, 'it assigns (n) twice'],
    ['assigned-twice', 'plan', 1, 'No plan exists'],
    ['undefined-in-or', 'validate plan.txt', 1, '(n) is undefined'],
    ['undefined-in-or', 'plan', 1, 'No plan exists'],
    ['glued-variable', 'plan', 0, '(walk hall den)'],
    ['object-declared-twice', 'plan', 0, '"den" is declared as both room and cat'],
    ['swapped-arguments-in-init', 'plan', 1, 'in (sits hall tom), hall is a room, not a cat'],
    ['plan-of-metric-ff', 'validate plan.txt', 0, 'valid: 2 steps'],
    ['timed-plan-wrongly-valid', 'validate plan.txt', 1, 'it needs (in loft)'],
    ['timed-plan-wrongly-valid', 'validate plan-valid-by-time.txt', 0, 'valid: 2 steps'],
    ['timed-plan-wrongly-valid', 'validate plan-same-time.txt', 1, 'the same time'],
  ])('%s: %s', ([name, usage, status, words], context) => {
    needSharedData(context);
    const [command, ...plan] = usage.split(' ');
    const paths = ['domain.pddl', 'problem.pddl', ...plan].map((it) =>
      sharedPath('faults/pddl', name, it),
    );
    const result = curveball(command, ...paths);
    expect([result.status, result.stdout + result.stderr]).toEqual([
      status,
      expect.stringContaining(words),
    ]);
  });

  test.for(['tsal-empty-duration', 'tsal-labelled-outcomes'])('%s is read', (name, context) => {
    needSharedData(context);
    const [domain, problem] = ['domain.tsal', 'problem.tsal'].map((it) =>
      sharedPath('faults/pddl', name, it),
    );
    expect(curveball('rules', domain, '--problem', problem)).toMatchObject({
      status: 0,
      stderr: '',
    });
  });
});

describe('a novelty that went wrong', () => {
  test.for([
    ['board-noise', 2, 'senses.noise: board has no such sense'],
    ['never-fires', 1, '(was (is ?cell tree))'],
    ['typo-birds', 2, 'Did you mean "wood"?'],
    ['typo-block', 2, 'Did you mean "tree"?'],
    ['typo-event-kind', 2, 'Did you mean "tree"?'],
    ['typo-hide', 2, 'Did you mean "table"?'],
    ['typo-recipe', 2, 'Did you mean "stick"?'],
  ])('%s', ([name, status, words], context) => {
    needSharedData(context);
    const result = curveball('check', sharedPath('faults', 'novelties', `${name}.json`));
    expect([result.status, result.stdout + result.stderr]).toEqual([
      status,
      expect.stringContaining(words),
    ]);
  });
});
