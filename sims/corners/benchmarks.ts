/** The published experiment: each learner, plain and with the loop, on each of the 22 changes. */
import { agentOf } from '../../engine/agents/roster.ts';
import { deriveSeed } from '../../engine/base/random.ts';
import { studentInterval } from '../../engine/metrics/intervals.ts';
import { mean, rankCorrelation } from '../../engine/metrics/statistics.ts';
import type { Novelty } from '../../engine/rules/novelty.ts';
import { makeScenario } from '../../engine/runs/scenario.ts';
import { playTrial } from '../../engine/trials/protocol.ts';
import type { Benchmark, Measurement, Workbench } from '../../engine/world/benchmark.ts';
import type { World } from '../../engine/world/world.ts';
import { CHANGES } from './novelties/changes.ts';

const REPEATS = 20;
/** Of 2,000 steps each, after the change. */
const GAMES = 5;
const LEARNERS = {
  'q-learning': ['baseline', 'adaptive'],
  sarsa: ['sarsa', 'sarsa-loop'],
  sweeping: ['sweeping', 'sweeping-loop'],
};

type Change = (typeof CHANGES)[number];
/** The scores of one repeat, game by game: without the loop, and with it. */
type Repeat = readonly (readonly number[])[];

export function benchmarksFor(world: World): Record<string, Benchmark> {
  return Object.fromEntries(
    Object.entries(LEARNERS).map(([method, agents]): [string, Benchmark] => [
      `corners-${method}`,
      (bench) => recovery(world, agents, bench),
    ]),
  );
}

/** By how much the two rewards move, in all. */
const sizeOf = ({ from, to }: Change): number =>
  Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);
const signsTurned = ({ from, to }: Change): number =>
  from.filter((it, index) => it * (to[index] ?? 0) < 0).length;
const gainOf = ([plain = [], looped = []]: Repeat): number =>
  (mean(looped) ?? 0) - (mean(plain) ?? 0);

async function recovery(
  world: World,
  agents: readonly string[],
  bench: Workbench,
): Promise<Measurement[]> {
  const results: { change: Change; repeats: Repeat[] }[] = [];
  for (const change of CHANGES) {
    bench.progress(change.id);
    const repeats: Repeat[] = [];
    while (repeats.length < REPEATS) {
      const seed = deriveSeed(bench.seed, change.id, repeats.length);
      const repeat = [];
      for (const agent of agents)
        repeat.push(await scoresOf(world, agent, world.novelties[change.id] as Novelty, seed));
      repeats.push(repeat);
    }
    results.push({ change, repeats });
  }
  const pooled = (what: string, isIn: (change: Change) => boolean): Measurement =>
    rowOf(
      what,
      results.flatMap(({ change, repeats }) => (isIn(change) ? repeats : [])),
    );
  const gains = results.map(({ repeats }) => mean(repeats.map(gainOf)) ?? 0);
  const against = (what: string, measure: (change: Change) => number): Measurement => ({
    what: `gain against ${what}`,
    value: rankCorrelation(CHANGES.map(measure), gains),
    unit: 'Spearman',
  });
  return [
    ...results.map(({ change, repeats }) =>
      rowOf(`${change.from.join(', ')} to ${change.to.join(', ')}`, repeats),
    ),
    ...[0, 1, 2].map((count) =>
      pooled(`changes that turn ${count} of the signs`, (it) => signsTurned(it) === count),
    ),
    pooled('all changes', () => true),
    against('the sum of the two differences', sizeOf),
    against('the number of signs turned', signsTurned),
  ];
}

async function scoresOf(
  world: World,
  agent: string,
  novelty: Novelty,
  seed: number,
): Promise<number[]> {
  const scenario = makeScenario(world, { agent, seed, novelties: [{ novelty, onset: 0 }] });
  const { games } = await playTrial(world, scenario, agentOf(world.agents, agent), GAMES);
  return games.slice(-GAMES).map(({ outcome }) => outcome?.score ?? 0);
}

function rowOf(what: string, repeats: readonly Repeat[]): Measurement {
  const [low, high] = studentInterval(repeats.map(gainOf));
  const both = (figure: (scores: readonly number[]) => number): string =>
    [0, 1]
      .map((side) => (mean(repeats.map((it) => figure(it[side] ?? []))) ?? 0).toFixed(2))
      .join(' to ');
  const lost = (scores: readonly number[]): number => {
    const first = scores.findIndex((it) => it >= 0.8);
    return first < 0 ? GAMES : first;
  };
  const verdict = low > 0 ? 'better' : high < 0 ? 'WORSE' : 'no clear gain';
  return {
    what,
    value: mean(repeats.map(gainOf)),
    unit: 'score gained',
    note: `${verdict} (${low.toFixed(3)} to ${high.toFixed(3)}); score ${both((it) => mean(it) ?? 0)}; games before a win ${both(lost)}`,
  };
}
