/** One planner's try at one task, as a whole process. */
import { once } from 'node:events';
import type { Call, Task } from '../../pddl/syntax.ts';
import { validatePlan } from '../../pddl/validate.ts';
import { endCommand, startCommand } from '../processes.ts';

export interface Attempt {
  /** `unsolvable` is what the planner says of the task. */
  readonly status: 'solved' | 'invalid' | 'unsolvable' | 'out-of-time' | 'no-plan';
  readonly seconds: number;
  readonly steps: readonly Call[];
  /** Lower is better: a metric to maximise is negated. */
  readonly cost: number | null;
  /** Evaluations a second, where it says how many it made and searched for long enough to tell. */
  readonly rate: number | null;
}

/** After the time limit, how long a planner gets to print its statistics. */
const GRACE_MS = 500;
const MOST_OUTPUT = 16 * 1024 * 1024;
const LEAST_SEARCH_SECONDS = 0.1;
/** `(move a b)`, `0.0: (move a b) [1]` or `step 0: MOVE A B`. */
const STEP = /^\s*(?:(?:step)?\s*[\d.]+\s*:\s*\(?|\()([^()\n]+)/gim;

let running: { pid?: number } | undefined;

export function endAttempt(): void {
  if (running) endCommand(running);
}

export async function attempt(
  template: string,
  values: Readonly<Record<string, string>>,
  task: Task,
  limit: number,
): Promise<Attempt> {
  const start = performance.now();
  const child = (running = startCommand(template, values));
  let output = '';
  child.stdin.end();
  child.stderr.resume();
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    output += text;
    if (output.length > 2 * MOST_OUTPUT) output = output.slice(-MOST_OUTPUT);
  });
  const timers = [
    setTimeout(() => endCommand(child, 'SIGTERM'), 1000 * limit),
    setTimeout(() => endCommand(child), 1000 * limit + GRACE_MS),
  ];
  await once(child, 'close');
  const seconds = (performance.now() - start) / 1000;
  timers.forEach(clearTimeout);
  running = undefined;
  const measured = { seconds, rate: rateIn(output) };
  if (seconds >= limit) return { status: 'out-of-time', steps: [], cost: null, ...measured };
  return { ...verdictOn(output, task), ...measured };
}

export function verdictOn(output: string, task: Task): Pick<Attempt, 'status' | 'steps' | 'cost'> {
  const actions = new Set(task.domain.actions.map(({ name }) => name));
  const steps = [...output.toLowerCase().matchAll(STEP)].flatMap(([, words = '']): Call[] => {
    const [name = '', ...args] = words.trim().split(/\s+/);
    return actions.has(name) ? [{ name, args }] : [];
  });
  const validation = validatePlan(task, steps);
  if (validation.valid) {
    const sign = task.problem.metric?.direction === 'maximize' ? -1 : 1;
    return { status: 'solved', steps, cost: validation.cost && sign * validation.cost };
  }
  const isGivenUp = /unsolvable|no plan exists/i.test(output);
  return {
    status: steps.length > 0 ? 'invalid' : isGivenUp ? 'unsolvable' : 'no-plan',
    steps,
    cost: null,
  };
}

/** In the words of Metric-FF or of ENHSP. */
function rateIn(output: string): number | null {
  const [, ffSeconds, ffCount] = /([\d.]+) seconds searching, evaluating (\d+)/.exec(output) ?? [];
  const count = Number(ffCount ?? /States Evaluated: *(\d+)/.exec(output)?.[1]);
  const seconds = Number(
    ffSeconds ?? Number(/Search Time \(msec\): *(\d+)/.exec(output)?.[1]) / 1000,
  );
  return seconds >= LEAST_SEARCH_SECONDS && count > 0 ? count / seconds : null;
}
