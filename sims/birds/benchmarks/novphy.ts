/** NovPhy's pairs under its protocol for people: 2 to 4 normal tasks and then 4 novel ones, each a variant. */
import { deriveSeed, Random } from '../../../engine/base/random.ts';
import { mean } from '../../../engine/metrics/statistics.ts';
import type { Measurement, Workbench } from '../../../engine/world/benchmark.ts';
import type { World } from '../../../engine/world/world.ts';
import { readLevel } from '../levels/xml/read.ts';
import { delayOf, listed, NEEDS_DATA, percent, play } from './play.ts';

/** Its family and scenario, and 0 for a normal template or else the family again. */
const NAME = /_(010(\d)0\d)_(\d)_\d\.xml$/i;
const TASKS = { normal: [2, 4], novel: 4, last: 2 } as const;
/** By family, with people's published CDT and AP in percent. */
const FAMILIES = [
  ['objects', 100, 92],
  ['agents', 95, 83],
  ['actions', 90, 77],
  ['interactions', 95, 68],
  ['relations', 100, 96],
  ['environments', 97, 90],
  ['goals', 92, 75],
  ['events', 97, 75],
] as const;

export async function novPhy(world: World, bench: Workbench): Promise<Measurement[]> {
  const files = bench.files('novphy', NAME)?.map(({ name, text }) => {
    const [, pair = '', family, side] = NAME.exec(name) ?? [];
    return {
      pair,
      family: Number(family),
      isNovel: side !== '0',
      level: readLevel(text, { preset: 'sail-on', varies: true }),
    };
  });
  if (!files) return NEEDS_DATA;
  const trials = [];
  for (const { pair, family, level: novelLevel } of files.filter(({ isNovel }) => isNovel)) {
    bench.progress(`pair ${pair}`);
    const { level } = files.find((it) => it.pair === pair && !it.isNovel) ?? {};
    const seed = deriveSeed(bench.seed, pair);
    const onset = new Random(seed, 'onset').between(...TASKS.normal);
    const { games } = await play(
      world,
      bench,
      'adaptive',
      { seed, onset, games: onset + TASKS.novel },
      undefined,
      { level, novelLevel },
    );
    const last = games.slice(-TASKS.last).map(({ won }) => won);
    const rematch = last.some(Boolean)
      ? undefined
      : await play(world, bench, 'oracle', { seed, onset: 0, games: TASKS.last }, undefined, {
          novelLevel,
        });
    trials.push({
      pair,
      family,
      games,
      last,
      delay: delayOf(games),
      isWinnable: rematch?.games.some(({ won }) => won) ?? true,
    });
  }
  const all = trials;
  const wins = (isNovel: boolean): (boolean | null)[] =>
    all.flatMap(({ games }) =>
      games.filter(({ novel }) => novel === isNovel).map(({ won }) => won),
    );
  return [
    ...FAMILIES.flatMap(([name, cdt, ap], index) => {
      const own = all.filter(({ family }) => family === index + 1);
      return [
        percent(
          `${name}, CDT`,
          own.map(({ delay }) => delay !== null),
          `people ${cdt}`,
        ),
        percent(
          `${name}, AP`,
          own.flatMap(({ last }) => last),
          `people ${ap}`,
        ),
      ];
    }),
    percent(
      'CDT',
      all.map(({ delay }) => delay !== null),
      'people 96, best published agent 45',
    ),
    {
      what: 'delay',
      value: mean(all.flatMap(({ delay }) => delay ?? [])),
      unit: 'tasks',
      note: 'people 1.07',
    },
    percent(
      'AP, the last two tasks',
      all.flatMap(({ last }) => last),
      'people 82',
    ),
    percent('AUS, all novel tasks', wins(true), 'people 71'),
    percent('normal tasks', wins(false), 'people 81'),
    listed(
      'not detected correctly',
      all.filter(({ delay }) => delay === null).map(({ pair }) => pair),
    ),
    listed(
      'last two lost, but won by the oracle',
      all.filter((it) => !it.last.some(Boolean) && it.isWinnable).map(({ pair }) => pair),
    ),
    listed(
      'lost by the oracle too',
      all.filter((it) => !it.isWinnable).map(({ pair }) => pair),
    ),
  ];
}
