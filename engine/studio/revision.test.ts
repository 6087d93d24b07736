import { expect, test } from 'vitest';
import { firstSettings, furtherSettings, knobsOf, revised, together, turned } from './revision.ts';

const schema = {
  type: 'object',
  properties: { cost: { type: 'integer', minimum: 0, maximum: 50 } },
};
const novelty = {
  title: 'It costs 20, and fails 30% of the time after 5 steps',
  rules: { cost: 20, events: { slip: { chance: 0.3, if: '(> (steps) 5)' } } },
  measures: { viability: 'low' },
};
const [cost, chance, steps] = knobsOf(novelty, { cost: 4 }, schema);

test('a number is turned in the patch and in the title, even within a formula', () => {
  expect(turned(turned(novelty, chance, 0.45), steps, 12)).toEqual({
    title: 'It costs 20, and fails 45% of the time after 12 steps',
    rules: { cost: 20, events: { slip: { chance: 0.45, if: '(> (steps) 12)' } } },
  });
});

test('a value can be left out', () => {
  expect(revised(novelty, ['cost'], undefined).rules).toEqual({ events: novelty.rules.events });
});

test('a sweep starts near the normal value, keeps to the schema, and closes in where the grade turns', () => {
  expect(firstSettings(cost)).toEqual([6, 8, 12, 20, 36, 50]);
  const points = Object.entries({ 6: 'none', 7: 'low', 12: 'low', 20: 'high' }).map(
    ([value, grade]) => ({ value: Number(value), grade }),
  );
  expect(furtherSettings(cost, points)).toEqual([16]);
});

test('two combine, and the second prevails', () => {
  expect(
    together({ title: 'Up', rules: { a: 1, b: 1 } }, { title: 'Down', rules: { b: null } }),
  ).toEqual({
    title: 'Up, and down',
    rules: { a: 1, b: null },
  });
});
