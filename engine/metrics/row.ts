import { Random } from '../base/random.ts';
import type { Digest } from '../trials/result.ts';
import { binomialInterval, boundedInterval, type Interval } from './intervals.ts';
import { chanceOfAtLeast, divide, maximum, mean, pooled, sum, type Ratio } from './statistics.ts';
import {
  chanceOfDetection,
  measureTrial,
  METRIC_NAMES,
  METRICS,
  type MetricName,
} from './trial-metrics.ts';

/** The figures of a group of one agent's trials. Rates are fractions; undefined is null. */
export type Row = Record<MetricName, number | null> & {
  readonly agent: string;
  /** A novelty's id, `none`, or `all` for a wider group. */
  readonly novelty: string;
  readonly level: string | null;
  readonly difficulty: string | null;
  /** Only in a group by the studio's measures: "detection: hard". */
  readonly measure?: string;
  readonly trials: number;
  /** How many of the trials each metric is defined for, and so rests on. */
  readonly n: Record<MetricName, number>;
  /** Games that the agent lost by crashing, passing its time limit or answering nonsense. */
  readonly forfeits: number;
  /** 95% intervals. */
  readonly intervals: Record<MetricName, Interval | null>;
  /** The CDT of a chance detector that reports as often, and how likely it is to do as well. */
  readonly chanceCdt: number | null;
  readonly detectionP: number | null;
};

export type RowName = Pick<Row, 'agent' | 'novelty' | 'level' | 'difficulty' | 'measure'>;

/** In a group with novelty, trials without it bear on these alone. */
const FALSE_ALARM_METRICS: readonly MetricName[] = ['fp', 'accuracy', 'precision'];

export function rowOf(name: RowName, trials: readonly Digest[]): Row {
  const measured = trials.map(({ novelty, games }) => ({
    isNovel: novelty !== null,
    games,
    metrics: measureTrial(games),
  }));
  const novel = measured.filter(({ isNovel }) => isNovel);
  const mostNovelGames = maximum(
    novel.map(({ games }) => games.filter((game) => game.novel).length),
    0,
  );
  const figures = METRIC_NAMES.map((metric) => {
    const bearing = novel.length === 0 || FALSE_ALARM_METRICS.includes(metric) ? measured : novel;
    const ratios = bearing.map(({ metrics }) => metrics[metric]).filter((ratio) => ratio !== null);
    const random = new Random(trials[0]?.settings.seed ?? 0, 'interval', metric);
    const value = pooled(ratios);
    const interval = value === null ? null : intervalOf(metric, ratios, mostNovelGames, random);
    return { metric, value, n: value === null ? 0 : ratios.length, interval };
  });
  const byMetric = <T>(pick: (figure: (typeof figures)[number]) => T): Record<MetricName, T> =>
    Object.fromEntries(figures.map((figure) => [figure.metric, pick(figure)])) as Record<
      MetricName,
      T
    >;
  const chances = novel.map(({ games }) => chanceOfDetection(games));
  const detected = novel.filter(({ metrics }) => metrics.cdt?.[0] === 1).length;
  return {
    ...name,
    trials: trials.length,
    ...byMetric(({ value }) => value),
    n: byMetric(({ n }) => n),
    forfeits: trials.flatMap(({ games }) => games.filter(({ forfeit }) => forfeit !== undefined))
      .length,
    chanceCdt: mean(chances),
    detectionP: novel.length > 0 ? chanceOfAtLeast(detected, chances) : null,
    intervals: byMetric(({ interval }) => interval),
  };
}

function intervalOf(
  metric: MetricName,
  ratios: readonly Ratio[],
  novelGames: number,
  random: Random,
): Interval {
  switch (METRICS[metric].kind) {
    case 'yes-no':
      return binomialInterval(sum(ratios.map(([yes]) => yes)), ratios.length);
    case 'share':
      return boundedInterval(ratios, [0, 1], random);
    case 'games':
      return boundedInterval(ratios, [metric === 'delay' ? 1 : 0, novelGames], random);
    case 'ratio': {
      // A ratio of scores has no ceiling, so one is assumed: twice the largest seen, and at least 2.
      const seen = [...ratios.map(([top, bottom]) => divide(top, bottom)), pooled(ratios)];
      const largest = maximum(
        seen.map((it) => it ?? 0),
        1,
      );
      return boundedInterval(ratios, [0, 2 * largest], random);
    }
  }
}
