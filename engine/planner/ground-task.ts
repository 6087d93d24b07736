import { TOLERANCE, type Call } from '../pddl/syntax.ts';
import { constantValue, type Numeric } from './numeric.ts';

export type Leaf =
  | { readonly kind: 'fact'; readonly fact: number; readonly wanted: boolean }
  /** `value > 0` where strict, else `value >= 0`. */
  | { readonly kind: 'sign'; readonly value: Numeric; readonly strict: boolean };

/** A ground condition in negation normal form. Constants appear only at the top. */
export type Formula =
  boolean | Leaf | { readonly kind: 'all' | 'any'; readonly parts: readonly Formula[] };

export interface GroundUpdate {
  readonly variable: number;
  /** Otherwise it increases. */
  readonly assigns: boolean;
  readonly amount: Numeric;
}

export interface GroundEffect {
  readonly condition: Formula;
  readonly adds: readonly number[];
  readonly deletes: readonly number[];
  readonly updates: readonly GroundUpdate[];
  readonly cost: Numeric;
}

export interface GroundOperator {
  readonly step: Call;
  readonly precondition: Formula;
  /** The first is unconditional. */
  readonly effects: readonly GroundEffect[];
}

export interface GroundTask {
  /** By fact. */
  readonly initialFacts: readonly boolean[];
  /** By variable; NaN where undefined. */
  readonly initialValues: readonly number[];
  readonly operators: readonly GroundOperator[];
  readonly goal: Formula;
}

/** Joins formulas, folding constants and flattening joins of the same kind. */
export function join(kind: 'all' | 'any', formulas: Iterable<Formula>): Formula {
  const neutral = kind === 'all';
  const parts: Formula[] = [];
  for (const formula of formulas) {
    if (formula === !neutral) return !neutral;
    if (typeof formula === 'boolean') continue;
    if (formula.kind === kind) for (const part of formula.parts) parts.push(part);
    else parts.push(formula);
  }
  return parts.length > 1 ? { kind, parts } : (parts[0] ?? neutral);
}

export function signHolds(value: number, strict: boolean): boolean {
  return strict ? value > TOLERANCE : value >= -TOLERANCE;
}

export function sign(value: Numeric, strict: boolean): Formula {
  const fixed = constantValue(value);
  return fixed === undefined ? { kind: 'sign', value, strict } : signHolds(fixed, strict);
}

export function mapLeaves(formula: Formula, map: (leaf: Leaf) => Formula): Formula {
  if (typeof formula === 'boolean') return formula;
  if (!('parts' in formula)) return map(formula);
  return join(
    formula.kind,
    formula.parts.map((part) => mapLeaves(part, map)),
  );
}

export function leavesOf(formula: Formula): Leaf[] {
  if (typeof formula === 'boolean') return [];
  return 'parts' in formula ? formula.parts.flatMap(leavesOf) : [formula];
}

/** The ways in which a fact or a variable can move, or is wanted to: a bit set. */
export const UP = 1;
export const DOWN = 2;
export const BOTH_WAYS = UP | DOWN;

export function directionOf(amount: number): number {
  if (amount === 0) return 0;
  return amount > 0 ? UP : DOWN;
}

export function directionOfUpdate({ assigns, amount }: GroundUpdate): number {
  const fixed = constantValue(amount);
  return assigns || fixed === undefined ? BOTH_WAYS : directionOf(fixed);
}
