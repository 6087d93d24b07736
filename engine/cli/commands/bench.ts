import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { MAX_SEED } from '../../base/random.ts';
import { lookUp } from '../../base/suggest.ts';
import { wholeNumber } from '../../base/text.ts';
import { MAX_COUNT } from '../../studio/generator/generate.ts';
import type { Benchmark, Measurement, Workbench } from '../../world/benchmark.ts';
import { measureCoverage } from '../battery/coverage.ts';
import { benchmarksOf } from '../benchmarks.ts';
import { compareHosts } from '../browsers/hosts.ts';
import { measureGames, measurePage, measureSwitches } from '../browsers/page.ts';
import { onFile, readFile } from '../files.ts';
import type { CliHost } from '../host.ts';
import { addCommand, repeatable, secondsOption, wholeNumberOption } from '../options.ts';
import { answer, table, warn, type JsonOption } from '../output.ts';
import { contest, type ContestOptions } from '../planner-bench/contest.ts';
import { soak } from '../soak.ts';

type BenchOptions = JsonOption & ContestOptions & { seed: number; games: number };

export function addBench(program: Command, host: CliHost): void {
  const summary = 'run on one core every benchmark, those of one world, or one';
  addCommand(program, 'bench [name]', summary, [
    'bench craft',
    'bench birds-phy-q --data levels',
    'bench hosts --data docs/samples/1',
    'bench page',
    'bench soak-craft --games 3000',
    'bench planner --data tasks --peer "ff=ff -o {domain} -f {problem}"',
  ])
    .option(
      '--data <DIR>',
      'the public levels, in phy-q/ and novphy/; for planner, PDDL tasks; for hosts, recordings/; for intervals, results',
    )
    .option(
      '--peer <NAME=COMMAND>',
      'planner: another planner, with {domain} and {problem} in its command',
      repeatable,
    )
    .option('--time <SECONDS>', 'planner: the limit for each try', secondsOption, 10)
    .option('--optimize', 'planner: also run with --optimize, and compare costs')
    .option('--out <DIR>', 'planner: write the plans here')
    .option('--games <N>', 'soak: how many to play', wholeNumberOption(1, MAX_COUNT), 1000)
    .option('--seed <N>', 'the seed', wholeNumberOption(0, MAX_SEED), 1)
    .action(async (name: string | undefined, options: BenchOptions) => {
      const groups: Record<string, [string, Benchmark][]> = {};
      const worlds = await host.registry.loadAll();
      for (const world of worlds) groups[world.id] = Object.entries(await benchmarksOf(world));
      const all: [string, Benchmark][] = [
        ...Object.values(groups).flat(),
        ['page', () => measurePage(host)],
        ['page-switches', () => measureSwitches(host)],
        ...Object.keys(groups).map((id): [string, Benchmark] => [
          `page-memory-${id}`,
          () => measureGames(host, id),
        ]),
      ];
      // They take other data than the rest, or far longer, so they run only by name.
      const apart: typeof all = [
        ['planner', () => contest(options, host.entry)],
        ['intervals', () => Promise.resolve(measureCoverage(options.data, options.seed))],
        ['hosts', (bench) => compareHosts(host, bench)],
        ...worlds.map((world): [string, Benchmark] => [
          `soak-${world.id}`,
          (bench) => soak(world, options.games, bench),
        ]),
      ];
      const named = [...all, ...apart].map((entry) => [entry[0], [entry]] as [string, typeof all]);
      const choices = { ...groups, ...Object.fromEntries(named) };
      const results: (Measurement & { benchmark: string })[] = [];
      for (const [benchmark, run] of name === undefined
        ? all
        : lookUp(choices, name, 'benchmark')) {
        warn(`running ${benchmark}`);
        for (const measurement of await run(workbench(options)))
          results.push({ benchmark, ...measurement });
      }
      const machine = `${cpus()[0]?.model ?? process.arch}, Node ${process.versions.node}`;
      answer(options, { machine, results }, () => [
        machine,
        ...table([
          ['benchmark', 'what', 'figure', 'unit', 'note'],
          ...results.map(({ benchmark, what, value, unit, note = '' }) => [
            benchmark,
            what,
            figureOf(value),
            unit,
            note,
          ]),
        ]),
      ]);
    });
}

function figureOf(value: number | null): string {
  if (value === null) return '-';
  return value >= 100 || Number.isInteger(value)
    ? wholeNumber(value)
    : value.toFixed(value < 10 ? 2 : 1);
}

function workbench({ data, seed }: BenchOptions): Workbench {
  return {
    seed,
    progress: warn,
    cpuTime() {
      const { user, system } = process.cpuUsage();
      return (user + system) / 1000;
    },
    files(folder, pattern) {
      if (data === undefined) return undefined;
      const path = join(data, folder);
      const names = onFile(path, () => readdirSync(path)).filter((it) => pattern.test(it));
      return names
        .sort()
        .map((name) => ({ name, text: readFile(join(path, name), (text) => text) }));
    },
  };
}
