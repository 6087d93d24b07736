/** One player's trial in words, the same for a person and for an agent. */
import { measureTrial, type MetricName } from '../../engine/metrics/trial-metrics.ts';
import type { GameSummary } from '../../engine/runs/run.ts';
import type { Standing } from '../worker/messages.ts';

export type Played = Pick<
  GameSummary,
  'novel' | 'won' | 'score' | 'reported' | 'probability' | 'explanation'
>;

export function playedOf({ novel, outcome, record: { report } }: Standing): Played {
  return {
    novel,
    won: outcome?.won ?? null,
    score: outcome?.score ?? null,
    reported: false,
    probability: 0,
    explanation: '',
    ...report,
  };
}

export const FIGURE_HEADINGS = [
  'Detected (CDT)',
  'False alarm',
  'Delay',
  'Wins',
  'Games to recover',
];

/** Null where a metric is undefined for the trial. */
export function metricsOf(games: readonly Played[]): (name: MetricName) => number | null {
  const metrics = measureTrial(
    games.map((it) => ({
      ...it,
      won: it.won ?? false,
      score: it.score ?? 0,
      baseline: null,
      oracle: null,
    })),
  );
  return (name) => metrics[name] && metrics[name][0] / metrics[name][1];
}

/** In the order of the headings. */
export function figuresOf(games: readonly Played[]): string[] {
  const metric = metricsOf(games);
  const yesNo = (value: number | null): string => (value === null ? '–' : value ? 'Yes' : 'No');
  const judged = games.some(({ novel }) => novel) ? games.filter(({ novel }) => novel) : games;
  return [
    yesNo(metric('cdt')),
    yesNo(metric('fp')),
    String(metric('delay') ?? '–'),
    `${judged.filter(({ won }) => won).length} of ${judged.length}`,
    metric('recovered') === 0 ? 'Did not' : String(metric('recovery') ?? '–'),
  ];
}

export function guessIn(games: readonly Played[]): string {
  return games.findLast(({ reported, explanation }) => reported && explanation)?.explanation ?? '';
}
