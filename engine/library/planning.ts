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
  readonly signal?: AbortSignal;
}

/** Solves a PDDL task. `steps` are written as `(action arg ...)`. */
export async function plan(
  domain: string,
  problem: string,
  { expansions, optimize, signal }: PlanOptions = {},
): Promise<{ status: PlanResult['status']; steps: string[] }> {
  const options = {
    expansions,
    optimize: optimize ? ('full' as const) : undefined,
    pace: createPace(signal),
  };
  const { status, steps } = await findPlan(taskOf(domain, problem), options);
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
