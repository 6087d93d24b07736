/** Runs the studio's filters on worker threads. */
import { availableParallelism } from 'node:os';
import { InvalidArgumentError, type Command } from 'commander';
import { MAX_GAMES } from '../../runs/format.ts';
import {
  DEFAULT_MOST_GAMES,
  DEFAULT_PATIENCE,
  FIRST_GAMES,
  type Ground,
} from '../../studio/filters/assayer.ts';
import { FILTERS, measuresOf, meritOf, type Findings } from '../../studio/filters/findings.ts';
import { runInLanes } from '../../trials/pool.ts';
import { Progress } from '../battery/progress.ts';
import { Thread } from '../battery/threads.ts';
import type { CliHost } from '../host.ts';
import { onInterrupt } from '../interrupts.ts';
import { wholeNumberOption } from '../options.ts';
import { warn, type JsonOption } from '../output.ts';
import { checkFolder, listNovelties, type Entry } from './listing.ts';

type Filter = (typeof FILTERS)[number];

export interface FilterOptions extends JsonOption {
  out?: string;
  only?: Filter[];
  games: number;
  patience?: number;
  jobs?: number;
}

export function addFilterOptions(command: Command): Command {
  return command
    .option('--only <FILTERS>', `keep those that pass these: ${FILTERS.join(',')}`, filtersOption)
    .option(
      '--games <N>',
      'the most paired games for a close case',
      wholeNumberOption(FIRST_GAMES, MAX_GAMES),
      DEFAULT_MOST_GAMES,
    )
    .option(
      '--patience <N>',
      `the most work for the oracle, in normal games (default: ${DEFAULT_PATIENCE})`,
      wholeNumberOption(1, MAX_GAMES),
    )
    .option('--jobs <N>', 'worker threads (default: one a core)', wholeNumberOption(1, 1024));
}

/** Lists the first `wanted` that pass, with their measures, the best first; if interrupted, those so far. Gives their number. */
export async function listFiltered(
  host: CliHost,
  ground: Ground,
  entries: readonly Entry[],
  wanted: number,
  options: FilterOptions,
): Promise<number> {
  const { only = [], games, jobs, out } = options;
  checkFolder(entries, out);
  const threads = entries.slice(0, jobs ?? availableParallelism()).map(() => new Thread(host));
  const progress = new Progress(Math.min(wanted, entries.length), 0, 'novelties');
  const passed = new Map<Entry, Findings>();
  const lanes = threads.map((thread) => async (entry: Entry): Promise<void> => {
    // Those before it are all under way or done, so the first to pass are the same on any number of threads.
    if (passed.size >= wanted) return;
    const findings = await thread.ask((it) =>
      it.assay(ground, entry.novelty, { mostGames: games, patience: options.patience }),
    );
    const passes = only.every((it) => findings[it]);
    if (passes) passed.set(entry, findings);
    progress.advance(
      entry.id,
      findings.warnings ?? [],
      Number(only.length === 0 || (passes && passed.size <= wanted)),
    );
  });
  const list = (): number => {
    const kept = entries
      .flatMap((entry) => {
        const findings = passed.get(entry);
        return findings
          ? { ...entry, findings, novelty: { ...entry.novelty, measures: measuresOf(findings) } }
          : [];
      })
      .slice(0, wanted)
      .sort((a, b) => meritOf(b.findings) - meritOf(a.findings));
    listNovelties(kept, out, options);
    return kept.length;
  };
  onInterrupt(() => {
    progress.stop();
    warn(`interrupted. Those that had passed are kept: ${list()}.`);
  });
  try {
    await runInLanes(entries, lanes);
  } finally {
    progress.stop();
    await Promise.all(threads.map((it) => it.stop()));
  }
  return list();
}

function filtersOption(text: string): Filter[] {
  return text.split(',').map((word) => {
    const filter = FILTERS.find((it) => it === word.trim().toLowerCase());
    if (filter) return filter;
    throw new InvalidArgumentError(`Give some of ${FILTERS.join(', ')}, joined by commas.`);
  });
}
