/** A detector that sees nothing but scores: it rings when one falls further than a threshold below the mean so far. */
import { mean } from '../../../engine/metrics/statistics.ts';
import { metricsOf, type Played } from '../../class/figures.ts';

export const TRIALS = 12;

/** For each game, how far its score is below the mean of the games before, in percent of that mean. */
export function dropsIn(games: readonly Played[]): number[] {
  const scores = games.map(({ score }) => score ?? 0);
  return scores.map((score, game) => {
    const usual = mean(scores.slice(0, game));
    return usual ? (100 * (usual - score)) / usual : 0;
  });
}

export function tally(
  trials: readonly (readonly Played[])[],
  threshold: number,
): { falseAlarms: number; detected: number; missed: number; delay: number | null } {
  const metrics = trials.map((games) => {
    const drops = dropsIn(games);
    return metricsOf(
      games.map((it, game) => ({ ...it, reported: (drops[game] ?? 0) > threshold })),
    );
  });
  const [falseAlarms = 0, detected = 0] = (['fp', 'cdt'] as const).map(
    (name) => metrics.filter((it) => it(name) === 1).length,
  );
  return {
    falseAlarms,
    detected,
    missed: trials.length - falseAlarms - detected,
    delay: mean(metrics.flatMap((it) => it('delay') ?? [])),
  };
}
