import { TOLERANCE } from '../../pddl/syntax.ts';
import { constantValue, keyOfNumeric, type Numeric } from './numeric.ts';
import { Tuples } from './tuples.ts';

/** As in wasm/task.ts. */
export const FACT_TRUE = 0;
const FACT_FALSE = 1;
const AT_LEAST_ZERO = 2;
export const ABOVE_ZERO = 3;
export const ALL = 4;
export const ANY = 5;

/** The id of a ground condition in negation normal form. Children have lower ids than their parents. */
export type Formula = number;

export const ALWAYS: Formula = 0;
export const NEVER: Formula = 1;

const NO_CHILDREN: readonly Formula[] = [];

/** Stores each distinct ground condition once. The two constants are never part of another. */
export class Formulas {
  private readonly nodes = new Tuples();
  private readonly values: Numeric[] = [];
  private readonly valueIds = new Map<string | number, number>();
  private readonly factLeaves: Formula[] = [];

  constructor() {
    this.nodes.idOf(ALL, []);
    this.nodes.idOf(ANY, []);
  }

  get size(): number {
    return this.nodes.size;
  }

  kindOf(formula: Formula): number {
    return this.nodes.tags[formula] as number;
  }

  childrenOf(formula: Formula): readonly Formula[] {
    return this.kindOf(formula) < ALL ? NO_CHILDREN : (this.nodes.rows[formula] as Formula[]);
  }

  /** Of a leaf that tests a fact. */
  factOf(leaf: Formula): number {
    return this.nodes.rows[leaf]?.[0] as number;
  }

  /** What a numeric leaf tests; undefined for any other formula. */
  valueOf(formula: Formula): Numeric | undefined {
    const kind = this.kindOf(formula);
    if (kind !== AT_LEAST_ZERO && kind !== ABOVE_ZERO) return undefined;
    return this.values[this.nodes.rows[formula]?.[0] as number];
  }

  /** The formulas that must hold whichever way this one is met. */
  conjunctsOf(formula: Formula): readonly Formula[] {
    return this.kindOf(formula) === ALL ? this.childrenOf(formula) : [formula];
  }

  fact(fact: number, wanted: boolean): Formula {
    const kind = wanted ? FACT_TRUE : FACT_FALSE;
    while (this.factLeaves.length <= 2 * fact + 1) this.factLeaves.push(0);
    return (this.factLeaves[2 * fact + kind] ||= this.nodes.idOf(kind, [fact]));
  }

  /** `value > 0` where strict, else `value >= 0`. */
  sign(value: Numeric, isStrict: boolean): Formula {
    const fixed = constantValue(value);
    if (fixed !== undefined) return truth(signHolds(fixed, isStrict));
    const key = keyOfNumeric(value);
    let id = this.valueIds.get(key);
    if (id === undefined) this.valueIds.set(key, (id = this.values.push(value) - 1));
    return this.nodes.idOf(isStrict ? ABOVE_ZERO : AT_LEAST_ZERO, [id]);
  }

  /** Folds constants, drops repeats, and flattens joins of the same kind. */
  join(kind: number, formulas: readonly Formula[]): Formula {
    const decisive = truth(kind === ANY);
    let parts: Formula[] = [];
    for (let i = 0; i < formulas.length; i++) {
      const formula = formulas[i] as Formula;
      if (formula === decisive) return decisive;
      if (this.kindOf(formula) !== kind) parts.push(formula);
      else for (const part of this.childrenOf(formula)) parts.push(part);
    }
    if (hasRepeats(parts)) parts = [...new Set(parts)];
    return parts.length === 1 ? (parts[0] as Formula) : this.nodes.idOf(kind, parts);
  }
}

export function truth(holds: boolean): Formula {
  return holds ? ALWAYS : NEVER;
}

export function signHolds(value: number, isStrict: boolean): boolean {
  return isStrict ? value > TOLERANCE : value >= -TOLERANCE;
}

/** Long lists are not worth searching, and are assumed to. */
function hasRepeats(parts: readonly Formula[]): boolean {
  if (parts.length > 16) return true;
  for (let i = 1; i < parts.length; i++) if (parts.indexOf(parts[i] as Formula) < i) return true;
  return false;
}
