import { cpus } from 'node:os';
import type { Command } from 'commander';
import { lookUp } from '../../base/suggest.ts';
import { wholeNumber } from '../../base/text.ts';
import { benchmarksOf, type Benchmark, type Measurement } from '../benchmarks.ts';
import type { CliHost } from '../host.ts';
import { addCommand } from '../options.ts';
import { answer, table, warn, type JsonOption } from '../output.ts';

export function addBench(program: Command, { registry }: CliHost): void {
  const summary = 'measure speed on one core: every benchmark, those of one world, or one';
  addCommand(program, 'bench [name]', summary, [
    'bench',
    'bench craft',
    'bench craft-steps',
  ]).action(async (name: string | undefined, options: JsonOption) => {
    const choices: Record<string, [string, Benchmark][]> = {};
    const everything: [string, Benchmark][] = [];
    for (const world of await registry.loadAll()) {
      const entries = (choices[world.id] = Object.entries(benchmarksOf(world)));
      for (const entry of entries) choices[entry[0]] = [entry];
      everything.push(...entries);
    }
    const results: (Measurement & { benchmark: string })[] = [];
    for (const [benchmark, run] of name === undefined
      ? everything
      : lookUp(choices, name, 'benchmark')) {
      warn(`running ${benchmark}`);
      for (const measurement of await run()) results.push({ benchmark, ...measurement });
    }
    const machine = `${cpus()[0]?.model ?? process.arch}, Node ${process.versions.node}`;
    answer(options, { machine, results }, () => [
      machine,
      ...table([
        ['benchmark', 'what', 'figure', 'unit'],
        ...results.map(({ benchmark, what, value, unit }) => [
          benchmark,
          what,
          value < 100 ? value.toFixed(1) : wholeNumber(value),
          unit,
        ]),
      ]),
    ]);
  });
}
