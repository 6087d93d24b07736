/** A model, read and ready to run. Whatever has an order has that of its keys, so that it does not depend on how a file was typed. */
import { sortedEntries } from '../base/json.ts';
import { strataOf } from '../pddl/strata.ts';
import { ROOT_TYPE, type Typed } from '../pddl/syntax.ts';
import { axiomsOf } from './check.ts';
import { parseEffects, parseTerm, parseTest, parseVariables } from './formula-reader.ts';
import {
  conjunctsOf,
  freeVariables,
  type Effect,
  type Formula,
  type Term,
  type Test,
} from './formulas.ts';
import type { Model, RuleText } from './model.ts';
import { Signatures } from './signatures.ts';

/** Conditions, and the variables for which values are sought. */
export interface Query {
  readonly parameters: readonly Typed[];
  /** The conditions' other variables. Their types are inferred, and only say where to look. */
  readonly locals: readonly Typed[];
  readonly precondition: readonly Test[];
}

export interface Rule extends Query, Pick<RuleText, 'interarrival' | 'chance'> {
  readonly name: string;
  readonly effects: readonly Effect[];
  /** Variables of the effects that nothing binds. They stand for `(self)`. */
  readonly strays: readonly string[];
  readonly duration?: Term;
}

type Texts = Readonly<Record<string, string>>;

const testsIn = (texts: Texts): Test[] =>
  sortedEntries(texts).flatMap(([, it]) => conjunctsOf(parseTest(it)));

export class Machine extends Signatures {
  readonly actions: ReadonlyMap<string, Rule>;
  readonly events: readonly Rule[];
  readonly processes: readonly Rule[];
  /** The earliest first. */
  readonly timed: readonly (Rule & { readonly at: number })[];
  /** The rules for derived predicates, in groups that rest only on themselves and those before. */
  readonly strata: readonly (readonly (Query & { readonly name: string })[])[];
  readonly derived: ReadonlySet<string>;
  readonly goal: Query;
  readonly rivals: readonly (readonly [agent: string, goal: Query])[];

  private constructor(model: Model) {
    super(model);
    const { domain, problem } = model;
    this.actions = new Map(
      sortedEntries(domain.actions).map(([name, it]) => [name, this.rule(name, it)]),
    );
    this.events = sortedEntries(domain.events).map(([name, it]) => this.rule(name, it));
    this.processes = sortedEntries(domain.processes).map(([name, it]) => this.forEach(name, it));
    this.timed = sortedEntries(problem.timed)
      .map(([name, it]) => ({ ...this.forEach(name, it.do), at: it.at }))
      .sort((a, b) => a.at - b.at);
    const axioms = axiomsOf(model);
    const heights = strataOf(axioms);
    this.derived = new Set(heights.keys());
    this.strata = [...new Set(heights.values())]
      .sort((a, b) => a - b)
      .map((height) =>
        axioms
          .filter(({ name }) => heights.get(name) === height)
          .map(({ name, parameters, body }) => ({
            name,
            ...this.query(conjunctsOf(body), parameters),
          })),
      );
    this.goal = this.query(testsIn(problem.goal));
    this.rivals = sortedEntries(problem.rivals).map(([agent, goal]) => [
      agent,
      this.query(testsIn(goal)),
    ]);
  }

  /** `model` must have passed `checkModel`. */
  static of(model: Model): Machine {
    if (!machines.has(model)) machines.set(model, new Machine(model));
    return machines.get(model) as Machine;
  }

  query(
    precondition: readonly Test[],
    parameters: readonly Typed[] = [],
    more: readonly Formula[] = [],
  ): Query {
    const free = freeVariables(precondition).filter(
      (it) => !parameters.some(({ name }) => name === it),
    );
    return {
      parameters,
      precondition,
      locals: this.inferred(free, [...precondition, ...more], parameters),
    };
  }

  private rule(name: string, text: RuleText): Rule {
    const { interarrival, chance, duration } = text;
    const effects = sortedEntries(text.effects).flatMap(([, it]) => parseEffects(it));
    const query = this.query(testsIn(text.precondition), parseVariables(text.parameters), effects);
    const bound = [...query.parameters, ...query.locals].map((it) => it.name);
    const strays = freeVariables(effects).filter((it) => !bound.includes(it));
    return {
      name,
      ...query,
      effects,
      strays,
      interarrival,
      chance,
      duration: duration === undefined ? duration : parseTerm(duration),
    };
  }

  /** An effect for every value of its variables. */
  private forEach(name: string, text: string): Rule {
    const inner = parseEffects(text);
    const variables = this.inferred(freeVariables(inner), inner);
    const effects =
      variables.length > 0 ? [{ kind: 'each', variables, effects: inner } as const] : inner;
    return { name, parameters: [], locals: [], precondition: [], effects, strays: [] };
  }

  private inferred(
    names: readonly string[],
    formulas: readonly Formula[],
    declared: readonly Typed[] = [],
  ): Typed[] {
    const types = names.length > 0 ? this.typesIn(formulas, declared) : undefined;
    return names.map((name) => ({ name, types: [types?.get(name) ?? ROOT_TYPE] }));
  }
}

const machines = new WeakMap<Model, Machine>();
