import { Random } from '../base/random.ts';
import type { Digest } from '../trials/result.ts';
import {
  bootstrapInterval,
  chanceOfAtLeast,
  mean,
  pooled,
  wilsonInterval,
  type Interval,
  type Ratio,
} from './statistics.ts';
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
  const figures = METRIC_NAMES.map((metric) => {
    const bearing = novel.length === 0 || FALSE_ALARM_METRICS.includes(metric) ? measured : novel;
    const ratios = bearing.map(({ metrics }) => metrics[metric]).filter((ratio) => ratio !== null);
    const random = new Random(trials[0]?.settings.seed ?? 0, 'interval', metric);
    return { metric, value: pooled(ratios), interval: intervalOf(metric, ratios, random) };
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
    forfeits: trials.flatMap(({ games }) => games.filter(({ forfeit }) => forfeit !== undefined))
      .length,
    chanceCdt: mean(chances),
    detectionP: novel.length > 0 ? chanceOfAtLeast(detected, chances) : null,
    intervals: byMetric(({ interval }) => interval),
  };
}

function intervalOf(metric: MetricName, ratios: readonly Ratio[], random: Random): Interval | null {
  const value = pooled(ratios);
  if (value === null) return null;
  const { kind } = METRICS[metric];
  // Resampling trials that all succeeded would claim a certainty that they cannot give.
  const isAtEdge = kind === 'share' && (value === 0 || value === 1);
  return kind === 'yes-no' || isAtEdge
    ? wilsonInterval(value, ratios.length)
    : bootstrapInterval(ratios, random);
}
