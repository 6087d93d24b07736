import { agentOf } from '../../engine/agents/roster.ts';
import { deriveSeed } from '../../engine/base/random.ts';
import { mean, median } from '../../engine/metrics/statistics.ts';
import { rulebookOf, type Rulebook } from '../../engine/rules/rulebook.ts';
import { DEFAULT_AGENT, makeScenario } from '../../engine/runs/scenario.ts';
import { Session } from '../../engine/runs/session.ts';
import { gradeOf } from '../../engine/studio/filters/viability.ts';
import type { Benchmark, Measurement, Workbench } from '../../engine/world/benchmark.ts';
import type { World } from '../../engine/world/world.ts';
import { Autoplay } from './autoplay.ts';
import { background, wary, type Policy } from './policy.ts';
import type { BoardRules } from './rulebook.ts';

const [ROUNDS, GAMES_TIMED, GAMES_THOUGHT, TOURNAMENT] = [7, 2000, 3, 10_000];
/** Table 4 of Bercasio, Wong and Dannenhauer, rows 0 to 8: the change in wins in percent, for each of these seeds. */
const SEEDS = [5, 10, 999];
const PUBLISHED = {
  windfall: '-20.21, -19.51, -22.05',
  toll: '+5.14, +4.55, +4.04',
  'doubles-only': '-28.61, -27.11, -26.90',
  allowance: '-26.71, -26.04, -28.01',
  'jail-deeds': '-20.09, -19.35, -18.97',
  'jail-cash': '-15.59, -15.17, -16.31',
  'one-rent': '-28.06, -30.33, -28.42',
  'jail-rent': '-99.90, -99.87, -99.94',
  'winners-curse': '-96.48, -95.99, -96.25',
};

export function benchmarksFor(world: World<BoardRules>): Record<string, Benchmark> {
  return {
    'board-games': (bench) => Promise.resolve([speed(world, bench)]),
    'board-thinking': (bench) => thinking(world, bench),
    'board-viability': (bench) => Promise.resolve(viability(world, bench)),
  };
}

/** The policy sits in each seat in turn, and wins where it ends as the richest. With `toTheEnd`, the others play on after its bankruptcy. */
function tournament(
  rulebook: Rulebook<BoardRules>,
  policy: Policy,
  games: number,
  seed: number,
  toTheEnd = false,
): { wins: number; turns: number[] } {
  const seats = Array.from(
    { length: rulebook.rules.layout.players },
    (_, seat) => new Autoplay(rulebook, seat, policy),
  );
  const start = (seats[0] as Autoplay).table.save();
  const result = { wins: 0, turns: [] as number[] };
  for (let game = 0; game < games; game++) {
    const autoplay = seats[game % seats.length] as Autoplay;
    const { table, player } = autoplay;
    autoplay.start(start, deriveSeed(seed, game));
    autoplay.runTo(Infinity, toTheEnd);
    if (table.players.every((it) => it === player || table.worthOf(it) < table.worthOf(player)))
      result.wins++;
    result.turns.push(table.turn);
  }
  return result;
}

function speed(world: World<BoardRules>, bench: Workbench): Measurement {
  const rulebook = rulebookOf(world);
  let turns: number[] = [];
  const rates = Array.from({ length: ROUNDS }, () => {
    const start = bench.cpuTime();
    ({ turns } = tournament(rulebook, background, GAMES_TIMED, bench.seed, true));
    return (1000 * GAMES_TIMED) / (bench.cpuTime() - start);
  });
  const note = `turns a game: median ${median(turns)}, mean ${Math.round(mean(turns) ?? 0)}; GNOME plays 23 games a second`;
  return { what: 'games of four background players', value: median(rates), unit: 'a second', note };
}

/** Whole games of the adaptive agent, under each novelty and none, after one game to warm up. */
async function thinking(world: World, bench: Workbench): Promise<Measurement[]> {
  const sessionOf = (novelty?: World['novelties'][string]): Session =>
    new Session(
      world,
      makeScenario(world, { seed: bench.seed, novelties: novelty && [{ novelty, onset: 0 }] }),
      agentOf(world.agents, DEFAULT_AGENT),
    );
  await sessionOf().playGame();
  const games: { id: string; ms: number }[] = [];
  for (const id of ['none', ...Object.keys(world.novelties)]) {
    const session = sessionOf(world.novelties[id]);
    for (let game = 0; game < GAMES_THOUGHT; game++) {
      const start = bench.cpuTime();
      await session.playGame();
      games.push({ id, ms: bench.cpuTime() - start });
    }
  }
  const [slowest] = games.toSorted((a, b) => b.ms - a.ms);
  return [
    {
      what: 'median game',
      value: median(games.map(({ ms }) => ms)),
      unit: 'ms of CPU',
      note: `${games.length} games`,
    },
    { what: 'slowest game', value: slowest?.ms ?? null, unit: 'ms of CPU', note: slowest?.id },
  ];
}

function viability(world: World<BoardRules>, bench: Workbench): Measurement[] {
  const winsUnder = (id: string): number[] => {
    bench.progress(`${id}: ${SEEDS.length} tournaments of ${TOURNAMENT} games`);
    const novelty = world.novelties[id];
    return SEEDS.map(
      (seed) =>
        tournament(rulebookOf(world, undefined, novelty && [novelty]), wary, TOURNAMENT, seed).wins,
    );
  };
  const normal = winsUnder('none');
  const rows = Object.entries(PUBLISHED).map(([id, published], row) => {
    const changes = winsUnder(id).map((wins, index) => (100 * wins) / (normal[index] ?? 0) - 100);
    const value = mean(changes) ?? 0;
    const note = `viability ${gradeOf(value / 100)}; by seed ${changes.map((it) => it.toFixed(2)).join(', ')}; published ${published}`;
    return { what: `${row} ${id}`, value, unit: '% change in wins', note };
  });
  return [
    {
      what: 'no novelty',
      value: (100 * (mean(normal) ?? 0)) / TOURNAMENT,
      unit: '% won',
      note: 'published 69.43',
    },
    ...rows,
  ];
}
