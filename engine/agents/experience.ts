import type { Hindrance } from './bridge.ts';
import type { Effects } from './model/effects.ts';
import type { Readings } from './model/readings.ts';

/** One try of an operator, and how things stood when it was made. */
export interface Try {
  readonly operator: string;
  readonly args: readonly string[];
  readonly game: number;
  /** Absent where it succeeded. `fatal`: the game was lost by it. */
  readonly hindrance?: Hindrance | 'fatal';
  /** The world called it a success, but nothing was seen to come of it. */
  readonly isInert?: boolean;
  readonly effects: Effects;
  readonly price: number;
  /** The watched fluents above zero, by key. */
  readonly stocks: Readonly<Record<string, number>>;
  /** Of its first argument. */
  readonly features: readonly string[];
  readonly tool: string | null;
  /** The types of the new things that were about. */
  readonly company: readonly string[];
  /** How many objects there were. */
  readonly things: number;
  /** Only in a given domain. */
  readonly readings?: Readings;
}

const MOST_KEPT = 24;

/** The latest tries of each operator: the evidence on which hypotheses are proposed and judged. */
export class Experience {
  private readonly tries = new Map<string, readonly Try[]>();

  constructor(saved: readonly Try[] = []) {
    for (const it of saved) this.add(it);
  }

  add(attempt: Try): void {
    this.tries.set(attempt.operator, [...this.of(attempt.operator).slice(1 - MOST_KEPT), attempt]);
  }

  /** Oldest first. */
  of(operator: string): readonly Try[] {
    return this.tries.get(operator) ?? [];
  }

  successesOf(operator: string): Try[] {
    return this.of(operator).filter(({ hindrance }) => !hindrance);
  }

  failuresOf(operator: string): Try[] {
    return this.of(operator).filter(({ hindrance }) => hindrance);
  }

  operators(): string[] {
    return [...this.tries.keys()];
  }

  retract(attempt: Try): void {
    this.tries.set(
      attempt.operator,
      this.of(attempt.operator).filter((it) => it !== attempt),
    );
  }

  forget(operator?: string): void {
    if (operator === undefined) this.tries.clear();
    else this.tries.delete(operator);
  }

  save(): Try[] {
    return [...this.tries.values()].flat();
  }
}

/** The same objects on the same map. */
export function isSameStep(a: Pick<Try, 'game' | 'args'>, b: Pick<Try, 'game' | 'args'>): boolean {
  return a.game === b.game && a.args.join() === b.args.join();
}

export function distinctSteps(tries: readonly Try[]): number {
  return new Set(tries.map(({ game, args }) => `${game} ${args.join()}`)).size;
}
