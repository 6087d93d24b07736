import { expect, test } from 'vitest';
import { shiftInWords } from './findings.ts';
import { shiftOf } from './viability.ts';

const outcome = (score) => ({ won: score > 0, score });
/** Normal games that score from 1,000 up, each with its novel twin. */
const pairs = (games, novel) =>
  Array.from({ length: games }, (_it, game) => [1000 + 10 * game, game]).map(([score, game]) => [
    outcome(score),
    outcome(novel(score, game)),
  ]);

test.each([
  [1, 'none'],
  [0.994, 'none'],
  [0.993, 'low'],
  [1.039, 'low'],
  [0.959, 'medium'],
  [0.911, 'medium'],
  [1.091, 'high'],
  [0, 'high'],
])('scores times %d are of viability %s', (factor, viability) => {
  expect(shiftOf(pairs(8, (it) => it * factor)).viability).toBe(viability);
});

test('few games can show only a high one', () => {
  expect([1, 0.95, 0.5].map((factor) => shiftOf(pairs(4, (it) => it * factor)).viability)).toEqual([
    'undecided',
    'undecided',
    'high',
  ]);
});

test('a noisy change is undecided until its interval lies within one grade', () => {
  const noisy = (score, game) => score * (game % 2 ? 0.9 : 0.97);
  expect([8, 32].map((games) => shiftOf(pairs(games, noisy)).viability)).toEqual([
    'undecided',
    'medium',
  ]);
});

test("the interval is Student's", () => {
  // The changes are −0.1, −0.2, −0.3 and −0.4: a standard error of 0.0645, times 3.182.
  const shift = shiftOf([900, 800, 700, 600].map((it) => [outcome(1000), outcome(it)]));
  expect(shift.interval).toEqual([expect.closeTo(-0.455, 2), expect.closeTo(-0.045, 2)]);
  expect(shiftInWords(shift)).toMatch(/^−25% in score \(−4\d% to −4\.\d%\), 4 games$/);
});

test('where the baseline never wins, there is no relative change', () => {
  expect(shiftOf(Array(8).fill([outcome(0), outcome(0)]))).toMatchObject({
    viability: 'undecided',
    change: null,
  });
});
