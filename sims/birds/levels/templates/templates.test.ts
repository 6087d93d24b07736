import { describe, expect, test } from 'vitest';
import { settled } from '../../physics/shot.ts';
import { PRESETS } from '../../presets.ts';
import { profileRules } from '../../profiles.ts';
import {
  hasStraightShot,
  laidOut,
  puzzle,
  rules,
  solution,
  SPOILERS,
} from '../../testing/puzzles.ts';
import { SCENARIOS } from './index.ts';

/** Raise it for a longer check. */
const SEEDS = Array.from(
  { length: Number(process.env.CURVEBALL_SEEDS ?? 1) },
  (_it, index) => index + 2,
);
/** The searches are slow, so unless seeds are asked for, only the first template of each scenario gets them. */
const MOST_SEARCHED = process.env.CURVEBALL_SEEDS ? Infinity : 1;
const SPOILT_EFFORT = 150_000;

function expectToStand(under, field) {
  const after = settled(under, field).field.things;
  const shifts = field.things.map(({ x, y }, index) =>
    Math.hypot(after[index].x - x, after[index].y - y),
  );
  expect(Math.max(...shifts)).toBeLessThan(0.05);
}

test('there are two templates for each of fifteen scenarios', () => {
  expect(Object.values(SCENARIOS).map(({ templates }) => Object.keys(templates).length)).toEqual(
    Array(15).fill(2),
  );
});

describe.each(Object.entries(SCENARIOS))('%s', (scenario, { templates }) => {
  test.each(Object.keys(templates))('%s stands still', (id) => {
    for (const seed of SEEDS) expectToStand(rules, laidOut(id, seed));
  });

  describe.each(Object.keys(templates).slice(0, MOST_SEARCHED))('%s', (id) => {
    test.each(SEEDS)('can be won, with seed %i', (seed) => {
      expect(solution(puzzle(id, seed)).score).toBeGreaterThan(0.6);
    });

    test('needs its idea', () => {
      const field = puzzle(id, SEEDS[0]);
      if (SPOILERS[id]) expect(solution(SPOILERS[id](field), SPOILT_EFFORT)).toBeUndefined();
      else expect(hasStraightShot(field)).toBe(scenario === 'single-force');
    });
  });
});

test.each(Object.keys(PRESETS))('towers stand still under %s physics', (preset) => {
  for (let seed = 0; seed < 20; seed++)
    expectToStand(profileRules(preset), laidOut('towers', seed, profileRules(preset)));
});

test.each(SEEDS)('towers can be won, with seed %i', (seed) => {
  expect(solution(puzzle('towers', seed)).score).toBeGreaterThan(0.6);
});
