import type { Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { counted, wholeNumber } from '../../base/text.ts';
import type { Call, Task } from '../../pddl/syntax.ts';
import { validatePlan } from '../../pddl/validate.ts';
import { writeCall } from '../../pddl/write.ts';
import { DEFAULT_MEMORY, findPlan } from '../../planner/plan.ts';
import { addCommand, secondsOption } from '../options.ts';
import { answer, EXIT, warn, type JsonOption } from '../output.ts';
import { readTask } from '../task-files.ts';

interface PlanOptions extends JsonOption {
  time: number;
  optimize?: boolean;
}

export function addPlan(program: Command): void {
  const examples = [
    'plan domain.pddl problem.pddl',
    'plan domain.pddl problem.pddl --optimize --time 5',
  ];
  addCommand(program, 'plan <domain> <problem>', 'solve a PDDL task', examples)
    .option('--time <SECONDS>', 'stop after this long', secondsOption, 60)
    .option('--optimize', 'keep looking for cheaper plans until the time is up')
    .action(async (domainPath: string, problemPath: string, options: PlanOptions) => {
      const task = readTask(domainPath, problemPath);
      const { status, steps, expansions, evaluations } = await findPlan(task, {
        // Measured from the start of the process, as a benchmark would.
        isOutOfTime: () => performance.now() > options.time * 1000,
        ...(options.optimize && {
          optimize: 'full',
          onPlan: (plan) => warn(`found ${describe(task, plan)}`),
        }),
      }).catch((error: unknown) => {
        throw error instanceof InputError
          ? new InputError(`${problemPath}: ${error.message}`)
          : error;
      });
      const isSolved = status === 'solved';
      const plan = isSolved ? steps.map(writeCall) : null;
      const cost = isSolved ? costOf(task, steps) : null;
      const verdicts = {
        unsolvable: 'No plan exists.',
        'out-of-time': `No plan found in ${options.time} s.`,
        'out-of-memory': `No plan found within ${DEFAULT_MEMORY / 2 ** 30} GB of memory.`,
      };
      answer(options, { status, plan, cost, expansions, evaluations }, () => [
        ...(plan ?? []),
        `; ${isSolved ? `Found ${describe(task, steps)}.` : verdicts[status]}`,
        `; Expanded ${wholeNumber(expansions)} states and evaluated ${wholeNumber(evaluations)}.`,
      ]);
      if (!isSolved) process.exitCode = EXIT.no;
    });
}

/** No plan is printed that the validator has not accepted. */
function costOf(task: Task, steps: readonly Call[]): number | null {
  const validation = validatePlan(task, steps);
  if (!validation.valid) throw new Error(`The planner's plan is invalid: ${validation.reason}`);
  return validation.cost;
}

function describe(task: Task, steps: readonly Call[]): string {
  return `a plan of ${counted(steps.length, 'step')}, cost ${costOf(task, steps) ?? 'undefined'}`;
}
