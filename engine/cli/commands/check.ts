import type { Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { createPace } from '../../base/pace.ts';
import { counted } from '../../base/text.ts';
import { exercise } from '../../probes/exercise.ts';
import { FidelityJudge } from '../../probes/fidelity.ts';
import { checkedRulebook } from '../../rules/authoring.ts';
import { parseNovelty } from '../../rules/novelty.ts';
import { Describer } from '../../rules/sentences/index.ts';
import { readFile } from '../files.ts';
import type { CliHost } from '../host.ts';
import { readNovelty } from '../novelty-option.ts';
import { addCommand, single } from '../options.ts';
import { answer, EXIT, printable, warn, type JsonOption } from '../output.ts';
import { PROBLEM_OPTION, readWorld, type ProblemOption } from '../world-option.ts';

interface CheckOptions extends JsonOption, ProblemOption {
  preset?: string;
  domain?: string;
  truth?: string;
}

interface FileCheck {
  readonly file: string;
  /** What stops it from being used, or from changing anything. */
  readonly problems: readonly string[];
  readonly sentences: readonly string[];
  readonly fired: Readonly<Record<string, number>>;
  /** What its author may not have meant. */
  readonly notes: readonly string[];
  readonly games: number;
  readonly fidelity?: number | null;
}

export function addCheck(program: Command, host: CliHost): void {
  addCommand(
    program,
    'check <file...>',
    'read novelty files, say their rules and try them in play',
    ['check thirst.json', 'check guess.json --truth thirst.json'],
  )
    .option('--preset <NAME>', 'a variant of the default rules', single)
    .option('--truth <ID|FILE>', 'also judge each file as a guess at this novelty', single)
    .option('--domain <FILE>', 'the planning domain that they change', single)
    .option(...PROBLEM_OPTION)
    .action(async (paths: string[], options: CheckOptions) => {
      const files: FileCheck[] = [];
      for (const path of paths) files.push(await checkFile(host, path, options));
      const faulty = files.filter(({ games }) => games === 0);
      const ok = files.every(({ problems }) => problems.length === 0);
      for (const { problems } of faulty) problems.forEach(warn);
      answer(options, { ok, files }, () =>
        files.filter((it) => !faulty.includes(it)).flatMap(linesOf),
      );
      if (!ok) process.exitCode = faulty.length > 0 ? EXIT.badInput : EXIT.no;
    });
}

async function checkFile(
  { registry }: CliHost,
  file: string,
  options: CheckOptions,
): Promise<FileCheck> {
  try {
    const novelty = readFile(file, parseNovelty);
    const preset = options.preset ?? novelty.preset;
    // Only an option may name a domain file, never the novelty's own text.
    const world = await (options.domain === undefined
      ? registry.load(novelty.world.toLowerCase())
      : readWorld(registry, options.domain, options));
    checkedRulebook(world, preset, [novelty]);
    const probing = { preset, pace: createPace() };
    const sentences = (await Describer.of(world, preset)).texts(novelty.rules);
    const { games, changesPlay, fired, notes } = await exercise(world, novelty, probing);
    const judge =
      options.truth &&
      (await FidelityJudge.of(world, [readNovelty(world, options.truth, preset)], probing));
    const nothing =
      sentences.length > 0
        ? `it changed nothing in ${counted(games, 'game')}`
        : 'it leaves the rules as they are';
    return {
      file,
      problems: changesPlay ? [] : [nothing, ...notes],
      sentences,
      fired,
      notes: changesPlay ? notes : [],
      games,
      ...(judge && { fidelity: judge.fidelity(novelty.rules) }),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const problem = error.message.startsWith(file) ? error.message : `${file}: ${error.message}`;
    return { file, problems: [problem], sentences: [], fired: {}, notes: [], games: 0 };
  }
}

function linesOf({
  file,
  problems,
  sentences,
  fired,
  notes,
  games,
  fidelity,
}: FileCheck): string[] {
  // A rule's own name has no dot.
  const counts = Object.entries(fired).map(([rule, count]) =>
    rule.includes('.')
      ? `${rule} held after ${counted(count, 'step')}`
      : `${rule} fired ${counted(count, 'time')}`,
  );
  const lines = [
    ...sentences,
    ...(counts.length > 0 ? [`In ${counted(games, 'game')}: ${counts.join(', ')}.`] : []),
    ...(fidelity === undefined
      ? []
      : [`Fidelity: ${fidelity?.toFixed(2) ?? 'undefined, since neither changes anything'}.`]),
    ...problems.map((it) => `Problem: ${it}.`),
    ...notes.map((it) => `Note: ${it}.`),
  ];
  return [
    `${file}: ${problems.length > 0 ? 'changes nothing' : 'ok'}`,
    ...lines.map((it) => `  ${it}`),
  ].map(printable);
}
