/** The benchmarks of a world that brings none of its own. */
import { agentOf } from '../agents/roster.ts';
import { deriveSeed } from '../base/random.ts';
import { median } from '../metrics/statistics.ts';
import { plan } from '../library/planning.ts';
import { writeDomain, writeProblem } from '../pddl/write.ts';
import type { Novelty } from '../rules/novelty.ts';
import { rulebookOf } from '../rules/rulebook.ts';
import { DEFAULT_AGENT, makeScenario } from '../runs/scenario.ts';
import { Session } from '../runs/session.ts';
import { playTrial } from '../trials/protocol.ts';
import { parseAction } from '../world/actions.ts';
import type { Benchmark, Measurement } from '../world/benchmark.ts';
import { Match } from '../world/match.ts';
import type { World } from '../world/world.ts';

const ROUNDS = 5;
const RANDOM_GAMES = 50;
const AGENT_GAMES = 20;
const PLANS = 500;

export async function benchmarksOf(world: World): Promise<Readonly<Record<string, Benchmark>>> {
  return (
    (await world.benchmarks?.()) ?? {
      [`${world.id}-steps`]: () => bareSteps(world),
      [`${world.id}-games`]: () => agentGames(world),
      [`${world.id}-planning`]: () => planning(world),
    }
  );
}

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Replays the random agent's games, level generation included, so that choosing is not timed. */
async function bareSteps(world: World): Promise<Measurement[]> {
  const scenario = makeScenario(world, { agent: 'random' });
  const run = await playTrial(world, scenario, agentOf(world.agents, 'random'), RANDOM_GAMES);
  const games = run.games.map(({ actions }) =>
    actions.map((text) => parseAction(world.actions, text)),
  );
  const rulebook = rulebookOf(world);
  const rate = async (observes: boolean): Promise<number> => {
    const times: number[] = [];
    for (let round = 0; round <= ROUNDS; round++) {
      const replayAll = (): void => {
        for (const [index, actions] of games.entries()) {
          const match = new Match(world, rulebook, deriveSeed(scenario.seed, 'game', index));
          for (const action of actions) {
            match.act(action);
            if (observes) match.observe();
          }
        }
      };
      times.push(await timed(replayAll));
    }
    return (1000 * games.flat().length) / median(times.slice(1));
  };
  return [
    { what: 'bare steps', value: await rate(false), unit: 'a second' },
    { what: 'steps with an observation', value: await rate(true), unit: 'a second' },
  ];
}

/** Whole games of the adaptive agent: sensing, planning, acting and recording. */
async function agentGames(world: World): Promise<Measurement[]> {
  const agent = agentOf(world.agents, DEFAULT_AGENT);
  const msAGame = async (preset: string | undefined, novelty?: Novelty): Promise<number> => {
    const scenario = makeScenario(world, {
      preset,
      novelties: novelty ? [{ novelty, onset: 0 }] : [],
    });
    return (await timed(() => playTrial(world, scenario, agent, AGENT_GAMES))) / AGENT_GAMES;
  };
  const measurements: Measurement[] = [];
  for (const preset of Object.keys(world.presets)) {
    const times: number[] = [];
    for (let round = 0; round <= ROUNDS; round++) times.push(await msAGame(preset));
    measurements.push({
      what: `a normal game, ${preset}`,
      value: median(times.slice(1)),
      unit: 'ms',
    });
  }
  const novel: number[] = [];
  for (const novelty of Object.values(world.novelties))
    novel.push(await msAGame(novelty.preset, novelty));
  if (novel.length === 0) return measurements;
  return [
    ...measurements,
    { what: 'a novel game, median novelty', value: median(novel), unit: 'ms' },
    { what: 'a novel game, slowest novelty', value: Math.max(...novel), unit: 'ms' },
  ];
}

/** The adaptive agent's first task of a normal game, from text to plan. */
async function planning(world: World): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const preset of Object.keys(world.presets)) {
    const agent = agentOf(world.agents, DEFAULT_AGENT);
    const session = new Session(world, makeScenario(world, { preset }), agent);
    await session.startGame();
    let task;
    while (!(task = await session.model()) && !session.run.match.outcome) await session.step();
    if (!task) continue;
    const [domain, problem] = [writeDomain(task.domain), writeProblem(task)];
    const times: number[] = [];
    while (times.length < PLANS) times.push(await timed(() => plan(domain, problem)));
    const { status, plan: steps } = await plan(domain, problem);
    measurements.push({
      what: `read, ground and solve, ${preset}`,
      value: median(times.slice(PLANS / 2)),
      unit: 'ms',
      note: `${status}, ${steps?.length ?? 0} steps`,
    });
  }
  return measurements;
}
