import { InputError } from '../base/errors.ts';
import { DIFFICULTIES, NOVELTY_LEVELS } from '../rules/novelty.ts';
import { Collection } from '../trials/collection.ts';
import { NO_NOVELTY, noveltyIdOf, type Digest } from '../trials/result.ts';
import { compareAgents, type Comparison } from './comparison.ts';
import { curveOf, type CurvePoint } from './curves.ts';
import { forecastsOf, measureGroups, type Forecast } from './measures.ts';
import { rowOf, type Row, type RowName } from './row.ts';
import { maximum, sum } from './statistics.ts';

export const ALL = 'all';

export interface Curve {
  readonly agent: string;
  readonly novelty: string;
  readonly title: string;
  readonly sentences?: readonly string[];
  readonly points: readonly CurvePoint[];
}

/** Everything that a report shows. It depends on which trials there are, never on their order. */
export interface Summary {
  readonly format: 'curveball-summary';
  readonly version: 1;
  readonly settings: Digest['settings'];
  /** The first of `agents`. */
  readonly overall: Row;
  /** One row for each agent, in order of id. */
  readonly agents: readonly Row[];
  /** The first agent's trials without novelty, which show its false alarms. Null if it has none. */
  readonly controls: Row | null;
  /** The same for each agent that has any. */
  readonly agentControls: readonly Row[];
  /** One row for each agent and novelty. Control trials that nobody asked for count in none of these. */
  readonly rows: readonly Row[];
  readonly byLevel: readonly Row[];
  readonly byDifficulty: readonly Row[];
  /** Empty, as are the forecasts, unless novelties carry the studio's measures. */
  readonly byMeasure: readonly Row[];
  readonly forecasts: readonly Forecast[];
  readonly comparisons: readonly Comparison[];
  readonly curves: readonly Curve[];
  /** Trials that the batteries planned but that are not among the results. */
  readonly missing: number;
  /** The shards that those belong to, as "2/3". Only a results folder tells. */
  readonly missingShards: readonly string[];
}

export function computeMetrics(results: Iterable<Digest>): Summary {
  const all = new Collection(results).sorted();
  const allByAgent = groupBy(all, ({ agent }) => agent.id);
  // One shard of a battery may hold nothing but controls.
  const byAgent = new Map(
    [...allByAgent].map(([agent, own]) => [agent, own.filter(({ control }) => !control)]),
  );
  const eachAgent = <T>(make: (name: RowName, own: Digest[]) => T[]): T[] =>
    [...byAgent].flatMap(([agent, own]) =>
      make({ agent, novelty: ALL, level: null, difficulty: null }, own),
    );
  const byKey = (key: 'level' | 'difficulty', order: readonly string[]): Row[] =>
    eachAgent((name, own) => {
      const groups = groupBy(own, ({ novelty }) => novelty?.[key] ?? '');
      return order
        .filter((it) => groups.has(it))
        .map((it) => rowOf({ ...name, [key]: it }, groups.get(it) ?? []));
    });

  const agents = eachAgent((name, own) => [rowOf(name, own)]);
  const [overall] = agents;
  if (!overall || !all[0]) throw new InputError('there are no results');
  const agentControls = [...allByAgent].flatMap(([agent, own]) => {
    const normal = own.filter(({ novelty }) => novelty === null);
    const name = { agent, novelty: NO_NOVELTY, level: null, difficulty: null };
    return normal.length > 0 ? rowOf(name, normal) : [];
  });
  return {
    format: 'curveball-summary',
    version: 1,
    settings: all[0].settings,
    overall,
    agents,
    controls: agentControls.find(({ agent }) => agent === overall.agent) ?? null,
    agentControls,
    rows: eachAgent((name, own) =>
      [...groupBy(own, noveltyIdOf)].map(([novelty, group]) => {
        const { level = null, difficulty = null } = group[0]?.novelty ?? {};
        return rowOf({ ...name, novelty, level, difficulty }, group);
      }),
    ),
    byLevel: byKey('level', NOVELTY_LEVELS),
    byDifficulty: byKey('difficulty', DIFFICULTIES),
    byMeasure: eachAgent((name, own) =>
      measureGroups(own).map(([measure, group]) => rowOf({ ...name, measure }, group)),
    ),
    forecasts: eachAgent(({ agent }, own) => forecastsOf(agent, own)),
    comparisons: compareAgents(byAgent),
    curves: eachAgent(({ agent }, own) => curvesOf(agent, own)),
    missing: sum([...allByAgent.values()].map(missingFrom)),
    missingShards: [],
  };
}

function missingFrom(trials: readonly Digest[]): number {
  const planned = trials.map((it) => it.planned);
  return maximum(planned, trials.length) - trials.length;
}

function curvesOf(agent: string, trials: Digest[]): Curve[] {
  const curves = [...groupBy(trials, noveltyIdOf)].map(([novelty, group]) => ({
    agent,
    novelty,
    title: group[0]?.novelty?.title ?? 'No novelty',
    ...(group[0]?.sentences && { sentences: group[0].sentences }),
    points: curveOf(group),
  }));
  const novel = trials.filter(({ novelty }) => novelty !== null);
  if (new Set(novel.map(noveltyIdOf)).size < 2) return curves;
  return [{ agent, novelty: ALL, title: 'All novelties', points: curveOf(novel) }, ...curves];
}

function groupBy(
  trials: readonly Digest[],
  keyOf: (trial: Digest) => string,
): Map<string, Digest[]> {
  const groups = new Map<string, Digest[]>();
  for (const trial of trials)
    if (!groups.get(keyOf(trial))?.push(trial)) groups.set(keyOf(trial), [trial]);
  return groups;
}
