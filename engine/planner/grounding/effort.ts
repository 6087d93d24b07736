import { InputError } from '../../base/errors.ts';
import { wholeNumber } from '../../base/text.ts';

const LIMITS = { bindings: 200_000_000, actions: 2_000_000, formulas: 8_000_000 };
const BINDINGS_A_SLICE = 2048;

/** Counts the work of grounding, so that it can pause and is refused in time. */
export class Effort {
  private bindings = 0;
  private pausedAt = 0;

  /** `check` is called now and then, also where no pause is possible, and may throw. */
  constructor(private readonly check: (bindings: number) => void) {}

  tick(): void {
    if (++this.bindings % BINDINGS_A_SLICE !== 0) return;
    limit('bindings', this.bindings);
    this.check(this.bindings);
  }

  /** True once for each slice of work. */
  isPauseDue(): boolean {
    if (this.bindings - this.pausedAt < BINDINGS_A_SLICE) return false;
    this.pausedAt = this.bindings;
    return true;
  }
}

export function limit(what: keyof typeof LIMITS, count: number): void {
  if (count <= LIMITS[what]) return;
  throw new InputError(
    `the task is too large to ground: it needs more than ${wholeNumber(LIMITS[what])} ${what}`,
  );
}
