/** The library's planner, on PDDL as text. */
import { within } from '../base/errors.ts';
import { createPace } from '../base/pace.ts';
import { parseDomain } from '../pddl/parse-domain.ts';
import { parsePlan } from '../pddl/parse-plan.ts';
import { parseProblem } from '../pddl/parse-problem.ts';
import type { Task } from '../pddl/syntax.ts';
import { validatePlan, type Validation } from '../pddl/validate.ts';
import { writeCall } from '../pddl/write.ts';
import { findPlan, type PlanResult } from '../planner/plan.ts';

export interface PlanOptions {
  /** States to expand before giving up. */
  readonly expansions?: number;
  /** Keep looking for cheaper plans until the limit, or until none is left. */
  readonly optimize?: boolean;
  /** Give a plan only with a proof that none is better. */
  readonly optimal?: boolean;
  /** Bytes for the search. */
  readonly memory?: number;
  readonly signal?: AbortSignal;
}

/** Solves a PDDL task. `steps` are written as `(action arg ...)`. */
export async function plan(
  domain: string,
  problem: string,
  { expansions, optimize, optimal, memory, signal }: PlanOptions = {},
): Promise<{ status: PlanResult['status']; steps: string[] }> {
  const { status, steps } = await findPlan(taskOf(domain, problem), {
    mode: optimal ? 'optimal' : optimize ? 'optimize' : 'first',
    expansions,
    memory,
    pace: createPace(signal),
  });
  return { status, steps: steps.map(writeCall) };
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
