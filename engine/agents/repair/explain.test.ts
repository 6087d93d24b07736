import { expect, test } from 'vitest';
import { atOnce } from '../../base/pace.ts';
import { explain } from './explain.ts';

/** A world that is only a curve: y = slope * x + bend * x * x + lift. */
const NORMAL = { slope: 1, bend: 0, lift: 0 };
const curve = ({ slope, bend, lift }) =>
  [0, 1, 2, 3, 4].map((x) => slope * x + bend * x * x + lift);
const dial = (key, size) => ({
  key,
  size,
  starts: [[NORMAL[key]]],
  patch: ([value]) => ({ [key]: value }),
  claim: ([value]) => `${key} ${value}`,
});
const repair = (key, value) => ({
  key,
  topic: 'curve',
  patch: { [key]: value },
  claim: `${key} ${value}`,
});

function explained(truths, own = [], depth = 2) {
  const evidence = truths.map((it) => curve({ ...NORMAL, ...it }));
  const doubt = {
    isCertain: true,
    isSmooth: true,
    depth,
    residuals: (patches, scope) =>
      evidence
        .slice(scope === 'all' ? 0 : -1)
        .map((seen) =>
          curve(Object.assign({ ...NORMAL }, ...patches)).map((y, x) => (y - seen[x]) / 0.01),
        ),
    adjustments: () => [dial('bend', 2), dial('slope', 1), dial('lift', 1)],
  };
  const result = atOnce(explain(doubt, 'curve', own, []));
  return result && [...result.kept, ...result.added].map(({ claim }) => claim).sort();
}

test('one number is changed where one will do, and is given as roundly as it can be', () => {
  expect(explained([{ slope: 2.50002 }])).toEqual(['slope 2.5']);
});

test('rounding never takes a number out of its range', () => {
  const tried = [];
  const doubt = {
    isCertain: true,
    isSmooth: true,
    depth: 1,
    residuals(patches) {
      const { slope } = Object.assign({ ...NORMAL }, ...patches);
      tried.push(slope);
      return [[(slope - 0.05) / 0.1]];
    },
    adjustments: () => [{ ...dial('slope', 1), range: [0.01, 10] }],
  };
  expect(atOnce(explain(doubt, 'curve', [], [])).added).toHaveLength(1);
  expect(Math.min(...tried)).toBe(0.01);
});

test('two changes are found together', () => {
  expect(explained([{ bend: -0.3, lift: 4 }], [], 3)).toEqual(
    expect.arrayContaining(['bend -0.3', 'lift 4']),
  );
});

test('a repair that the evidence no longer needs is dropped', () => {
  expect(explained([{}], [repair('lift', 3)])).toEqual([]);
});

test('where the rules have changed twice, the latest evidence counts', () => {
  expect(explained([{ slope: 3 }, { slope: -2 }], [repair('slope', 3)])).toEqual(['slope -2']);
});
