/** A result as the command line, the library and the page give it. */
import { counted } from '../base/text.ts';
import type { Call, Task } from '../pddl/syntax.ts';
import { validatePlan } from '../pddl/validate.ts';
import { numberInWords, writeCall } from '../pddl/write.ts';
import type { Plan, PlanResult } from './driver.ts';

/** No plan is shown that the validator has not accepted. */
export function checked(task: Task, steps: readonly Call[]): Plan {
  const validation = validatePlan(task, steps);
  if (!validation.valid) throw new Error(`The planner's plan is invalid: ${validation.reason}`);
  return { steps, value: validation.cost };
}

export interface PlanAnswer {
  readonly status: PlanResult['status'];
  /** Steps as `(action arg ...)`; null where none was found. */
  readonly plan: string[] | null;
  /** The metric's value, or else the number of steps. */
  readonly cost: number | null;
  /** Whether it is proved that no plan is better. */
  readonly optimal: boolean;
  readonly expansions: number;
  readonly evaluations: number;
  /** Likely mistakes in the task, where there are any. */
  readonly warnings?: readonly string[];
}

export function answerOf(
  { status, isOptimal: optimal, expansions, evaluations }: PlanResult,
  found: Plan | undefined,
  warnings: readonly string[],
): PlanAnswer {
  const [plan, cost] = [found?.steps.map(writeCall) ?? null, found?.value ?? null];
  return {
    status,
    plan,
    cost,
    optimal,
    expansions,
    evaluations,
    ...(warnings.length > 0 && { warnings }),
  };
}

export function planInWords({ steps, value }: Plan): string {
  return `a plan of ${counted(steps.length, 'step')}, cost ${numberInWords(value)}`;
}

export function verdictOf(
  { status, isOptimal }: PlanResult,
  plan: Plan | undefined,
  limits: { readonly seconds: number; readonly megabytes: number; readonly mustBeOptimal: boolean },
): string {
  if (plan) return `Found ${planInWords(plan)}.${isOptimal ? ' No plan is better.' : ''}`;
  if (status === 'unsolvable') return 'No plan exists.';
  const none = `No ${limits.mustBeOptimal ? 'optimal ' : ''}plan found`;
  return status === 'out-of-time'
    ? `${none} in ${limits.seconds} s.`
    : `${none} within ${limits.megabytes} MB of memory.`;
}
