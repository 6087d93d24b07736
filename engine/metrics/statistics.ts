/** Only arithmetic and square roots, which every host rounds alike. Library routines use `exp`. */
import type { Random } from '../base/random.ts';

/** One trial's part in a figure. The figure is the sum of numerators over the sum of denominators. */
export type Ratio = readonly [numerator: number, denominator: number];

const SIGN_FLIPS = 9999;
const MOST_PAIRS_ENUMERATED = 14;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Null, never NaN or infinite, where the denominator is 0 or a part is undefined. */
export function divide(numerator: number | null, denominator: number | null): number | null {
  return numerator === null || !denominator ? null : numerator / denominator;
}

export function mean(values: readonly number[]): number | null {
  return divide(sum(values), values.length);
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const [lower, upper] = [sorted[(values.length - 1) >> 1], sorted[values.length >> 1]];
  return ((lower ?? NaN) + (upper ?? NaN)) / 2;
}

/** Unlike `Math.max`, it takes a list of any length. */
export function maximum(values: readonly number[], atLeast: number): number {
  return values.reduce((most, value) => Math.max(most, value), atLeast);
}

export function standardDeviation(values: readonly number[]): number {
  const centre = mean(values) ?? 0;
  return Math.sqrt(
    divide(sum(values.map((it) => (it - centre) * (it - centre))), values.length - 1) ?? 0,
  );
}

export function pooled(ratios: readonly Ratio[]): number | null {
  return divide(sum(ratios.map(([top]) => top)), sum(ratios.map(([, bottom]) => bottom)));
}

/** The exact chance of `successes` or more among independent cases with these chances. */
export function chanceOfAtLeast(successes: number, chances: readonly number[]): number {
  const exactly = new Float64Array(chances.length + 1);
  exactly[0] = 1;
  for (const [done, chance] of chances.entries()) {
    for (let count = done + 1; count >= 0; count--) {
      exactly[count] = (exactly[count] ?? 0) * (1 - chance) + (exactly[count - 1] ?? 0) * chance;
    }
  }
  return Math.min(1, sum([...exactly.subarray(successes)]));
}

/** The two-sided p-value of the paired permutation test: exact for few pairs, else sampled. */
export function signFlipTest(differences: readonly number[], random: Random): number | null {
  if (differences.length === 0) return null;
  const unequal = differences.filter((it) => it !== 0);
  // The slack keeps rounding from hiding a tie with the observed sum.
  const observed = Math.abs(sum(unequal)) - 1e-9 * sum(unequal.map(Math.abs));
  const isExact = unequal.length <= MOST_PAIRS_ENUMERATED;
  const rounds = isExact ? 1 << unequal.length : SIGN_FLIPS;
  let extreme = 0;
  for (let round = 0; round < rounds; round++) {
    let total = 0;
    for (let i = 0; i < unequal.length; i++) {
      const flips = isExact ? (round >> i) & 1 : random.chance(0.5);
      total += (flips ? -1 : 1) * (unequal[i] as number);
    }
    if (Math.abs(total) >= observed) extreme++;
  }
  return isExact ? extreme / rounds : (extreme + 1) / (rounds + 1);
}

/** Spearman's, with tied values given their mean rank. Null where either list is all ties. */
export function rankCorrelation(xs: readonly number[], ys: readonly number[]): number | null {
  const centredRanks = (values: readonly number[]): number[] => {
    const sorted = values.toSorted((a, b) => Number(a > b) - Number(a < b));
    const ranks = new Map(
      [...new Set(values)].map((it) => [
        it,
        (sorted.indexOf(it) + sorted.lastIndexOf(it) + 1 - values.length) / 2,
      ]),
    );
    return values.map((it) => ranks.get(it) ?? 0);
  };
  const dot = (a: number[], b: number[]): number => sum(a.map((it, index) => it * (b[index] ?? 0)));
  const [x, y] = [centredRanks(xs), centredRanks(ys)];
  return divide(dot(x, y), Math.sqrt(dot(x, x) * dot(y, y)));
}
