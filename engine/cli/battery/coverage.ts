import { Random } from '../../base/random.ts';
import { coverageOf } from '../../metrics/coverage.ts';
import type { Measurement } from '../../world/benchmark.ts';
import { collect, resultsIn } from './folder.ts';

const SIZES = [2, 5, 10];
const ROUNDS = 1000;

/** How often the intervals of small batteries cover the figures of the large one in `folder`. */
export function measureCoverage(folder: string | undefined, seed: number): Measurement[] {
  const results = folder === undefined ? [] : collect(resultsIn(folder));
  const population = results.filter((it) => it.novelty && it.agent.id === results[0]?.agent.id);
  if (population.length === 0)
    return [{ what: 'skipped', value: null, unit: '', note: "give an eval's folder as --data" }];
  return SIZES.flatMap((size) =>
    coverageOf(population, size, ROUNDS, new Random(seed, 'coverage', size)).map(
      ({ metric, covered, meanWidth }) => ({
        what: `${metric}, ${size} trials`,
        value: 100 * covered,
        unit: '% covered',
        note: `mean width ${meanWidth.toFixed(2)}`,
      }),
    ),
  );
}
