import { ALL, type Formula, type Formulas } from '../task/formulas.ts';
import { keyOfNumeric, type Numeric } from '../task/numeric.ts';

/** Numbers small integers anew, from 0, in the order in which they are first met. */
class Renumbering {
  readonly olds: number[] = [];
  /** Each is 1 too high, so that 0 stands for none. */
  private news = new Int32Array(16);

  get size(): number {
    return this.olds.length;
  }

  /** -1 where it has not been met. */
  find(old: number): number {
    return (old < this.news.length ? (this.news[old] as number) : 0) - 1;
  }

  idOf(old: number): number {
    if (old >= this.news.length) {
      const { news } = this;
      (this.news = new Int32Array(2 * old)).set(news);
    }
    return (this.news[old] ||= this.olds.push(old)) - 1;
  }
}

/** The numbers by which the core knows the facts, variables, conditions and expressions in use. Parts come first. */
export class Numbering {
  readonly facts = new Renumbering();
  readonly variables = new Renumbering();
  readonly conditions = new Renumbering();
  readonly expressions: Numeric[] = [];
  private readonly expressionIds = new Map<string | number, number>();

  constructor(readonly formulas: Formulas) {}

  condition(formula: Formula): number {
    const known = this.conditions.find(formula);
    if (known >= 0) return known;
    for (const child of this.formulas.childrenOf(formula)) this.condition(child);
    this.subjectOf(formula);
    return this.conditions.idOf(formula);
  }

  /** The fact or the expression that a leaf tests. */
  subjectOf(formula: Formula): number {
    if (this.formulas.kindOf(formula) >= ALL) return 0;
    const value = this.formulas.valueOf(formula);
    return value ? this.expression(value) : this.facts.idOf(this.formulas.factOf(formula));
  }

  expression(numeric: Numeric): number {
    const key = keyOfNumeric(numeric);
    let id = this.expressionIds.get(key);
    if (id !== undefined) return id;
    if (numeric.kind === 'linear') for (const it of numeric.terms.keys()) this.variables.idOf(it);
    else for (const side of [numeric.left, numeric.right]) this.expression(side);
    this.expressionIds.set(key, (id = this.expressions.push(numeric) - 1));
    return id;
  }
}
