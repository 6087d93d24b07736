import type { Random } from '../base/random.ts';

/** How far apart two samples are; larger is further. */
export type Statistic = (a: readonly number[], b: readonly number[]) => number;

const PERMUTATIONS = 999;

/** The largest gap between the two empirical distribution functions. */
export const kolmogorovSmirnov: Statistic = (a, b) => {
  const shareUpTo = (sample: readonly number[], limit: number): number =>
    sample.filter((it) => it <= limit).length / sample.length;
  return Math.max(...[...a, ...b].map((it) => Math.abs(shareUpTo(a, it) - shareUpTo(b, it))));
};

/** How far Mann and Whitney's U lies from its mean, a tie counting half. */
export const mannWhitney: Statistic = (a, b) => {
  let balance = 0;
  for (const x of a) for (const y of b) balance += Math.sign(x - y);
  return Math.abs(balance) / 2;
};

/** A p-value by permutation, since the usual approximations fail on few scores with many ties. */
export function permutationTest(
  statistic: Statistic,
  a: readonly number[],
  b: readonly number[],
  random: Random,
): number {
  const observed = statistic(a, b) - 1e-12;
  let extreme = 1;
  for (let round = 0; round < PERMUTATIONS; round++) {
    const mixed = random.shuffled([...a, ...b]);
    if (statistic(mixed.slice(0, a.length), mixed.slice(a.length)) >= observed) extreme++;
  }
  return extreme / (PERMUTATIONS + 1);
}
