import { TOLERANCE } from '../../pddl/syntax.ts';

/** A plan of ground operators. */
export interface Found {
  readonly operators: readonly number[];
  readonly cost: number;
}

export interface Counts {
  expansions: number;
  /** States for which the relaxation was priced. */
  evaluations: number;
}

/** What the lanes that work on one task share. */
export class Ledger {
  best: Found | undefined;
  /** No plan is cheaper than `best`; with none, there is no plan. */
  isProved = false;

  constructor(
    readonly counts: Counts,
    readonly mostExpansions: number,
    private readonly onBetter: (found: Found) => void,
  ) {}

  get bound(): number {
    return this.best?.cost ?? Infinity;
  }

  offer(found: Found): void {
    const isShorter = found.operators.length < (this.best?.operators.length ?? Infinity);
    const saving = this.bound - found.cost;
    if (saving <= TOLERANCE && !(saving >= 0 && isShorter)) return;
    this.best = found;
    this.onBetter(found);
  }
}
