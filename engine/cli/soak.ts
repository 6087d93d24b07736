/** Many short trials under generated novelties, in one process, to bring out what is rare. */
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { agentOf } from '../agents/roster.ts';
import { deriveSeed } from '../base/random.ts';
import type { Novelty } from '../rules/novelty.ts';
import { makeLink, parseLink } from '../runs/link.ts';
import { replay } from '../runs/replay.ts';
import { DEFAULT_AGENT, makeScenario } from '../runs/scenario.ts';
import { generate } from '../studio/generator/generate.ts';
import { playTrial } from '../trials/protocol.ts';
import type { Measurement, Workbench } from '../world/benchmark.ts';
import type { World } from '../world/world.ts';

/** The first is normal. */
const GAMES_A_TRIAL = 4;
const AGENTS = [DEFAULT_AGENT, 'baseline', DEFAULT_AGENT, 'oracle', DEFAULT_AGENT, 'random'];

export async function soak(world: World, games: number, bench: Workbench): Promise<Measurement[]> {
  const trials = Math.ceil(games / GAMES_A_TRIAL);
  const made = await generate(world, { seed: bench.seed, count: trials });
  const agents = AGENTS.filter((it) => world.agents[it]);
  const heaps: number[] = [];
  let [faults, slowest] = [0, { seconds: 0, name: '' }];
  for (const [index, { novelty }] of made.entries()) {
    const agent = agents[index % agents.length] ?? DEFAULT_AGENT;
    const seed = deriveSeed(bench.seed, 'soak', index);
    const name = `novelty ${index + 1}, ${agent}, seed ${seed}`;
    const start = bench.cpuTime();
    // A copy, since what is worked out for a novelty is kept for as long as it is.
    const fault = await faultIn(world, structuredClone(novelty), agent, seed).catch(String);
    const seconds = (bench.cpuTime() - start) / 1000;
    if (seconds > slowest.seconds) slowest = { seconds, name };
    if (fault) bench.progress(`${name} (${novelty.title}): ${fault}`);
    faults += Number(fault !== undefined);
    if (index === made.length >> 2 || index === made.length - 1) heaps.push(liveHeap());
  }
  return [
    { what: 'played', value: made.length * GAMES_A_TRIAL, unit: 'games' },
    { what: 'with a crash or another hash on replay', value: faults, unit: 'trials' },
    { what: 'the slowest trial', value: slowest.seconds, unit: 's of CPU', note: slowest.name },
    { what: 'heap after a quarter', value: heaps[0] ?? null, unit: 'MB' },
    { what: 'heap at the end', value: heaps.at(-1) ?? null, unit: 'MB' },
  ];
}

async function faultIn(
  world: World,
  novelty: Novelty,
  id: string,
  seed: number,
): Promise<string | undefined> {
  const agent = agentOf(world.agents, id);
  const novelties = [{ novelty, onset: 1 }];
  const scenario = makeScenario(world, { agent: id, seed, novelties, warmup: 0 });
  const run = await playTrial(world, scenario, agent, GAMES_A_TRIAL);
  const { matches } = replay(world, parseLink(makeLink(run.recording(agent.version))));
  return matches ? run.games.find(({ forfeit }) => forfeit)?.forfeit : 'its link replays otherwise';
}

/** In MB, after a collection. */
function liveHeap(): number {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}
