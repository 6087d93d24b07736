import type { Command } from 'commander';
import { MAX_SEED } from '../../base/random.ts';
import { ALL } from '../../metrics/summary.ts';
import { defaultPreset, presetNeeded } from '../../rules/rulebook.ts';
import { makeScenario } from '../../runs/scenario.ts';
import type { CliHost } from '../host.ts';
import { subjectsOf } from '../novelty-option.ts';
import { addCommand, repeatable, wholeNumberOption } from '../options.ts';
import { addFilterOptions, listFiltered, type FilterOptions } from '../studio/filtering.ts';
import { PROBLEM_OPTION, readWorld, type ProblemOption } from '../world-option.ts';

type Options = FilterOptions &
  ProblemOption & { novelty?: string[]; seed: number; preset?: string };

export function addFilter(program: Command, host: CliHost): void {
  const command = addCommand(
    program,
    'filter <world>',
    'test novelties by simulation, and rank them',
    [
      'filter craft --novelty axe.json --games 200',
      'filter birds --only relevant,controllable --out measured',
    ],
  )
    .option('--novelty <ID|FILE|DIR|all>', 'what to test; repeatable (default: all)', repeatable)
    .option('--seed <N>', 'the seed', wholeNumberOption(0, MAX_SEED), 1)
    .option('--preset <NAME>', 'a variant of the default rules')
    .option(...PROBLEM_OPTION)
    .option('--out <DIR>', 'write them here, with their measures');
  addFilterOptions(command).action(async (id: string, options: Options) => {
    const { novelty: sources = [ALL], seed } = options;
    const world = await readWorld(host.registry, id, options);
    const entries = subjectsOf(
      world,
      sources,
      options.preset ?? (sources.includes(ALL) ? defaultPreset(world) : null),
    ).filter((it) => it !== null);
    const preset = options.preset ?? presetNeeded(entries.map(({ novelty }) => novelty));
    for (const { novelty } of entries)
      makeScenario(world, { preset, novelties: [{ novelty, onset: 0 }] });
    const ground = { world: world.id, domain: world.domain, preset, seed };
    await listFiltered(host, ground, entries, entries.length, options);
  });
}
