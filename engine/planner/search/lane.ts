import { DOMINANCE, EXHAUSTED, SOLVED, UNFINISHED } from '../../../wasm/features.ts';
import type { Work } from '../../base/pace.ts';
import { borrowCore, returnCore, type Core } from './core.ts';
import type { Found, Ledger } from './ledger.ts';

export interface Strategy {
  /** A bit set from wasm/features.ts. */
  readonly features: number;
  /** States are ordered by cost + `weight` x estimate. Without it the search is greedy, and never revisits a state. */
  readonly weight?: number;
  /** Paths are cut where cost + `trust` x estimate reaches the best plan's cost. */
  readonly trust?: number;
  /** The estimates charge a step `stepFee` + `costWeight` x its cost. By default they count steps. */
  readonly costWeight?: number;
  readonly stepFee?: number;
  /** Shuffles the moves, and raises each fee by up to this share. */
  readonly noise?: number;
  readonly seed?: number;
}

/** When to give a job up. */
export interface Patience {
  readonly expansions?: number;
  readonly work?: number;
}

export type Outcome = Found | 'exhausted' | 'abandoned';

/** About two milliseconds. */
const WORK_A_SLICE = 2_000_000;

/** One instance of the core with the task in it, which does one job at a time. */
export class Lane {
  /** Of all its jobs. */
  work = 0;
  private core: Core | undefined;

  constructor(
    private readonly encoded: Uint8Array,
    private readonly memory: number,
    readonly ledger: Ledger,
  ) {}

  /**
   * Running out of states proves that there is no plan, or no cheaper one. A greedy search ignores
   * the best plan's cost, since it may reach a state by a dear way first.
   */
  *search(strategy: Strategy, patience: Patience = {}): Work<Outcome> {
    const core = this.prepare(strategy, []);
    core.beginSearch();
    const outcome = yield* this.run(core, patience, strategy.weight !== undefined);
    const isComplete = !strategy.trust && (strategy.features & DOMINANCE) === 0;
    if (outcome !== 'exhausted') return outcome;
    this.ledger.isProved ||= isComplete;
    yield;
    return outcome;
  }

  /** The plan without its needless steps. */
  *eliminate(plan: Found): Work<Found> {
    const core = this.prepare({ features: 0 }, plan.operators);
    core.beginElimination();
    return foundIn(yield* this.run(core, {}, false)) ?? plan;
  }

  /** The cheapest plan among `size` states near this one's. */
  *explore(plan: Found, size: number): Work<Found> {
    const core = this.prepare({ features: 0 }, plan.operators);
    core.beginNeighbourhood(size);
    return foundIn(yield* this.run(core, {}, false)) ?? plan;
  }

  hasRunOutOfMemory(error: unknown): boolean {
    return error instanceof WebAssembly.RuntimeError && Boolean(this.core?.isOutOfMemory());
  }

  release(): void {
    if (this.core) returnCore(this.core);
    this.core = undefined;
  }

  private prepare(strategy: Strategy, plan: readonly number[]): Core {
    const { features, weight = Infinity, trust = 0, costWeight = 0, stepFee = 1 } = strategy;
    if (!this.core) {
      this.core = borrowCore();
      const address = this.core.reserveTask(this.encoded.length, this.memory) >>> 0;
      new Uint8Array(this.core.memory.buffer).set(this.encoded, address);
    }
    const { core } = this;
    core.setStrategy(
      features,
      weight,
      trust,
      costWeight,
      stepFee,
      strategy.noise ?? 0,
      strategy.seed ?? 0,
    );
    const address = core.prepare(plan.length) >>> 0;
    new Int32Array(core.memory.buffer, address, plan.length).set(plan);
    this.work += this.encoded.length / 4;
    return core;
  }

  private *run(core: Core, patience: Patience, isBounded: boolean): Work<Outcome> {
    const { ledger } = this;
    const { counts } = ledger;
    const { expansions: mostExpansions = Infinity, work: mostWork = Infinity } = patience;
    let [work, expansions, evaluations, status] = [0, 0, 0, UNFINISHED];
    while (status === UNFINISHED && expansions < mostExpansions && work < mostWork) {
      const allowed = Math.min(
        mostExpansions,
        expansions + ledger.mostExpansions - counts.expansions,
      );
      try {
        status = core.carryOn(isBounded ? ledger.bound : Infinity, work + WORK_A_SLICE, allowed);
      } finally {
        this.work += core.workDone() - work;
        counts.expansions += core.expansionCount() - expansions;
        counts.evaluations += core.evaluationCount() - evaluations;
        [work, expansions, evaluations] = [
          core.workDone(),
          core.expansionCount(),
          core.evaluationCount(),
        ];
      }
      if (status === UNFINISHED) yield;
    }
    if (status !== SOLVED) return status === EXHAUSTED ? 'exhausted' : 'abandoned';
    const address = core.planAddress() >>> 0;
    const length = new DataView(core.memory.buffer).getInt32(address, true);
    const operators = [...new Int32Array(core.memory.buffer, address + 4, length)];
    const found = { operators, cost: core.planCost() };
    ledger.offer(found);
    yield;
    return found;
  }
}

export function foundIn(outcome: Outcome): Found | undefined {
  return typeof outcome === 'string' ? undefined : outcome;
}
