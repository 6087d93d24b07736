import { createPace } from '../../base/pace.ts';
import type { Task } from '../../pddl/syntax.ts';
import { findPlan } from '../../planner/plan.ts';

/** Early enough to fall into grounding, and late enough to fall into the search. */
const MOMENTS_MS = [10, 40, 200];

/** The longest time, in milliseconds, from the moment that an abort is due until the planner has stopped. */
export async function cancellingDelay(task: Task): Promise<number> {
  let longest = 0;
  for (const moment of MOMENTS_MS) {
    const due = performance.now() + moment;
    const signal = AbortSignal.timeout(moment);
    await findPlan(task, { mode: 'optimize', pace: createPace(signal) }).catch((error: unknown) => {
      if (error !== signal.reason) throw error;
    });
    longest = Math.max(longest, performance.now() - due);
  }
  return longest;
}
