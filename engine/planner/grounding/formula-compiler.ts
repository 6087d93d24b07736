import { termsIn } from '../../pddl/terms.ts';
import type { Call, Comparator, Condition, Expression } from '../../pddl/syntax.ts';
import { ALL, ANY, Formulas, truth, type Formula } from '../task/formulas.ts';
import { combine, constant, negated, variable, type Numeric } from '../task/numeric.ts';
import { Tuples } from '../task/tuples.ts';
import type { Effort } from './effort.ts';
import { Pattern, type Scope, type Variable, type Vocabulary } from './vocabulary.ts';

/** Grounds something under the present binding. */
export type Compiled<Ground> = () => Ground;

/** Takes over the atoms of derived predicates, and returns undefined for any other. */
export type Deriver = (atom: Call, scope: Scope, wanted: boolean) => Compiled<Formula> | undefined;

/** Compiles lifted formulas into functions that ground them, folding whatever never changes. */
export class FormulaCompiler {
  constructor(
    readonly vocabulary: Vocabulary,
    readonly formulas: Formulas,
    private readonly effort: Effort,
    private readonly derived: Deriver,
  ) {}

  condition(condition: Condition, scope: Scope, wanted = true): Compiled<Formula> {
    switch (condition.kind) {
      case 'atom':
        return this.derived(condition, scope, wanted) ?? this.atom(condition, scope, wanted);
      case 'same': {
        const { binding } = this.vocabulary;
        const left = this.vocabulary.slotOf(condition.left, scope);
        const right = this.vocabulary.slotOf(condition.right, scope);
        return () => truth((binding[left] === binding[right]) === wanted);
      }
      case 'compare': {
        const difference = this.expression({ ...condition, kind: '-' }, scope);
        return this.remembered(termsIn(condition), scope, () =>
          this.comparison(condition.comparator, difference(), wanted),
        );
      }
      case 'not':
        return this.condition(condition.body, scope, !wanted);
      case 'and':
      case 'or':
        return this.joined(
          (condition.kind === 'and') === wanted ? ALL : ANY,
          condition.parts.map((part) => this.condition(part, scope, wanted)),
        );
      case 'forall':
      case 'exists': {
        const [inner, variables] = this.vocabulary.extend(scope, condition.variables);
        const kind = (condition.kind === 'forall') === wanted ? ALL : ANY;
        const whole = variables.reduceRight(
          (body, it) => this.quantified(kind, it, body),
          this.condition(condition.body, inner, wanted),
        );
        return this.remembered(termsIn(condition), scope, whole);
      }
    }
  }

  expression(expression: Expression, scope: Scope): Compiled<Numeric> {
    const { vocabulary } = this;
    if (expression.kind === 'number') {
      const value = constant(expression.value);
      return () => value;
    }
    if (expression.kind === 'fluent') {
      const pattern = vocabulary.patternOf(expression, scope);
      if (vocabulary.changingFunctions.has(expression.name))
        return () => variable(vocabulary.variableOf(pattern));
      return () =>
        constant(
          vocabulary.initialValues[vocabulary.fluents.find(pattern.symbol, pattern.args())] ?? NaN,
        );
    }
    const left = this.expression(expression.left, scope);
    const right = this.expression(expression.right, scope);
    return () => combine(expression.kind, left(), right());
  }

  /** What reads only some of the variables in scope comes out the same many times. */
  remembered<Ground>(
    terms: ReadonlySet<string>,
    scope: Scope,
    ground: Compiled<Ground>,
  ): Compiled<Ground> {
    const slots = [...terms].flatMap((term) => scope.get(term)?.slot ?? []);
    if (slots.length === scope.size) return ground;
    const key = new Pattern(0, slots, this.vocabulary.binding);
    const [keys, results] = [new Tuples(), [] as Ground[]];
    return () => (results[keys.idOf(0, key.args())] ??= ground());
  }

  private atom(atom: Call, scope: Scope, wanted: boolean): Compiled<Formula> {
    const { vocabulary, formulas } = this;
    const pattern = vocabulary.patternOf(atom, scope);
    if (vocabulary.changingPredicates.has(atom.name))
      return () => formulas.fact(vocabulary.factOf(pattern), wanted);
    return () => truth(vocabulary.facts.find(pattern.symbol, pattern.args()) >= 0 === wanted);
  }

  /** Stops at the first part that decides it. */
  private joined(kind: number, parts: readonly Compiled<Formula>[]): Compiled<Formula> {
    const decisive = truth(kind === ANY);
    const grounded = parts.map(() => decisive);
    return () => {
      for (let i = 0; i < parts.length; i++) {
        if ((grounded[i] = (parts[i] as Compiled<Formula>)()) === decisive) return decisive;
      }
      return this.formulas.join(kind, grounded);
    };
  }

  private quantified(
    kind: number,
    { slot, objects }: Variable,
    body: Compiled<Formula>,
  ): Compiled<Formula> {
    const [decisive, neutral] = [truth(kind === ANY), truth(kind === ALL)];
    return () => {
      const parts: Formula[] = [];
      for (const object of objects) {
        this.effort.tick();
        this.vocabulary.binding[slot] = object;
        const part = body();
        if (part === decisive) return decisive;
        if (part !== neutral) parts.push(part);
      }
      return this.formulas.join(kind, parts);
    };
  }

  private comparison(comparator: Comparator, difference: Numeric, wanted: boolean): Formula {
    const { formulas } = this;
    if (comparator === '=') {
      const sides = [difference, negated(difference)].map((it) => formulas.sign(it, !wanted));
      return formulas.join(wanted ? ALL : ANY, sides);
    }
    const isGreater = comparator.startsWith('>') === wanted;
    const isStrict = !comparator.endsWith('=') === wanted;
    return formulas.sign(isGreater ? difference : negated(difference), isStrict);
  }
}
