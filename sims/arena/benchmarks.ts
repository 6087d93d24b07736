import { deriveSeed, Random } from '../../engine/base/random.ts';
import { median } from '../../engine/metrics/statistics.ts';
import { rulebookOf } from '../../engine/rules/rulebook.ts';
import { makeScenario } from '../../engine/runs/scenario.ts';
import { gradeOf } from '../../engine/studio/filters/viability.ts';
import { playTrial } from '../../engine/trials/protocol.ts';
import { agentOf } from '../../engine/agents/roster.ts';
import type { Benchmark, Measurement, Workbench } from '../../engine/world/benchmark.ts';
import { Match } from '../../engine/world/match.ts';
import type { World } from '../../engine/world/world.ts';
import { DEEDS } from './actions.ts';

const [ROUNDS, TICKS, GAMES] = [7, 200_000, 1000];
const PAPERS_PRESET = 'four-of-each';
/** Table 5 of Bercasio, Wong and Dannenhauer, in order: the share of games won. */
const PUBLISHED = {
  bleeding: 52.6,
  'leaking-ammo': 46,
  spinning: 39.8,
  'tiring-turns': 0.4,
  'tiring-steps': 31.5,
  oversteer: 0,
};

export function benchmarksFor(world: World): Record<string, Benchmark> {
  return {
    'arena-ticks': (bench) =>
      Promise.resolve([ticks(world, bench, false), ticks(world, bench, true)]),
    'arena-baseline': async (bench) => {
      const measurements: Measurement[] = [];
      for (const preset of Object.keys(world.presets)) {
        const { wins, note } = await baseline(world, bench, preset);
        measurements.push({ what: preset, value: wins, unit: '% won', note });
      }
      return measurements;
    },
    'arena-viability': (bench) => viability(world, bench),
  };
}

/** Random deeds in whole games, the making of levels included. */
function ticks(world: World, bench: Workbench, observes: boolean): Measurement {
  const [rulebook, dice] = [rulebookOf(world), new Random(bench.seed)];
  const actions = DEEDS.map((verb) => ({ verb }));
  const rates = Array.from({ length: ROUNDS }, (_, round) => {
    const start = bench.cpuTime();
    let done = 0;
    while (done < TICKS) {
      const match = new Match(world, rulebook, deriveSeed(bench.seed, round, done));
      while (!match.outcome) {
        match.act(dice.pick(actions));
        if (observes) match.observe();
      }
      done += match.steps;
    }
    return (1000 * done) / (bench.cpuTime() - start);
  });
  return {
    what: observes ? 'ticks with an observation' : 'bare ticks',
    value: median(rates),
    unit: 'a second',
  };
}

async function baseline(
  world: World,
  bench: Workbench,
  preset: string,
  id?: string,
): Promise<{ wins: number; note: string }> {
  bench.progress(`${id ?? preset}: ${GAMES} games`);
  const novelty = id === undefined ? undefined : world.novelties[id];
  const scenario = makeScenario(world, {
    agent: 'baseline',
    preset,
    seed: bench.seed,
    novelties: novelty && [{ novelty, onset: 0 }],
  });
  const { games } = await playTrial(world, scenario, agentOf(world.agents, 'baseline'), GAMES);
  const won = games.filter(({ outcome }) => outcome?.won);
  return {
    wins: (100 * won.length) / GAMES,
    note: `a win takes ${median(won.map(({ actions }) => actions.length))} ticks`,
  };
}

async function viability(world: World, bench: Workbench): Promise<Measurement[]> {
  const normal = await baseline(world, bench, PAPERS_PRESET);
  const rows = [
    {
      what: 'no novelty',
      value: normal.wins,
      unit: '% won',
      note: `${normal.note}; published 99.1`,
    },
  ];
  for (const [index, [id, published]] of Object.entries(PUBLISHED).entries()) {
    const { wins, note } = await baseline(world, bench, PAPERS_PRESET, id);
    const grade = gradeOf(wins / normal.wins - 1);
    rows.push({
      what: `${index} ${id}`,
      value: wins,
      unit: '% won',
      note: `viability ${grade}; ${note}; published ${published}`,
    });
  }
  return rows;
}
