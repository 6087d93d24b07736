/** Trials by what the studio measured of their novelties. */
import { DIFFICULTIES, VIABILITIES, type Difficulty } from '../rules/novelty.ts';
import type { Digest } from '../trials/result.ts';
import { rankCorrelation } from './statistics.ts';
import { measureTrial } from './trial-metrics.ts';

/** What each difficulty is meant to foretell. */
const FORETOLD = { detection: 'delay', adaptation: 'recovery' } as const;
const KINDS = ['detection', 'adaptation'] as const;

export interface Forecast {
  readonly agent: string;
  readonly difficulty: keyof typeof FORETOLD;
  readonly against: string;
  readonly trials: number;
  readonly correlation: number | null;
}

/** In thirds. */
export function difficultyOf(share: number): Difficulty {
  return DIFFICULTIES[Math.min(2, Math.floor(3 * share))] as Difficulty;
}

export function measureGroups(trials: readonly Digest[]): [label: string, trials: Digest[]][] {
  const labelsOf = ({ novelty }: Digest): string[] => {
    const { measures } = novelty ?? {};
    if (!measures) return [];
    return [
      `viability: ${measures.viability}`,
      ...KINDS.flatMap((it) =>
        measures[it] === null ? [] : `${it}: ${difficultyOf(measures[it])}`,
      ),
    ];
  };
  return [
    ...VIABILITIES.map((it) => `viability: ${it}`),
    ...KINDS.flatMap((kind) => DIFFICULTIES.map((it) => `${kind}: ${it}`)),
  ]
    .map((label): [string, Digest[]] => [
      label,
      trials.filter((it) => labelsOf(it).includes(label)),
    ])
    .filter(([, group]) => group.length > 0);
}

/** A trial that is never detected, or never recovered from, ranks last. */
export function forecastsOf(agent: string, trials: readonly Digest[]): Forecast[] {
  return KINDS.flatMap((difficulty) => {
    const against = FORETOLD[difficulty];
    const points = trials.flatMap(({ novelty, games }) => {
      const share = novelty?.measures?.[difficulty] ?? null;
      if (share === null) return [];
      const ratio = measureTrial(games)[against];
      return { x: share, y: ratio ? ratio[0] / ratio[1] : Infinity };
    });
    const correlation = rankCorrelation(
      points.map(({ x }) => x),
      points.map(({ y }) => y),
    );
    return points.length > 0
      ? { agent, difficulty, against, trials: points.length, correlation }
      : [];
  });
}
