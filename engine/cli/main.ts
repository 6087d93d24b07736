import { pathToFileURL } from 'node:url';
import { Command, CommanderError } from 'commander';
import { protectInput } from './files.ts';
import type { CliHost } from './host.ts';
import { repeatable } from './options.ts';
import { EXIT, warn } from './output.ts';

type AddCommand = (program: Command, host: CliHost) => void;

/** Only the one that is named is loaded, since loading takes longer than solving a small task. */
const COMMANDS = new Map<string | undefined, () => Promise<AddCommand>>([
  ['serve', async () => (await import('./commands/serve.ts')).addServe],
  ['list', async () => (await import('./commands/list.ts')).addList],
  ['rules', async () => (await import('./commands/rules.ts')).addRules],
  ['check', async () => (await import('./commands/check.ts')).addCheck],
  ['trial', async () => (await import('./commands/trial.ts')).addTrial],
  ['talk', async () => (await import('./commands/talk.ts')).addTalk],
  ['replay', async () => (await import('./commands/replay.ts')).addReplay],
  ['eval', async () => (await import('./commands/eval.ts')).addEval],
  ['report', async () => (await import('./commands/report.ts')).addReport],
  ['env', async () => (await import('./commands/env.ts')).addEnv],
  ['plan', async () => (await import('./commands/plan.ts')).addPlan],
  ['validate', async () => (await import('./commands/validate.ts')).addValidate],
  ['level', async () => (await import('./commands/level.ts')).addLevel],
  ['generate', async () => (await import('./commands/generate.ts')).addGenerate],
  ['filter', async () => (await import('./commands/filter.ts')).addFilter],
  ['bench', async () => (await import('./commands/bench.ts')).addBench],
]);

/** Runs one command and sets the process's exit code. */
export async function runCommandLine(host: CliHost, args: string[]): Promise<void> {
  const program = new Command('curveball')
    .description('A sandbox for open-world novelty.')
    .version(host.version)
    .option('--module <FILE>', 'a JavaScript module with a world or agents of your own', repeatable)
    .configureHelp({ showGlobalOptions: true })
    .hook('preAction', async () => {
      for (const path of program.opts<{ module?: string[] }>().module ?? []) {
        protectInput(path);
        await host.registry.register(pathToFileURL(path).href);
      }
    })
    .exitOverride();
  const named = COMMANDS.get(args[0]);
  for (const load of named ? [named] : COMMANDS.values()) (await load())(program, host);
  // When a reader such as `head` has seen enough, the command still has its files to write.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    warn(`cannot write the output: ${error.message}`);
    process.exitCode = EXIT.badInput;
  });
  process.stderr.on('error', () => undefined);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = report(error);
  }
}

function report(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  // By name, since one that comes from a worker has lost its class.
  if (error instanceof Error && error.name === 'InputError') {
    warn(error.message);
    return EXIT.badInput;
  }
  warn(`this is a bug in Curveball; please report it.\n${(error as Error).stack ?? String(error)}`);
  return EXIT.internalError;
}
