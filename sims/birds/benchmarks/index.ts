import type { Benchmark } from '../../../engine/world/benchmark.ts';
import type { World } from '../../../engine/world/world.ts';
import { novPhy } from './novphy.ts';
import { catalog, crowd, falseAlarms } from './own.ts';
import { phyQ } from './phy-q.ts';

export function benchmarksFor(world: World): Record<string, Benchmark> {
  return {
    'birds-phy-q': (bench) => phyQ(world, bench),
    'birds-novphy': (bench) => novPhy(world, bench),
    'birds-catalog': (bench) => catalog(world, bench),
    'birds-false-alarms': (bench) => falseAlarms(world, bench),
    'birds-crowd': (bench) => crowd(world, bench),
  };
}
