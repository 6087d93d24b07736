import { InvalidArgumentError, type Command } from 'commander';

/** Adds a command, with the `--json` that every command takes. */
export function addCommand(
  program: Command,
  usage: string,
  summary: string,
  examples: string[],
): Command {
  return program
    .command(usage)
    .description(summary)
    .option('--json', 'print one JSON value')
    .addHelpText(
      'after',
      `\nExamples:\n${examples.map((line) => `  curveball ${line}`).join('\n')}`,
    );
}

export function wholeNumberOption(low: number, high: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${low} to ${high}.`);
  };
}

/** The longest delay that a timer can hold. */
const MAX_SECONDS = 2_000_000;

export function secondsOption(text: string): number {
  if (Number(text) > 0 && Number(text) <= MAX_SECONDS) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds above 0, such as 10 or 0.5.');
}

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** For an option of which a second would otherwise replace the first without a word. */
export function single(value: string, earlier: string | undefined): string {
  if (earlier === undefined || earlier === value) return value;
  throw new InvalidArgumentError('This command takes only one.');
}
