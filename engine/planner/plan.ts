import type { Pace } from '../base/pace.ts';
import type { Task } from '../pddl/syntax.ts';
import { Driver, OutOfTime, type DriverOptions, type PlanResult, type Progress } from './driver.ts';

export {
  DEFAULT_MEMORY,
  MEGABYTE,
  MODES,
  type Mode,
  type Plan,
  type PlanResult,
  type Progress,
} from './driver.ts';

export interface PlanOptions extends DriverOptions {
  readonly pace?: Pace;
  /** Told between slices. */
  readonly onProgress?: (progress: Progress) => void;
}

/** Finds a plan. To cancel, throw from `pace`. */
export async function findPlan(task: Task, options: PlanOptions = {}): Promise<PlanResult> {
  const driver = new Driver(task, options);
  const work = driver.solve();
  try {
    while (!work.next().done) {
      driver.checkLimits();
      options.onProgress?.(driver.progress);
      await options.pace?.();
    }
    // Short of a plan or a proof, searches end only for want of memory.
    return driver.result('out-of-memory');
  } catch (error) {
    if (error instanceof OutOfTime) return driver.result('out-of-time');
    throw error;
  } finally {
    work.return();
  }
}
