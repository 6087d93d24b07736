/** A result in words, for the command line and the page alike. */
import { counted } from '../base/text.ts';
import type { Call, Task } from '../pddl/syntax.ts';
import { validatePlan } from '../pddl/validate.ts';
import { numberInWords } from '../pddl/write.ts';
import type { Plan, PlanResult } from './driver.ts';

/** No plan is shown that the validator has not accepted. */
export function checked(task: Task, steps: readonly Call[]): Plan {
  const validation = validatePlan(task, steps);
  if (!validation.valid) throw new Error(`The planner's plan is invalid: ${validation.reason}`);
  return { steps, value: validation.cost };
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
