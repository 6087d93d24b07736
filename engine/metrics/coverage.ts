/** Checks the 95% intervals by simulation. */
import type { Random } from '../base/random.ts';
import type { Digest } from '../trials/result.ts';
import { rowOf } from './row.ts';
import { divide } from './statistics.ts';
import { METRIC_NAMES, type MetricName } from './trial-metrics.ts';

export interface Coverage {
  readonly metric: MetricName;
  /** The share of intervals that hold the true value. */
  readonly covered: number;
  readonly meanWidth: number;
}

const NAME = { agent: '', novelty: '', level: null, difficulty: null };

/** Takes the figures of `population` as the truth, and draws `rounds` samples of `size` trials from it. */
export function coverageOf(
  population: readonly Digest[],
  size: number,
  rounds: number,
  random: Random,
): Coverage[] {
  const truth = rowOf(NAME, population);
  const samples = Array.from({ length: rounds }, (_round, seed) => {
    const trials = Array.from({ length: size }, () => random.pick(population));
    return rowOf(
      NAME,
      trials.map((it) => ({ ...it, settings: { ...it.settings, seed } })),
    );
  });
  return METRIC_NAMES.flatMap((metric) => {
    const value = truth[metric];
    let [count, hits, width] = [0, 0, 0];
    for (const { intervals } of samples) {
      const interval = intervals[metric];
      if (!interval || value === null) continue;
      count++;
      hits += Number(interval[0] <= value && value <= interval[1]);
      width += interval[1] - interval[0];
    }
    const covered = divide(hits, count);
    return covered === null ? [] : { metric, covered, meanWidth: width / count };
  });
}
