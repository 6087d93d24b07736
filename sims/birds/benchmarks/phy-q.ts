/** One attempt at each of Phy-Q's templates. */
import { counted } from '../../../engine/base/text.ts';
import { median } from '../../../engine/metrics/statistics.ts';
import type { Measurement, Workbench } from '../../../engine/world/benchmark.ts';
import type { World } from '../../../engine/world/world.ts';
import { SCENARIOS } from '../levels/templates/index.ts';
import { readLevel } from '../levels/xml/read.ts';
import { listed, NEEDS_DATA, percent, play } from './play.ts';

/** Percent passed in Phy-Q's paper, by scenario: people, the best agent in that scenario, and its pig shooter. */
const PUBLISHED: Readonly<Record<string, readonly number[]>> = {
  '1_1': [96, 89, 87],
  '1_2': [99, 95, 89],
  '2_1': [85, 37, 1],
  '2_2': [98, 27, 0],
  '2_3': [86, 15, 1],
  '2_4': [81, 23, 0],
  '3_1': [63, 3, 0],
  '3_2': [85, 35, 0],
  '3_3': [73, 5, 0],
  '3_4': [93, 30, 2],
  '3_5': [50, 7, 2],
  '3_6': [98, 24, 7],
  '3_7': [92, 29, 3],
  '3_8': [57, 7, 0],
  '3_9': [87, 21, 0],
};

export async function phyQ(world: World, bench: Workbench): Promise<Measurement[]> {
  const files = bench.files('phy-q', /\.xml$/i);
  if (!files) return NEEDS_DATA;
  const results = [];
  for (const [index, { name, text }] of files.entries()) {
    bench.progress(`${name}, ${index + 1} of ${files.length}`);
    const attempt = (agent: string): ReturnType<typeof play> =>
      play(world, bench, agent, { seed: bench.seed, games: 1 }, undefined, {
        level: readLevel(text, { preset: 'phy-q' }),
      });
    const wins = async (agent: string): Promise<boolean> =>
      (await attempt(agent)).games[0]?.won === true;
    const {
      games: [game],
      decisions,
    } = await attempt('adaptive');
    const won = game?.won === true;
    results.push({
      name: name.replace(/\.xml$/i, ''),
      won,
      decisions,
      isWinnable: won || (await wins('oracle')),
      shooter: await wins('pig-shooter'),
    });
  }
  const [all, decisions] = [results, results.flatMap((it) => it.decisions)];
  const firsts = results.flatMap((it) => it.decisions.slice(0, 1));
  return [
    ...Object.entries(SCENARIOS).map(([id, { prefix }]) => {
      const [people, best, shooter] = PUBLISHED[prefix] ?? [];
      const outcomes = all
        .filter(({ name }) => name.startsWith(`${prefix}_`))
        .map(({ won }) => won);
      return percent(
        id,
        outcomes,
        `published: people ${people}, best agent ${best}, pig shooter ${shooter}`,
      );
    }),
    percent(
      'all templates',
      all.map(({ won }) => won),
      'published: people 83, best agent 20',
    ),
    percent(
      'all templates, pig-shooter',
      all.map(({ shooter }) => shooter),
      'published: 13',
    ),
    listed(
      'lost, but won by the oracle',
      all.filter((it) => !it.won && it.isWinnable).map(({ name }) => name),
    ),
    listed(
      'lost by the oracle too',
      all.filter((it) => !it.isWinnable).map(({ name }) => name),
    ),
    {
      what: 'median decision',
      value: median(decisions),
      unit: 's of CPU',
      note: `of ${counted(decisions.length, 'decision')}; HYDRA: 3 to 11`,
    },
    { what: 'median first decision', value: median(firsts), unit: 's of CPU' },
    { what: 'slowest decision', value: Math.max(...decisions), unit: 's of CPU' },
  ];
}
