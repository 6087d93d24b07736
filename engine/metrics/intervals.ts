/** 95% confidence intervals, in arithmetic that every host rounds alike. */
import type { Random } from '../base/random.ts';
import { maximum, mean, standardDeviation, type Ratio } from './statistics.ts';

export type Interval = readonly [low: number, high: number];

/** The chance of error on each side. */
const TAIL = 0.025;
const RESAMPLES = 1999;
const BISECTIONS = 40;

/** The Clopper-Pearson interval of a share. It covers at least 95% for any count and any true share. */
export function binomialInterval(successes: number, count: number): Interval {
  return [lowerBound(successes, count), 1 - lowerBound(count - successes, count)];
}

function lowerBound(successes: number, count: number): number {
  let [low, high] = [0, successes / count];
  for (let round = 0; round < BISECTIONS && successes > 0; round++) {
    const share = (low + high) / 2;
    if (binomialTail(successes, count, share) < TAIL) low = share;
    else high = share;
  }
  return low;
}

/** The chance of `successes` or more. Terms are taken relative to the mode's, so that none overflows. */
function binomialTail(successes: number, count: number, share: number): number {
  const mode = Math.floor((count + 1) * share);
  const odds = share / (1 - share);
  let [tail, total] = [0, 0];
  const add = (outcome: number, term: number): void => {
    total += term;
    if (outcome >= successes) tail += term;
  };
  add(mode, 1);
  for (let k = mode, term = 1; k < count && term > 0; k++)
    add(k + 1, (term *= (odds * (count - k)) / (k + 1)));
  for (let k = mode, term = 1; k > 0 && term > 0; k--)
    add(k - 1, (term *= k / (odds * (count - k + 1))));
  return tail / total;
}

/** The expected order statistics of 4,096 exponential variates: a table to draw from with no logarithm. */
const EXPONENTIAL = new Float64Array(4096);
for (let i = 0; i < EXPONENTIAL.length; i++)
  EXPONENTIAL[i] = (EXPONENTIAL[i - 1] ?? 0) + 1 / (EXPONENTIAL.length - i);

/**
 * The interval of a pooled ratio whose value in any one trial lies in `range`, after Learned-Miller
 * and Thomas (2019): a Bayesian bootstrap with one more trial, which is at the bottom of the range
 * for the lower end and at the top for the upper. That trial stands for the rare outcomes that a
 * small sample has missed, which is where the plain bootstrap and Student's interval fail.
 */
export function boundedInterval(
  ratios: readonly Ratio[],
  [least, most]: Interval,
  random: Random,
): Interval {
  const parts = new Float64Array(ratios.flat());
  const largest = maximum(
    ratios.map(([, denominator]) => denominator),
    0,
  );
  const draw = (): number => EXPONENTIAL[Math.floor(random.next() * EXPONENTIAL.length)] as number;
  const [lows, highs] = [new Float64Array(RESAMPLES), new Float64Array(RESAMPLES)];
  for (let round = 0; round < RESAMPLES; round++) {
    const extra = draw() * largest;
    let top = 0;
    let bottom = extra;
    for (let i = 0; i < parts.length; i += 2) {
      const weight = draw();
      top += weight * (parts[i] as number);
      bottom += weight * (parts[i + 1] as number);
    }
    lows[round] = (top + extra * least) / bottom;
    highs[round] = (top + extra * most) / bottom;
  }
  const rank = Math.round(TAIL * (RESAMPLES + 1));
  // Rounding must not carry an end out of the range.
  return [
    Math.max(least, lows.sort()[rank - 1] as number),
    Math.min(most, highs.sort()[RESAMPLES - rank] as number),
  ];
}

/** Student's interval of a mean, for four values or more that are roughly normal. */
export function studentInterval(values: readonly number[]): Interval {
  const reach =
    (studentQuantile(values.length - 1) * standardDeviation(values)) / Math.sqrt(values.length);
  const centre = mean(values) ?? 0;
  return [centre - reach, centre + reach];
}

/** The 97.5% point of Student's t, by its series in the degrees of freedom. Within 1% from 3 of those up. */
export function studentQuantile(degrees: number): number {
  return [1.5895, 2.5558, 2.8225, 2.3723, 1.96].reduce((total, term) => total / degrees + term, 0);
}
