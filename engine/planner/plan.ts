import type { Pace } from '../base/pace.ts';
import type { Call, Task } from '../pddl/syntax.ts';
import { loadTask, readPlan, STATUS, withCore, type Core } from './core.ts';
import { encodeTask } from './encode.ts';
import type { GroundOperator } from './ground-task.ts';
import { ground } from './ground.ts';

export interface PlanOptions {
  /** States to expand in all. This limit, unlike time, gives the same answer on every machine. */
  readonly expansions?: number;
  /** Asked between slices; true ends the search with the best plan so far. */
  readonly isOutOfTime?: () => boolean;
  /**
   * After the first plan: `quick` makes two short passes for a cheaper one, pruning by the heuristic;
   * `full` goes on until a limit or a proof that none is cheaper.
   */
  readonly optimize?: 'quick' | 'full';
  /** Bytes for the search. */
  readonly memory?: number;
  readonly pace?: Pace;
  /** Told of the first plan and of each cheaper one. */
  readonly onPlan?: (steps: readonly Call[]) => void;
}

export interface PlanResult {
  /** `unsolvable` is a proof. `out-of-time` covers the expansion limit too. */
  readonly status: 'solved' | 'unsolvable' | 'out-of-time' | 'out-of-memory';
  /** Empty unless solved. */
  readonly steps: readonly Call[];
  /** What the steps add to the metric, or their number; infinite unless solved. */
  readonly cost: number;
  readonly expansions: number;
  readonly evaluations: number;
}

export const DEFAULT_MEMORY = 2 * 1024 * 1024 * 1024;

interface Pass {
  readonly weight: number;
  readonly trust: number;
  /** The pass is abandoned after this many expansions for each step of the best plan. */
  readonly patience?: number;
}

const GREEDY: Pass = { weight: Infinity, trust: 0 };
const PASSES = {
  none: [GREEDY],
  quick: [GREEDY, ...[2, 1.1].map((weight) => ({ weight, trust: 1, patience: 6 }))],
  full: [GREEDY, ...[5, 3, 2, 1].map((weight) => ({ weight, trust: 0 }))],
} as const;

/** An evaluation reads about the whole encoded task; this many bytes take a few milliseconds. */
const BYTES_PER_SLICE = 4_000_000;

class OutOfTime extends Error {}

/** Finds a plan. To cancel, throw from `pace`. */
export async function findPlan(task: Task, options: PlanOptions = {}): Promise<PlanResult> {
  const checkTime = (): void => {
    if (options.isOutOfTime?.()) throw new OutOfTime();
  };
  return withCore(async (core) => {
    const driver = new Driver(core, options, checkTime);
    try {
      await driver.solve(task);
      return driver.result('unsolvable');
    } catch (error) {
      if (error instanceof OutOfTime) return driver.result('out-of-time');
      const isTrap = error instanceof WebAssembly.RuntimeError;
      if (isTrap && core.isOutOfMemory()) return driver.result('out-of-memory');
      throw error;
    }
  });
}

class Driver {
  private best: readonly Call[] | undefined;
  private bound = Infinity;
  private expansions = 0;
  private evaluations = 0;

  constructor(
    private readonly core: Core,
    private readonly options: PlanOptions,
    private readonly checkTime: () => void,
  ) {}

  async solve(task: Task): Promise<void> {
    const grounded = ground(task, this.checkTime);
    const encoded = encodeTask(grounded);
    loadTask(this.core, encoded, this.options.memory ?? DEFAULT_MEMORY);
    const passes = PASSES[this.options.optimize ?? 'none'];
    for (let round = 0; round < passes.length || this.options.optimize === 'full'; round++) {
      const pass = passes[Math.min(round, passes.length - 1)] as Pass;
      if (!(await this.search(pass, Math.ceil(BYTES_PER_SLICE / encoded.length)))) {
        if (pass.patience) continue;
        return;
      }
      this.best = readPlan(this.core).map((id) => (grounded.operators[id] as GroundOperator).step);
      this.bound = this.core.planCost();
      this.options.onPlan?.(this.best);
    }
  }

  result(otherwise: PlanResult['status']): PlanResult {
    const { best, bound: cost, expansions, evaluations } = this;
    return {
      status: best ? 'solved' : otherwise,
      steps: best ?? [],
      cost,
      expansions,
      evaluations,
    };
  }

  /** Whether the pass found a plan under the bound. */
  private async search(
    { weight, trust, patience }: Pass,
    sliceEvaluations: number,
  ): Promise<boolean> {
    const { core } = this;
    const allowed = (this.options.expansions ?? Infinity) - this.expansions;
    const limit = Math.min(allowed, patience ? patience * (this.best?.length ?? 0) : Infinity);
    try {
      core.beginSearch(weight, this.bound, trust);
      for (;;) {
        const status = core.continueSearch(limit, core.evaluationCount() + sliceEvaluations);
        if (status !== STATUS.searching) return status === STATUS.solved;
        if (core.expansionCount() >= allowed) throw new OutOfTime();
        if (core.expansionCount() >= limit) return false;
        this.checkTime();
        await this.options.pace?.();
      }
    } finally {
      this.expansions += core.expansionCount();
      this.evaluations += core.evaluationCount();
    }
  }
}
