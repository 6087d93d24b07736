/** Takes one task through grounding and the searches that its mode calls for. */
import type { Work } from '../base/pace.ts';
import { State } from '../pddl/state.ts';
import { strictTask } from '../pddl/strict-task.ts';
import type { Call, Task } from '../pddl/syntax.ts';
import { metricValue, validatePlan } from '../pddl/validate.ts';
import { ground } from './grounding/ground.ts';
import { BETTER_PLANS, OPTIMAL, QUICK } from './search/better-plans.ts';
import { FIRST_PLAN } from './search/first-plan.ts';
import { Ledger, type Counts } from './search/ledger.ts';
import { runPortfolio, type Campaign } from './search/portfolio.ts';
import { encodeTask } from './tables/encode.ts';
import type { GroundOperator } from './task/ground-task.ts';
import { tightened } from './tighten.ts';

/** `first` ends with the first plan, `optimize` goes on to a limit or a proof, and `optimal` gives the best plan or none. */
export const MODES = ['first', 'optimize', 'optimal'] as const;
export type Mode = (typeof MODES)[number];

export const MEGABYTE = 1024 * 1024;
export const DEFAULT_MEMORY = 2048 * MEGABYTE;

export interface DriverOptions {
  /** `quick` is for agents: a fairly cheap plan, soon. */
  readonly mode?: Mode | 'quick';
  /** For an agent's model: updates of one number apply in order, and a comparison of an undefined one is merely unmet. */
  readonly isLenient?: boolean;
  /** States to expand in all. This limit, unlike time, gives the same answer on every machine. */
  readonly expansions?: number;
  /** Bindings to try in grounding, which is as repeatable a limit. */
  readonly bindings?: number;
  /** Asked between slices; true ends the search with the best plan so far. */
  readonly isOutOfTime?: () => boolean;
  /** Bytes for all searches together. */
  readonly memory?: number;
  /** Told of the first plan and of each better one. */
  readonly onPlan?: (plan: Plan) => void;
}

export interface Plan {
  readonly steps: readonly Call[];
  /** The metric's value, or with none the number of steps. */
  readonly value: number | null;
}

export interface Progress extends Readonly<Counts> {
  /** The ground actions that can matter; undefined while grounding lasts. */
  readonly operators: number | undefined;
}

export interface PlanResult extends Progress {
  /** `unsolvable` is a proof. `out-of-time` covers the expansion limit too. */
  readonly status: 'solved' | 'unsolvable' | 'out-of-time' | 'out-of-memory';
  /** Empty unless solved. */
  readonly steps: readonly Call[];
  /** What the steps add to the metric, or their number; infinite unless solved. */
  readonly cost: number;
  /** Whether it was proved that no plan is better. */
  readonly isOptimal: boolean;
}

export class OutOfTime extends Error {}

interface Prepared {
  readonly encoded: Uint8Array;
  readonly ledger: Ledger;
  /** Whether a cheaper plan is a better one. */
  readonly isPriced: boolean;
}

export class Driver {
  private readonly counts: Counts = { expansions: 0, evaluations: 0 };
  private operators: number | undefined;
  private best: Pick<PlanResult, 'steps' | 'cost'> | undefined;
  private isProved = false;

  constructor(
    private readonly task: Task,
    private readonly options: DriverOptions,
  ) {}

  get progress(): Progress {
    return { ...this.counts, operators: this.operators };
  }

  readonly checkLimits = (): void => {
    const { expansions = Infinity, isOutOfTime } = this.options;
    if (this.counts.expansions >= expansions || isOutOfTime?.()) throw new OutOfTime();
  };

  *solve(): Work<void> {
    const { mode = 'first' } = this.options;
    const task = this.options.isLenient ? this.task : strictTask(this.task);
    const prepared = yield* this.prepare(task);
    if (mode === 'quick') return yield* this.run(prepared, [QUICK], 'proof');
    if (mode === 'optimal' && prepared.isPriced)
      return yield* this.run(prepared, [OPTIMAL], 'proof');
    yield* this.run(prepared, FIRST_PLAN, 'plan');
    if (mode === 'first' || !this.best) return;
    if (prepared.isPriced) return yield* this.run(prepared, BETTER_PLANS, 'proof');
    // The metric is no sum of costs, so each round asks for a plan that beats the last.
    for (let last; last !== this.best;) {
      last = this.best;
      const harder = tightened(task, this.valueOf(last.steps));
      yield* this.run(yield* this.prepare(harder), FIRST_PLAN, 'plan');
    }
  }

  result(shortOf: 'out-of-time' | 'out-of-memory'): PlanResult {
    const { isProved } = this;
    const best = this.options.mode === 'optimal' && !isProved ? undefined : this.best;
    const status = best ? 'solved' : isProved ? 'unsolvable' : shortOf;
    const { steps = [], cost = Infinity } = best ?? {};
    return { ...this.progress, status, steps, cost, isOptimal: isProved && best !== undefined };
  }

  private *prepare(lifted: Task): Work<Prepared> {
    const { expansions = Infinity, bindings = Infinity, onPlan } = this.options;
    const { task, isMetricPriced } = yield* ground(lifted, (tried) => {
      if (tried > bindings) throw new OutOfTime();
      this.checkLimits();
    });
    const encoded = yield* encodeTask(task);
    const isPriced = isMetricPriced || !this.task.problem.metric;
    this.operators = task.operators.length;
    const ledger = new Ledger(this.counts, expansions, ({ operators, cost }) => {
      const steps = operators.map((id) => task.stepOf(task.operators[id] as GroundOperator));
      this.best = { steps, cost };
      onPlan?.({ steps, value: isPriced ? this.valueAfter(cost) : this.valueOf(steps) });
    });
    return { encoded, ledger, isPriced };
  }

  private *run(
    { encoded, ledger }: Prepared,
    campaigns: readonly Campaign[],
    until: 'plan' | 'proof',
  ): Work<void> {
    const isDone = (): boolean =>
      ledger.isProved || (until === 'plan' && ledger.best !== undefined);
    yield* runPortfolio(campaigns, encoded, this.options.memory ?? DEFAULT_MEMORY, ledger, isDone);
    this.isProved = ledger.isProved;
  }

  private valueAfter(cost: number): number | null {
    const { task } = this;
    const start = metricValue(task, State.initial(task), 0);
    return start === null
      ? null
      : start + (task.problem.metric?.direction === 'maximize' ? -cost : cost);
  }

  private valueOf(steps: readonly Call[]): number | null {
    const validation = validatePlan(this.task, steps);
    return validation.valid ? validation.cost : null;
  }
}
