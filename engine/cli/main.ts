import { Command, CommanderError } from 'commander';
import { InputError } from '../base/errors.ts';
import { addList } from './commands/list.ts';
import { addPlan } from './commands/plan.ts';
import { addReplay } from './commands/replay.ts';
import { addRules } from './commands/rules.ts';
import { addServe } from './commands/serve.ts';
import { addTrial } from './commands/trial.ts';
import { addValidate } from './commands/validate.ts';
import type { CliHost } from './host.ts';
import { EXIT, warn } from './output.ts';

const COMMANDS = [addServe, addList, addRules, addTrial, addReplay, addPlan, addValidate];

/** Runs one command and sets the process's exit code. */
export async function runCommandLine(host: CliHost, args: string[]): Promise<void> {
  const program = new Command('curveball')
    .description('A sandbox for open-world novelty.')
    .version(host.version)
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
  if (error instanceof InputError) {
    warn(error.message);
    return EXIT.badInput;
  }
  warn(`this is a bug in Curveball; please report it.\n${(error as Error).stack ?? String(error)}`);
  return EXIT.internalError;
}
