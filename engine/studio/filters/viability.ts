/** How far a novelty moves the baseline, from paired games. */
import { studentQuantile, type Interval } from '../../metrics/intervals.ts';
import { mean, standardDeviation, sum } from '../../metrics/statistics.ts';
import type { Viability } from '../../rules/novelty.ts';
import type { Outcome } from '../../world/messages.ts';

/** The relative changes from which viability is low, medium and high: those of Bercasio, Wong and Dannenhauer. */
export const THRESHOLDS = { low: 0.0066, medium: 0.04, high: 0.09 } as const;
/** With fewer games only "high" is given, since a rare loss may not have come up yet. */
const LEAST_GAMES = 8;

export type Pair = readonly [normal: Outcome, novel: Outcome];

export interface Shift {
  readonly viability: Viability;
  readonly games: number;
  /** Whichever has moved further. */
  readonly measure: 'score' | 'wins';
  /** Relative to normal games, with its 95% interval. Null where the baseline wins none of those. */
  readonly change: number | null;
  readonly interval: Interval | null;
}

export function gradeOf(change: number): Viability {
  return (
    (['high', 'medium', 'low'] as const).find((it) => Math.abs(change) > THRESHOLDS[it]) ?? 'none'
  );
}

/** A grade is given once the whole interval lies within it. */
export function shiftOf(pairs: readonly Pair[]): Shift {
  const games = pairs.length;
  const [score, wins] = [
    relative(pairs, (it) => it.score),
    relative(pairs, (it) => Number(it.won)),
  ];
  if (!score || !wins)
    return {
      viability: pairs.some(([, novel]) => novel.won) ? 'high' : 'undecided',
      games,
      measure: 'wins',
      change: null,
      interval: null,
    };
  const least = Math.max(
    ...[score, wins].map(({ interval: [low, high] }) => Math.max(0, low, -high)),
  );
  const most = Math.max(...[score, wins].flatMap(({ interval }) => interval.map(Math.abs)));
  const grade = gradeOf(least);
  const isDecided = grade === gradeOf(most) && (games >= LEAST_GAMES || grade === 'high');
  const measure = Math.abs(wins.change) > Math.abs(score.change) ? 'wins' : 'score';
  return {
    viability: isDecided ? grade : 'undecided',
    games,
    measure,
    ...{ score, wins }[measure],
  };
}

function relative(
  pairs: readonly Pair[],
  value: (outcome: Outcome) => number,
): { change: number; interval: Interval } | undefined {
  const base = mean(pairs.map(([normal]) => value(normal)));
  if (!base || pairs.length < 2) return undefined;
  const change =
    sum(pairs.map(([normal, novel]) => value(novel) - value(normal))) / pairs.length / base;
  // The residuals of the ratio, which allow for the spread of the normal games too.
  const residuals = pairs.map(
    ([normal, novel]) => (value(novel) - (1 + change) * value(normal)) / base,
  );
  const reach =
    (studentQuantile(pairs.length - 1) * standardDeviation(residuals)) / Math.sqrt(pairs.length);
  return { change, interval: [Math.max(-1, change - reach), change + reach] };
}
