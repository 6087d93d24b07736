import type { Digest, GameFigures } from '../trials/result.ts';
import { mean } from './statistics.ts';

/** Means over the trials that have a game at one distance from the onset. */
export interface CurvePoint {
  /** 0 is the first novel game; without novelty, the first game. */
  readonly offset: number;
  readonly trials: number;
  readonly score: number | null;
  readonly baseline: number | null;
  readonly oracle: number | null;
  readonly reported: number | null;
}

export function curveOf(trials: readonly Digest[]): CurvePoint[] {
  const byOffset = new Map<number, GameFigures[]>();
  for (const { games } of trials) {
    const onset = Math.max(
      0,
      games.findIndex(({ novel }) => novel),
    );
    for (const [index, game] of games.entries()) {
      if (!byOffset.get(index - onset)?.push(game)) byOffset.set(index - onset, [game]);
    }
  }
  return [...byOffset]
    .sort(([a], [b]) => a - b)
    .map(([offset, games]) => ({
      offset,
      trials: games.length,
      score: mean(games.map(({ score }) => score)),
      baseline: mean(games.flatMap(({ baseline }) => baseline?.score ?? [])),
      oracle: mean(games.flatMap(({ oracle }) => oracle?.score ?? [])),
      reported: mean(games.map(({ reported }) => Number(reported))),
    }));
}
