import { OPERATORS } from '../pddl/syntax.ts';
import type { Formula } from './ground-task.ts';
import type { Numeric } from './numeric.ts';

/** As in wasm/task.ts. */
export const CONDITION_KINDS = {
  factTrue: 0,
  factFalse: 1,
  atLeastZero: 2,
  aboveZero: 3,
  all: 4,
  any: 5,
} as const;

export interface ConditionRow {
  readonly kind: number;
  readonly subject: number;
  readonly children: readonly number[];
  /** What a numeric leaf tests, over the ground task's own variable numbers. */
  readonly value?: Numeric;
}

export interface ExpressionRow {
  readonly kind: number;
  readonly left: number;
  readonly right: number;
  readonly constant: number;
  readonly terms: readonly (readonly [variable: number, coefficient: number])[];
}

/** Numbers keys from 0 in the order in which they are first met. */
export class Numbering<Key> extends Map<Key, number> {
  idOf(key: Key): number {
    let id = this.get(key);
    if (id === undefined) this.set(key, (id = this.size));
    return id;
  }
}

/** Stores each distinct formula once, children first, and renumbers the facts and variables used. */
export class FormulaTable {
  readonly facts = new Numbering<number>();
  readonly variables = new Numbering<number>();
  readonly conditions: ConditionRow[] = [];
  readonly expressions: ExpressionRow[] = [];
  private readonly conditionIds = new Numbering<string>();
  private readonly expressionIds = new Numbering<string>();

  condition(formula: Formula): number {
    const row = this.conditionRow(formula);
    const id = this.conditionIds.idOf(`${row.kind} ${row.subject} ${row.children.join()}`);
    this.conditions[id] ??= row;
    return id;
  }

  expression(numeric: Numeric): number {
    const row = this.expressionRow(numeric);
    const key = `${row.kind} ${row.left} ${row.right} ${row.constant} ${row.terms.join()}`;
    const id = this.expressionIds.idOf(key);
    this.expressions[id] ??= row;
    return id;
  }

  private conditionRow(formula: Formula): ConditionRow {
    if (typeof formula === 'boolean') {
      return { kind: CONDITION_KINDS[formula ? 'all' : 'any'], subject: 0, children: [] };
    }
    if (formula.kind === 'fact') {
      const kind = CONDITION_KINDS[formula.wanted ? 'factTrue' : 'factFalse'];
      return { kind, subject: this.facts.idOf(formula.fact), children: [] };
    }
    if (formula.kind === 'sign') {
      const kind = CONDITION_KINDS[formula.strict ? 'aboveZero' : 'atLeastZero'];
      return { kind, subject: this.expression(formula.value), children: [], value: formula.value };
    }
    const children = new Set(formula.parts.map((part) => this.condition(part)));
    return { kind: CONDITION_KINDS[formula.kind], subject: 0, children: [...children] };
  }

  private expressionRow(numeric: Numeric): ExpressionRow {
    if (numeric.kind === 'linear') {
      const terms = [...numeric.terms].map(
        ([id, weight]) => [this.variables.idOf(id), weight] as const,
      );
      return { kind: 0, left: 0, right: 0, constant: numeric.constant, terms };
    }
    const [left, right] = [this.expression(numeric.left), this.expression(numeric.right)];
    return { kind: 1 + OPERATORS.indexOf(numeric.kind), left, right, constant: 0, terms: [] };
  }
}
