/** The library's planner, on PDDL as text. */
import { within } from '../base/errors.ts';
import { createPace } from '../base/pace.ts';
import { parseDomain } from '../pddl/parse-domain.ts';
import { parsePlan } from '../pddl/parse-plan.ts';
import { parseProblem } from '../pddl/parse-problem.ts';
import type { Task } from '../pddl/syntax.ts';
import { validatePlan, type Validation } from '../pddl/validate.ts';
import { findPlan, MEGABYTE } from '../planner/plan.ts';
import { answerOf, checked, type PlanAnswer } from '../planner/verdict.ts';
import { checkOptions } from './options.ts';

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
  const task = taskOf(domain, problem);
  const result = await findPlan(task, {
    mode: optimal ? 'optimal' : optimize ? 'optimize' : 'first',
    expansions,
    memory: memory && memory * MEGABYTE,
    pace: createPace(signal),
  });
  return answerOf(result, result.status === 'solved' ? checked(task, result.steps) : undefined);
}

export function validate(domain: string, problem: string, steps: readonly string[]): Validation {
  return validatePlan(
    taskOf(domain, problem),
    within('plan', () => parsePlan(steps.join('\n'))),
  );
}

function taskOf(domainText: string, problemText: string): Task {
  const domain = within('domain', () => parseDomain(domainText));
  return { domain, problem: within('problem', () => parseProblem(problemText, domain)) };
}
