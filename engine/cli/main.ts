import { pathToFileURL } from 'node:url';
import { Command, CommanderError } from 'commander';
import { addBench } from './commands/bench.ts';
import { addEnv } from './commands/env.ts';
import { addEval } from './commands/eval.ts';
import { addLevel } from './commands/level.ts';
import { addList } from './commands/list.ts';
import { addPlan } from './commands/plan.ts';
import { addReplay } from './commands/replay.ts';
import { addReport } from './commands/report.ts';
import { addRules } from './commands/rules.ts';
import { addServe } from './commands/serve.ts';
import { addTrial } from './commands/trial.ts';
import { addValidate } from './commands/validate.ts';
import type { CliHost } from './host.ts';
import { repeatable } from './options.ts';
import { EXIT, warn } from './output.ts';

const COMMANDS = [
  addServe,
  addList,
  addRules,
  addTrial,
  addReplay,
  addEval,
  addReport,
  addEnv,
  addPlan,
  addValidate,
  addLevel,
  addBench,
];

/** Runs one command and sets the process's exit code. */
export async function runCommandLine(host: CliHost, args: string[]): Promise<void> {
  const program = new Command('curveball')
    .description('A sandbox for open-world novelty.')
    .version(host.version)
    .option('--module <FILE>', 'a JavaScript module with a world or agents of your own', repeatable)
    .configureHelp({ showGlobalOptions: true })
    .hook('preAction', async () => {
      for (const path of program.opts<{ module?: string[] }>().module ?? []) {
        await host.registry.register(pathToFileURL(path).href);
      }
    })
    .exitOverride();
  for (const add of COMMANDS) add(program, host);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough.
    if (error.code === 'EPIPE') process.exit();
    warn(`cannot write the output: ${error.message}`);
    process.exit(EXIT.badInput);
  });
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
