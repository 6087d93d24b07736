import { Random } from '../base/random.ts';
import { noveltyIdOf, type Digest, type GameFigures } from '../trials/result.ts';
import { boundedInterval, type Interval } from './intervals.ts';
import { maximum, mean, signFlipTest } from './statistics.ts';
import { measureTrial } from './trial-metrics.ts';

/** Two agents on the same trials. A positive difference favours `agent`. */
export interface Comparison {
  readonly agent: string;
  readonly against: string;
  /** Each is per trial; the first two are means over its novel games. */
  readonly measure: 'score' | 'wins' | 'cdt';
  readonly pairs: number;
  readonly difference: number | null;
  readonly interval: Interval | null;
  readonly p: number | null;
}

type Games = readonly GameFigures[];

const judged = (games: Games): Games =>
  games.some(({ novel }) => novel) ? games.filter(({ novel }) => novel) : games;

const MEASURES = {
  score: (games: Games) => mean(judged(games).map(({ score }) => score)),
  wins: (games: Games) => mean(judged(games).map(({ won }) => Number(won))),
  cdt: (games: Games) => measureTrial(games).cdt?.[0] ?? null,
};

/** Pairs the trials of each two agents by seed, and each agent with the baseline that played beside it. */
export function compareAgents(byAgent: ReadonlyMap<string, readonly Digest[]>): Comparison[] {
  const players = [...byAgent];
  return players.flatMap(([agent, all], index) => {
    const withNovelty = all.filter(({ novelty }) => novelty !== null);
    const trials = withNovelty.length > 0 ? withNovelty : all;
    const rivals = players.slice(index + 1);
    if (!byAgent.has('baseline')) rivals.push(['baseline', trials.flatMap(baselineOf)]);
    return rivals.flatMap(([against, others]) => compare(agent, trials, against, others));
  });
}

function baselineOf(trial: Digest): Digest[] {
  if (trial.games.some(({ baseline }) => !baseline)) return [];
  return [
    {
      ...trial,
      games: trial.games.map((game) => ({
        ...game,
        ...game.baseline,
        reported: false,
        probability: 0,
      })),
    },
  ];
}

function compare(
  agent: string,
  trials: readonly Digest[],
  against: string,
  others: readonly Digest[],
): Comparison[] {
  const keyOf = (trial: Digest): string => `${trial.trial} ${noveltyIdOf(trial)}`;
  const partners = new Map(others.map((trial) => [keyOf(trial), trial.games]));
  // Scores have no stated ceiling, so the best of any game stands for one.
  const bestScore = maximum(
    trials.flatMap((trial) =>
      [...trial.games, ...(partners.get(keyOf(trial)) ?? [])].map(({ score }) => score),
    ),
    0,
  );
  return (['score', 'wins', 'cdt'] as const).flatMap((measure) => {
    const differences = trials.flatMap((trial) => {
      const [own, other] = [trial.games, partners.get(keyOf(trial)) ?? []].map(MEASURES[measure]);
      return typeof own === 'number' && typeof other === 'number' ? [own - other] : [];
    });
    if (differences.length === 0) return [];
    const random = new Random(trials[0]?.settings.seed ?? 0, 'comparison', measure);
    const most = measure === 'score' ? bestScore : 1;
    const interval = boundedInterval(
      differences.map((it) => [it, 1]),
      [-most, most],
      random,
    );
    const p = signFlipTest(differences, random);
    return [
      {
        agent,
        against,
        measure,
        pairs: differences.length,
        difference: mean(differences),
        interval,
        p,
      },
    ];
  });
}
