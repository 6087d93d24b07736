/** The library's planner, on PDDL as text. */
import { within } from '../base/errors.ts';
import { createPace } from '../base/pace.ts';
import { parsePlan } from '../pddl/parse-plan.ts';
import { parseTask } from '../pddl/parse-task.ts';
import { validatePlan, type Validation } from '../pddl/validate.ts';
import { findPlan, MEGABYTE } from '../planner/plan.ts';
import { answerOf, checked, type PlanAnswer } from '../planner/verdict.ts';
import { checkOptions } from './options.ts';

const NAMES = { domain: 'domain', problem: 'problem' };

export interface PlanOptions {
  /** States to expand before giving up. */
  readonly expansions?: number;
  /** Keep looking for cheaper plans until the limit, or until none is left. */
  readonly optimize?: boolean;
  /** Give a plan only with a proof that none is better. */
  readonly optimal?: boolean;
  /** Megabytes for the search. */
  readonly memory?: number;
  readonly signal?: AbortSignal;
}

/** Solves a PDDL task, and answers as `curveball plan --json` does. */
export async function plan(
  domain: string,
  problem: string,
  options: PlanOptions = {},
): Promise<PlanAnswer> {
  checkOptions(options, ['expansions', 'optimize', 'optimal', 'memory', 'signal']);
  const { expansions, optimize, optimal, memory, signal } = options;
  const { task, warnings } = parseTask({ domain, problem }, NAMES);
  const result = await findPlan(task, {
    mode: optimal ? 'optimal' : optimize ? 'optimize' : 'first',
    expansions,
    memory: memory && memory * MEGABYTE,
    pace: createPace(signal),
  });
  return answerOf(
    result,
    result.status === 'solved' ? checked(task, result.steps) : undefined,
    warnings,
  );
}

export function validate(domain: string, problem: string, steps: readonly string[]): Validation {
  return validatePlan(
    parseTask({ domain, problem }, NAMES).task,
    within('plan', () => parsePlan(steps.join('\n'))),
  );
}
