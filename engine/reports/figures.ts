/** Figures as text, the same in the terminal, the page and the report. */
import { counted, listInWords, scoreText } from '../base/text.ts';
import type { Comparison } from '../metrics/comparison.ts';
import type { Forecast } from '../metrics/measures.ts';
import type { Interval } from '../metrics/intervals.ts';
import type { Row } from '../metrics/row.ts';
import type { Summary } from '../metrics/summary.ts';
import { METRICS, type MetricName } from '../metrics/trial-metrics.ts';
import { NO_NOVELTY } from '../trials/result.ts';

export const UNDEFINED = '-';

export function percent(value: number | null): string {
  return value === null ? UNDEFINED : `${(100 * value).toFixed(1)}%`;
}

export function figure(metric: MetricName, value: number | null): string {
  return METRICS[metric].kind === 'games' ? (value?.toFixed(2) ?? UNDEFINED) : percent(value);
}

export function range(interval: Interval | null, write: (value: number) => string): string {
  return interval ? interval.map(write).join(' to ') : '';
}

export function pValue(p: number | null): string {
  if (p === null) return UNDEFINED;
  return p < 0.001 ? '<0.001' : p.toFixed(3);
}

export function rowLabel({ novelty, level, difficulty, measure }: Row): string {
  return novelty === 'all' ? (level ?? difficulty ?? measure ?? novelty) : novelty;
}

export const COMPARISON_HEADINGS = [
  'Agent',
  'Against',
  'Measure',
  'Pairs',
  'Difference',
  '95% interval',
  'p',
];

export function comparisonCells({
  agent,
  against,
  measure,
  pairs,
  difference,
  interval,
  p,
}: Comparison): string[] {
  const write = measure === 'score' ? scoreText : percent;
  const gap = difference === null ? UNDEFINED : write(difference);
  return [
    agent,
    against,
    measure,
    String(pairs),
    gap,
    range(interval, write) || UNDEFINED,
    pValue(p),
  ];
}

export function settingsInWords({ settings }: Summary): string {
  const { world, preset, games, seed, onset, announce, warmup, scramble, perturb } = settings;
  return [
    preset ? `${world} (${preset})` : world,
    `${counted(games, 'game')} a trial`,
    `onset ${onset === null ? 'drawn' : `at game index ${onset}`} and ${announce ? 'announced' : 'hidden'}`,
    ...(warmup > 0 ? [counted(warmup, 'warm-up game')] : []),
    ...(scramble ? ['new names scrambled'] : []),
    ...(perturb ? ['novelties perturbed'] : []),
    `seed ${seed}`,
  ].join(', ');
}

export function controlsOf({ agentControls }: Summary, agent: string): Row | undefined {
  return agentControls.find((row) => row.agent === agent);
}

/** What a reader must know before trusting the figures. */
export function caveats(summary: Summary): string[] {
  const { missing, missingShards: shards, agents, rows } = summary;
  return [
    ...(missing > 0
      ? [`These results lack ${counted(missing, 'trial')} of the whole battery.`]
      : []),
    ...(shards.length > 0
      ? [`Missing or unfinished: ${shards.length > 1 ? 'shards' : 'shard'} ${listInWords(shards)}.`]
      : []),
    ...agents.flatMap(({ agent, cdt, forfeits }) => {
      const controls = controlsOf(summary, agent);
      const isCounted = rows.some((row) => row.agent === agent && row.novelty === NO_NOVELTY);
      const lost = forfeits + (isCounted ? 0 : (controls?.forfeits ?? 0));
      const alarms = controls?.fp ? Math.round(controls.fp * controls.n.fp) : 0;
      return [
        lost > 0 &&
          `${agent} lost ${counted(lost, 'game')} by crashing, timing out or answering nonsense.`,
        cdt !== null &&
          !controls &&
          `${agent} played no trial without novelty, so its CDT may come from timing alone.`,
        cdt !== null &&
          alarms > 0 &&
          `${agent} reported a change in ${alarms} of ${counted(controls?.n.fp ?? 0, 'trial')} in which nothing changed, so some of its detections may be false alarms too.`,
      ].filter((it) => it !== false);
    }),
  ];
}

export function forecastInWords({
  agent,
  difficulty,
  against,
  trials,
  correlation,
}: Forecast): string {
  return `Rank correlation of the difficulty of ${difficulty} with the ${against} of ${agent}: ${correlation?.toFixed(2) ?? UNDEFINED}, over ${counted(trials, 'trial')}.`;
}
