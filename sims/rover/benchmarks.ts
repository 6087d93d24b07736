import { median } from '../../engine/metrics/statistics.ts';
import { rulebookOf } from '../../engine/rules/rulebook.ts';
import type { Benchmark, Measurement, Workbench } from '../../engine/world/benchmark.ts';
import type { World } from '../../engine/world/world.ts';
import { previewOf } from './preview.ts';
import type { RoverRules } from './rulebook.ts';
import { SCENARIOS } from './scenarios.ts';

const ROUNDS = 21;

export function benchmarksFor(world: World<RoverRules>): Record<string, Benchmark> {
  return {
    'rover-replanning': (bench) =>
      Promise.resolve(Object.keys(SCENARIOS).map((it) => replanning(world, it, bench))),
  };
}

/** All that the editor does for a whole search: from the knowledge as text to the plan, its tree and any justification. */
function replanning(world: World<RoverRules>, preset: string, bench: Workbench): Measurement {
  const { rules } = rulebookOf(world, preset);
  const level = { start: rules.layout.start, things: rules.layout.placed };
  const times = Array.from({ length: ROUNDS }, () => {
    const start = bench.cpuTime();
    previewOf(level, rules);
    return bench.cpuTime() - start;
  });
  const { steps, deliberation } = previewOf(level, rules).plan;
  const stops = steps.filter(({ places }) => places.length > 0).map(({ call }) => call);
  return {
    what: preset,
    value: median(times),
    unit: 'ms of CPU',
    note: `${deliberation?.plans} plans, ${deliberation?.nodes} nodes: ${stops.join(' ')}`,
  };
}
