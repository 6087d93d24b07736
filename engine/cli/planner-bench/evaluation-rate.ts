import { atOnce } from '../../base/pace.ts';
import type { Task } from '../../pddl/syntax.ts';
import { ground } from '../../planner/grounding/ground.ts';
import { DEFAULT_MEMORY } from '../../planner/plan.ts';
import { PLAIN } from '../../planner/search/first-plan.ts';
import { Lane } from '../../planner/search/lane.ts';
import { Ledger } from '../../planner/search/ledger.ts';
import { encodeTask } from '../../planner/tables/encode.ts';

const LEAST_MS = 500;
const WORK_A_SEARCH = 200_000_000;

/** Evaluations a second in plain greedy search on the relaxed plan, which is started over for half a second. */
export function evaluationRate(task: Task): number {
  const encoded = atOnce(encodeTask(atOnce(ground(task, () => undefined)).task));
  const counts = { expansions: 0, evaluations: 0 };
  const lane = new Lane(encoded, DEFAULT_MEMORY, new Ledger(counts, Infinity, () => undefined));
  const start = performance.now();
  while (performance.now() - start < LEAST_MS) atOnce(lane.search(PLAIN, { work: WORK_A_SEARCH }));
  const rate = (1000 * counts.evaluations) / (performance.now() - start);
  lane.release();
  return rate;
}
