import { Option, type Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { hashOf } from '../../base/hash.ts';
import { MAX_SEED } from '../../base/random.ts';
import { DIFFICULTIES, NOVELTY_LEVELS } from '../../rules/novelty.ts';
import { generate, MAX_COUNT, type Order } from '../../studio/generator/generate.ts';
import type { CliHost } from '../host.ts';
import { addCommand, wholeNumberOption } from '../options.ts';
import { warn } from '../output.ts';
import { addFilterOptions, listFiltered, type FilterOptions } from '../studio/filtering.ts';
import { listNovelties } from '../studio/listing.ts';
import { PROBLEM_OPTION, readWorld, type ProblemOption } from '../world-option.ts';

type GenerateOptions = Order & FilterOptions & ProblemOption & { out: string; filter?: boolean };

const DEFAULT_COUNT = 20;
/** With --only, so many candidates are at hand for each that is wanted. */
const SPARES = 12;

export function addGenerate(program: Command, host: CliHost): void {
  const command = addCommand(
    program,
    'generate <world-or-domain> [problem]',
    'make novelties, one file each',
    [
      'generate craft --count 100 --filter --out ideas',
      'generate birds --level environments --only relevant,winnable',
      'generate domain.tsal problem.tsal --about stack --seed 7',
    ],
  )
    .option('--count <N>', 'how many', wholeNumberOption(1, MAX_COUNT), DEFAULT_COUNT)
    .option('--seed <N>', 'the seed', wholeNumberOption(0, MAX_SEED), 1)
    .option('--out <DIR>', 'where to write them', 'novelties')
    .option('--preset <NAME>', 'a variant of the default rules')
    .option(...PROBLEM_OPTION)
    .addOption(
      new Option('--level <NAME>', 'only of this level of the hierarchy').choices(NOVELTY_LEVELS),
    )
    .addOption(new Option('--difficulty <GRADE>', 'only of this grade').choices(DIFFICULTIES))
    .option('--about <NAME>', 'only about this action, object or other name')
    .option('--transformation <ID>', 'only by this transformation, such as add-precondition')
    .option('--filter', 'test each by simulation, and rank them');
  addFilterOptions(command).action(
    async (id: string, problem: string | undefined, options: GenerateOptions) => {
      const { count, seed, preset, only } = options;
      const isFiltered = options.filter === true || only !== undefined;
      const world = await readWorld(
        host.registry,
        id,
        { problem: problem ?? options.problem },
        isFiltered,
      );
      const made = await generate(world, {
        ...options,
        count: only ? Math.min(MAX_COUNT, SPARES * count) : count,
      });
      if (made.length === 0)
        throw new InputError('no novelty can be made as asked; aim more widely');
      // With its hash in its name, a file seldom clashes with one that an earlier run left.
      const entries = made.map((it, index) => ({
        ...it,
        id: `${String(index + 1).padStart(3, '0')}-${it.transformation}-${hashOf(it.novelty).slice(0, 4)}`,
      }));
      const ground = { world: world.id, domain: world.domain, preset, seed };
      if (!isFiltered) listNovelties(entries, options.out, options);
      const found = isFiltered
        ? await listFiltered(host, ground, entries, count, options)
        : entries.length;
      if (found < count) warn(`only ${found} of ${count} could be found`);
    },
  );
}
