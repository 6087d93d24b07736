import type { Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { wholeNumber } from '../../base/text.ts';
import { DEFAULT_MEMORY, findPlan, MEGABYTE } from '../../planner/plan.ts';
import { answerOf, checked, planInWords, verdictOf } from '../../planner/verdict.ts';
import { checkOutput, writeFile } from '../files.ts';
import { addCommand, secondsOption, wholeNumberOption } from '../options.ts';
import { answer, EXIT, warn, type JsonOption } from '../output.ts';
import { readTask } from '../task-files.ts';

interface PlanOptions extends JsonOption {
  time: number;
  memory: number;
  optimize?: boolean;
  optimal?: boolean;
  out?: string;
}

/** One search has 32-bit addresses. */
const MOST_MEGABYTES = 4000;

export function addPlan(program: Command): void {
  const examples = [
    'plan domain.pddl problem.pddl',
    'plan domain.pddl problem.pddl --optimize --time 5',
  ];
  addCommand(program, 'plan <domain> <problem>', 'solve a PDDL task', examples)
    .option('--time <SECONDS>', 'stop after this long', secondsOption, 60)
    .option(
      '--memory <MB>',
      'the most that the search may use',
      wholeNumberOption(1, MOST_MEGABYTES),
      DEFAULT_MEMORY / MEGABYTE,
    )
    .option('--optimize', 'keep looking for cheaper plans until the time is up')
    .option('--optimal', 'print a plan only with a proof that none is better; for small tasks')
    .option('--out <FILE>', 'also write the plan here')
    .action(async (domainPath: string, problemPath: string, options: PlanOptions) => {
      const {
        time: seconds,
        memory: megabytes,
        optimize,
        optimal: mustBeOptimal = false,
      } = options;
      const { task, warnings } = readTask(domainPath, problemPath);
      checkOutput(options.out);
      const result = await findPlan(task, {
        mode: mustBeOptimal ? 'optimal' : optimize ? 'optimize' : 'first',
        memory: megabytes * MEGABYTE,
        // Measured from the start of the process, as a benchmark would.
        isOutOfTime: () => performance.now() > seconds * 1000,
        onPlan: optimize ? (plan) => warn(`found ${planInWords(plan)}`) : undefined,
      }).catch((error: unknown) => {
        throw error instanceof InputError
          ? new InputError(`${problemPath}: ${error.message}`)
          : error;
      });
      const { status, expansions, evaluations } = result;
      const found = status === 'solved' ? checked(task, result.steps) : undefined;
      const json = answerOf(result, found, warnings);
      if (options.out !== undefined && json.plan)
        writeFile(
          options.out,
          json.plan.map((step) => `${step}\n`),
        );
      answer(options, json, () => [
        ...(json.plan ?? []),
        `; ${verdictOf(result, found, { seconds, megabytes, mustBeOptimal })}`,
        ...(status === 'unsolvable'
          ? warnings.slice(0, 1).map((it) => `; The cause may be ${it}`)
          : []),
        `; Expanded ${wholeNumber(expansions)} states and evaluated ${wholeNumber(evaluations)}.`,
      ]);
      if (!found) process.exitCode = EXIT.no;
    });
}
