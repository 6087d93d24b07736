/** The benchmarks that need no outside files. */
import { deriveSeed } from '../../../engine/base/random.ts';
import { mean, median } from '../../../engine/metrics/statistics.ts';
import type { Novelty } from '../../../engine/rules/novelty.ts';
import type { Measurement, Workbench } from '../../../engine/world/benchmark.ts';
import type { World } from '../../../engine/world/world.ts';
import { delayOf, listed, percent, play } from './play.ts';

const CATALOG = { trials: 3, games: 10, learningGames: 2 };
const CALM = { trials: 100, games: 6 };
const CITY_GAMES = 4;

export async function catalog(world: World, bench: Workbench): Promise<Measurement[]> {
  const trials = [];
  for (const [id, novelty] of Object.entries(world.novelties)) {
    bench.progress(id);
    for (let trial = 0; trial < CATALOG.trials; trial++) {
      const conditions = { seed: deriveSeed(bench.seed, id, trial), games: CATALOG.games };
      const [own, oracle] = [
        await play(world, bench, 'adaptive', conditions, novelty),
        await play(world, bench, 'oracle', conditions, novelty),
      ];
      const lateWins = ({ games }: typeof own): (boolean | null)[] =>
        games
          .filter(({ novel }) => novel)
          .slice(CATALOG.learningGames)
          .map(({ won }) => won);
      trials.push({
        id,
        delay: delayOf(own.games),
        wins: lateWins(own),
        oracleWins: lateWins(oracle),
      });
    }
  }
  const all = trials;
  const total = (key: 'wins' | 'oracleWins', some = all): number =>
    some.flatMap((it) => it[key]).filter(Boolean).length;
  const weak = Object.keys(world.novelties).flatMap((id) => {
    const own = all.filter((it) => it.id === id);
    return total('wins', own) < 0.9 * total('oracleWins', own)
      ? `${id} (${total('wins', own)}/${total('oracleWins', own)})`
      : [];
  });
  return [
    percent(
      'CDT',
      all.map(({ delay }) => delay !== null),
    ),
    { what: 'delay', value: mean(all.flatMap(({ delay }) => delay ?? [])), unit: 'games' },
    percent(
      'wins from the third novel game',
      all.flatMap(({ wins }) => wins),
    ),
    percent(
      "the oracle's",
      all.flatMap(({ oracleWins }) => oracleWins),
    ),
    {
      what: "share of the oracle's wins",
      value: (100 * total('wins')) / total('oracleWins'),
      unit: '%',
    },
    listed(
      'trials not detected correctly',
      all.filter(({ delay }) => delay === null).map(({ id }) => id),
    ),
    listed("novelties under 90% of the oracle's wins", weak),
  ];
}

export async function falseAlarms(world: World, bench: Workbench): Promise<Measurement[]> {
  const trials = [];
  for (let trial = 0; trial < CALM.trials; trial++) {
    if (trial % 10 === 0) bench.progress(`trial ${trial + 1} of ${CALM.trials}`);
    trials.push(
      await play(world, bench, 'adaptive', {
        seed: deriveSeed(bench.seed, 'calm', trial),
        games: CALM.games,
      }),
    );
  }
  return [
    percent(
      'trials with a false alarm',
      trials.map(({ games }) => games.some(({ reported }) => reported)),
    ),
    percent(
      'games won',
      trials.flatMap(({ games }) => games.map(({ won }) => won)),
    ),
    {
      what: 'median decision',
      value: median(trials.flatMap(({ decisions }) => decisions)),
      unit: 's of CPU',
    },
  ];
}

export async function crowd(world: World, bench: Workbench): Promise<Measurement[]> {
  const city: Novelty = {
    world: world.id,
    title: 'A city',
    level: 'relations',
    rules: { layout: { levels: 'city' } },
  };
  const { games, decisions } = await play(
    world,
    bench,
    'adaptive',
    { seed: bench.seed, games: CITY_GAMES, onset: 0 },
    city,
  );
  // Later shots meet fewer bodies.
  const firsts = games.map(
    (_game, index) =>
      decisions[games.slice(0, index).reduce((sum, { steps }) => sum + steps, 0)] ?? NaN,
  );
  return [
    { what: 'median first decision among 100 bodies', value: median(firsts), unit: 's of CPU' },
    { what: 'median decision', value: median(decisions), unit: 's of CPU' },
    percent(
      'games won',
      games.map(({ won }) => won),
    ),
  ];
}
