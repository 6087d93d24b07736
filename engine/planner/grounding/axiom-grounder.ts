import type { Work } from '../../base/pace.ts';
import { strataOf } from '../../pddl/strata.ts';
import type { Axiom } from '../../pddl/syntax.ts';
import { ALL, ALWAYS, ANY, type Formula, type Formulas } from '../task/formulas.ts';
import type { GroundAxiom } from '../task/ground-task.ts';
import { emptyEffect } from './effect-compiler.ts';
import type { Effort } from './effort.ts';
import { FormulaCompiler, type Compiled, type Deriver } from './formula-compiler.ts';
import type { Variable, Vocabulary } from './vocabulary.ts';

interface CompiledAxiom {
  readonly parameters: readonly Variable[];
  readonly body: Compiled<Formula>;
}

/** Grounds only the derived facts that some condition asks for. */
export class AxiomGrounder {
  private readonly strata: ReadonlyMap<string, number>;
  /** A fact to define, or its bitwise complement to deny. Sets visit what is added during a walk. */
  private readonly asked = new Set<number>();
  private readonly compiled = new Map<string, CompiledAxiom[]>();

  constructor(
    private readonly axioms: readonly Axiom[],
    private readonly vocabulary: Vocabulary,
    private readonly formulas: Formulas,
    private readonly effort: Effort,
  ) {
    this.strata = strataOf(axioms);
  }

  isDerived(predicate: string): boolean {
    return this.strata.has(predicate);
  }

  readonly deriver: Deriver = (atom, scope, wanted) => {
    if (!this.isDerived(atom.name)) return undefined;
    const pattern = this.vocabulary.patternOf(atom, scope);
    return () => {
      const fact = this.vocabulary.factOf(pattern);
      this.asked.add(fact);
      if (!wanted) this.asked.add(~fact);
      return this.formulas.fact(fact, wanted);
    };
  };

  *ground(): Work<GroundAxiom[]> {
    const grounded: GroundAxiom[] = [];
    for (const asked of this.asked) {
      grounded.push(asked < 0 ? this.axiomOf(~asked, true) : this.axiomOf(asked, false));
      this.effort.tick();
      if (this.effort.isPauseDue()) yield;
    }
    return grounded;
  }

  private axiomOf(fact: number, isDenial: boolean): GroundAxiom {
    const { facts, binding } = this.vocabulary;
    const name = this.vocabulary.nameOf(facts.tags[fact] as number);
    const args = facts.rows[fact] as readonly number[];
    const bodies = this.axiomsOf(name, isDenial)
      .filter(({ parameters }) => parameters.every((it, i) => it.ranks.has(args[i] as number)))
      .map(({ parameters, body }) => {
        for (const [i, { slot }] of parameters.entries()) binding[slot] = args[i] as number;
        return body();
      });
    const effect = emptyEffect(ALWAYS);
    effect[isDenial ? 'deletes' : 'adds'].push(fact);
    const precondition = this.formulas.join(isDenial ? ALL : ANY, bodies);
    const stratum = this.strata.get(name) as number;
    return { precondition, effects: [effect], fact, stratum, isDenial };
  }

  private axiomsOf(name: string, isDenial: boolean): CompiledAxiom[] {
    const key = `${name} ${isDenial}`;
    let compiled = this.compiled.get(key);
    if (compiled) return compiled;
    // Facts that only support each other are false, though neither can be denied first. So a
    // denial takes that of its own recursion for granted.
    const deriver: Deriver = (atom, scope, wanted) =>
      isDenial && this.strata.get(atom.name) === this.strata.get(name)
        ? () => ALWAYS
        : this.deriver(atom, scope, wanted);
    const compiler = new FormulaCompiler(this.vocabulary, this.formulas, this.effort, deriver);
    compiled = this.axioms
      .filter((axiom) => axiom.name === name)
      .map((axiom) => {
        const [scope, parameters] = this.vocabulary.extend(new Map(), axiom.parameters);
        return { parameters, body: compiler.condition(axiom.body, scope, !isDenial) };
      });
    this.compiled.set(key, compiled);
    return compiled;
  }
}
