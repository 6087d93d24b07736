import type { Call } from '../../pddl/syntax.ts';
import { FACT_TRUE, type Formula, type Formulas } from './formulas.ts';
import { constantValue, variablesIn, type Numeric } from './numeric.ts';

export interface GroundUpdate {
  readonly variable: number;
  /** Otherwise it increases. */
  readonly assigns: boolean;
  readonly amount: Numeric;
}

export interface GroundEffect {
  condition: Formula;
  adds: number[];
  deletes: number[];
  updates: GroundUpdate[];
  cost: Numeric;
}

/** An operator, or an axiom as the relaxation sees it. */
export interface Rule {
  precondition: Formula;
  /** The first is unconditional. */
  effects: GroundEffect[];
}

export interface GroundOperator extends Rule {
  readonly name: string;
  /** Objects by number. */
  readonly args: readonly number[];
}

/** Its precondition is its body. Its one effect adds the derived fact, or in a denial deletes it. */
export interface GroundAxiom extends Rule {
  readonly fact: number;
  readonly stratum: number;
  /** A denial holds wherever the fact is false, and perhaps elsewhere. It only guides the estimates. */
  readonly isDenial: boolean;
}

/** The passes that simplify a task change it in place. */
export interface GroundTask {
  readonly formulas: Formulas;
  readonly factCount: number;
  /** The facts below this number are true at the start. Derived facts count as false. */
  readonly initialFactCount: number;
  /** By variable; NaN where undefined. */
  readonly initialValues: readonly number[];
  operators: GroundOperator[];
  axioms: GroundAxiom[];
  goal: Formula;
  /** By thing: the ways in which it is wanted to move, once that is known. */
  wanted?: Uint8Array;
  stepOf(operator: GroundOperator): Call;
}

export function rulesOf({ operators, axioms }: GroundTask): Rule[] {
  return [...operators, ...axioms];
}

/** Facts and variables in one numbering, for passes that treat them alike. */
export const thingOf = {
  fact: (fact: number): number => 2 * fact,
  variable: (variable: number): number => 2 * variable + 1,
};

export function thingCount({ factCount, initialValues }: GroundTask): number {
  return 2 * Math.max(factCount, initialValues.length);
}

/** The ways in which a thing can move, or is wanted to: a bit set. */
export const UP = 1;
export const DOWN = 2;
export const BOTH_WAYS = UP | DOWN;

export function directionOf(amount: number): number {
  if (amount === 0) return 0;
  return amount > 0 ? UP : DOWN;
}

export function forEachMove(
  { adds, deletes, updates }: GroundEffect,
  visit: (thing: number, ways: number) => void,
): void {
  for (const fact of adds) visit(thingOf.fact(fact), UP);
  for (const fact of deletes) visit(thingOf.fact(fact), DOWN);
  for (const { variable, assigns, amount } of updates) {
    const fixed = constantValue(amount);
    visit(
      thingOf.variable(variable),
      assigns || fixed === undefined ? BOTH_WAYS : directionOf(fixed),
    );
  }
}

/** The ways in which each thing that a leaf reads would have to move to make it true. */
export function forEachNeed(
  formulas: Formulas,
  leaf: Formula,
  visit: (thing: number, ways: number) => void,
): void {
  const value = formulas.valueOf(leaf);
  if (!value) {
    visit(thingOf.fact(formulas.factOf(leaf)), formulas.kindOf(leaf) === FACT_TRUE ? UP : DOWN);
    return;
  }
  for (const id of variablesIn(value)) {
    const weight = value.kind === 'linear' ? value.terms.get(id) : undefined;
    visit(thingOf.variable(id), weight ? directionOf(weight) : BOTH_WAYS);
  }
}
