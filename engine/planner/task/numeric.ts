import { calculate } from '../../pddl/evaluate.ts';
import type { Operator } from '../../pddl/syntax.ts';

/** A constant plus weighted variables. A weight of 0 is kept: it still reads an undefined value. */
export interface Linear {
  readonly kind: 'linear';
  readonly constant: number;
  readonly terms: ReadonlyMap<number, number>;
}

/** A ground numeric expression, linear wherever it can be. */
export type Numeric =
  Linear | { readonly kind: Operator; readonly left: Numeric; readonly right: Numeric };

const NO_TERMS: ReadonlyMap<number, number> = new Map();

export function constant(value: number): Linear {
  return { kind: 'linear', constant: value, terms: NO_TERMS };
}

export function variable(id: number): Linear {
  return { kind: 'linear', constant: 0, terms: new Map([[id, 1]]) };
}

/** The value of an expression that reads no variable. */
export function constantValue(numeric: Numeric): number | undefined {
  return numeric.kind === 'linear' && numeric.terms.size === 0 ? numeric.constant : undefined;
}

export function combine(operator: Operator, left: Numeric, right: Numeric): Numeric {
  const [a, b] = [constantValue(left), constantValue(right)];
  if (a !== undefined && b !== undefined) return constant(calculate(operator, a, b));
  if (Number.isNaN(a) || Number.isNaN(b) || (operator === '/' && b === 0)) return constant(NaN);
  if (left.kind === 'linear' && right.kind === 'linear') {
    if (operator === '+' || operator === '-') return sum(left, right, operator === '+' ? 1 : -1);
    if (b !== undefined) return mapWeights(left, (weight) => calculate(operator, weight, b));
    if (a !== undefined && operator === '*') return mapWeights(right, (weight) => weight * a);
  }
  return { kind: operator, left, right };
}

export function negated(numeric: Numeric): Numeric {
  return combine('-', constant(0), numeric);
}

function sum(left: Linear, right: Linear, sign: number): Linear {
  const terms = new Map(left.terms);
  for (const [id, weight] of right.terms) terms.set(id, (terms.get(id) ?? 0) + sign * weight);
  return { kind: 'linear', constant: left.constant + sign * right.constant, terms };
}

function mapWeights(linear: Linear, map: (weight: number) => number): Linear {
  const terms = new Map([...linear.terms].map(([id, weight]) => [id, map(weight)]));
  return { kind: 'linear', constant: map(linear.constant), terms };
}

export function variablesIn(numeric: Numeric): number[] {
  if (numeric.kind === 'linear') return [...numeric.terms.keys()];
  return [...variablesIn(numeric.left), ...variablesIn(numeric.right)];
}

export function valueAt(numeric: Numeric, values: readonly number[]): number {
  if (numeric.kind !== 'linear') {
    return calculate(numeric.kind, valueAt(numeric.left, values), valueAt(numeric.right, values));
  }
  let total = numeric.constant;
  for (const [id, weight] of numeric.terms) total += weight * (values[id] ?? NaN);
  return total;
}

/** Equal for expressions that are written alike. */
export function keyOfNumeric(numeric: Numeric): string | number {
  if (numeric.kind !== 'linear') {
    return `(${numeric.kind} ${keyOfNumeric(numeric.left)} ${keyOfNumeric(numeric.right)})`;
  }
  let key: string | number = numeric.constant;
  for (const [id, weight] of numeric.terms) key = `${key},${weight}*${id}`;
  return key;
}
