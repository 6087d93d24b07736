import { clamp } from '../base/numbers.ts';
import { calculate, compare } from '../pddl/evaluate.ts';
import { TOTAL_TIME } from '../pddl/syntax.ts';
import { Facts, type Entry } from './facts.ts';
import {
  conjunctsOf,
  isVariable,
  type Arithmetic,
  type Effect,
  type Term,
  type Test,
  type Use,
  type Value,
} from './formulas.ts';
import { joinsOf } from './joins.ts';
import type { Machine, Query } from './machine.ts';

export type Binding = Readonly<Record<string, Value | undefined>>;

/** Picks an outcome by its index. An index past the end stands for none, where the chances add up to less than 1. */
export type Choose = (chances: readonly number[]) => number;

export interface Change {
  readonly name: string;
  readonly args: readonly Value[];
  /** `=` sets the entry, or removes it where there is none. */
  readonly operator: Arithmetic | '=';
  readonly entry: Entry | undefined;
}

/** Rows and objects that one piece of work may look at. */
export const MAX_LOOKS = 1_000_000;

export class TooMuchWork extends Error {}

type Quantified = Extract<Test | Effect, { variables: unknown }>;
const queries = new WeakMap<Quantified, Query>();

/** What formulas mean in a state. */
export class Situation {
  time = 0;
  /** Counts towards `MAX_LOOKS`. Whoever starts a piece of work resets it. */
  looks = 0;
  private derivation:
    { of: Facts; version: number; time: number; machine: Machine; atoms: Facts } | undefined;

  constructor(
    public machine: Machine,
    public facts: Facts,
  ) {}

  /** Undefined where a fluent has no value, or a sum has none. */
  value(term: Term, binding: Binding = {}): Value | undefined {
    if (typeof term !== 'object') return isVariable(term) ? binding[term] : term;
    if (term.kind === 'sum')
      return arithmetic(
        term.operator,
        this.value(term.left, binding),
        this.value(term.right, binding),
      );
    return term.name === TOTAL_TIME ? this.time : (this.entry(term, binding) as Value | undefined);
  }

  holds(test: Test, binding: Binding = {}): boolean {
    switch (test.kind) {
      case 'atom':
        return this.entry(test, binding) === true;
      case 'compare': {
        const { operator } = test;
        const [left, right] = [this.value(test.left, binding), this.value(test.right, binding)];
        if (left === undefined || right === undefined) return false;
        const areNumbers = typeof left === 'number' && typeof right === 'number';
        if (operator !== '=' && operator !== '!=')
          return areNumbers && compare(operator, left - right);
        return (areNumbers ? compare('=', left - right) : left === right) === (operator === '=');
      }
      case 'not':
        return !this.holds(test.body, binding);
      case 'and':
        return test.parts.every((it) => this.holds(it, binding));
      case 'or':
        return test.parts.some((it) => this.holds(it, binding));
      default:
        return this.over(test, binding, 1).length > 0 === (test.kind === 'exists');
    }
  }

  /** The ways to give its variables values, beyond those `given`, in the order of those values. With a limit, which ones come is arbitrary. */
  matches(query: Query, given: Binding = {}, most = Infinity): Binding[] {
    const unbound = [...query.parameters, ...query.locals].filter(
      ({ name }) => given[name] === undefined,
    );
    const joins = joinsOf(query, unbound);
    const binding: Record<string, Value | undefined> = { ...given };
    const found: Binding[] = [];
    const isTyped = (): boolean =>
      query.parameters.every(({ name, types }) => this.machine.isA(binding[name] ?? '', types));
    const extend = (depth: number): void => {
      if (found.length >= most) return;
      if (++this.looks > MAX_LOOKS) throw new TooMuchWork();
      const join = joins[depth];
      if (!join) {
        if (isTyped()) found.push({ ...binding });
      } else if ('test' in join) {
        if (this.holds(join.test, binding)) extend(depth + 1);
      } else if ('equals' in join) {
        binding[join.variable] = this.value(join.equals, binding);
        extend(depth + 1);
      } else if ('each' in join) {
        for (const value of this.machine.valuesOf(join.each.types)) {
          binding[join.each.name] = value;
          extend(depth + 1);
        }
      } else {
        for (const { args } of this.tableFor(join.scan.name).rows(join.scan.name)) {
          for (const [place, variable] of join.open.entries())
            if (variable) binding[variable] = args[place];
          extend(depth + 1);
        }
      }
    };
    extend(0);
    if (found.length < 2) return found;
    const keyed = found.map((it) => [unbound.map(({ name }) => it[name]).join(' '), it] as const);
    return keyed.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, it]) => it);
  }

  /** All conditions and amounts are read before anything changes. An effect on or by something undefined is left out. */
  changesOf(effects: readonly Effect[], binding: Binding, choose: Choose): Change[] {
    return effects.flatMap((effect): Change[] => {
      switch (effect.kind) {
        case 'when':
          return this.holds(effect.condition, binding)
            ? this.changesOf(effect.effects, binding, choose)
            : [];
        case 'each':
          return this.over(effect, binding).flatMap((it) =>
            this.changesOf(effect.effects, it, choose),
          );
        case 'chance': {
          const { branches } = effect;
          return this.changesOf(
            branches[choose(branches.map((it) => it.chance))]?.effects ?? [],
            binding,
            choose,
          );
        }
        case 'update': {
          const [args, entry] = [
            this.argsOf(effect.left, binding),
            this.value(effect.right, binding),
          ];
          return args && entry !== undefined
            ? [{ name: effect.left.name, args, operator: effect.operator, entry }]
            : [];
        }
        default: {
          const args = this.argsOf(effect, binding);
          return args
            ? [
                {
                  name: effect.name,
                  args,
                  operator: '=',
                  entry: effect.kind === 'add' || undefined,
                },
              ]
            : [];
        }
      }
    });
  }

  /** Adding beats deleting, and a fluent takes no value of the wrong sort. */
  make(changes: readonly Change[]): void {
    const { facts, machine } = this;
    for (const { name, args, entry } of changes)
      if (entry === undefined) facts.set(name, args, entry);
    for (const { name, args, operator, entry } of changes) {
      if (entry === undefined) continue;
      const value = operator === '=' ? entry : arithmetic(operator, facts.get(name, args), entry);
      const { bounds, type } = machine.model.domain.fluents[name] ?? {};
      if (value === true || (typeof value === 'string' && type !== undefined))
        facts.set(name, args, value);
      if (typeof value !== 'number' || type !== undefined) continue;
      const scale = Number(`1e${bounds?.digits}`);
      facts.set(
        name,
        args,
        (bounds ? Math.round(clamp(value, bounds.min, bounds.max) * scale) / scale : value) + 0,
      );
    }
  }

  private argsOf({ args }: Use, binding: Binding): Value[] | undefined {
    const values = args.map((it) => this.value(it, binding));
    return values.includes(undefined) ? undefined : (values as Value[]);
  }

  private entry(use: Use, binding: Binding): Entry | undefined {
    const args = this.argsOf(use, binding);
    return args && this.tableFor(use.name).get(use.name, args);
  }

  /** For `exists` its witnesses, for `forall` its counterexamples, and for an effect every case. */
  private over(formula: Quantified, binding: Binding, most?: number): Binding[] {
    const { variables: parameters } = formula;
    if (!queries.has(formula)) {
      const body = 'body' in formula ? formula.body : undefined;
      const precondition: Test[] = !body
        ? []
        : formula.kind === 'exists'
          ? conjunctsOf(body)
          : [{ kind: 'not', body }];
      queries.set(formula, { parameters, locals: [], precondition });
    }
    const shadowed = Object.fromEntries(parameters.map(({ name }) => [name, undefined]));
    return this.matches(queries.get(formula) as Query, { ...binding, ...shadowed }, most);
  }

  private tableFor(name: string): Facts {
    const { facts, machine, time, derivation: old } = this;
    if (!machine.derived.has(name)) return facts;
    if (
      old?.of === facts &&
      old.version === facts.version &&
      old.time === time &&
      old.machine === machine
    )
      return old.atoms;
    const atoms = new Facts();
    this.derivation = { of: facts, version: facts.version, time, machine, atoms };
    try {
      for (const axioms of machine.strata)
        for (let version = -1; version < atoms.version;) {
          ({ version } = atoms);
          for (const axiom of axioms)
            for (const it of this.matches(axiom))
              atoms.set(
                axiom.name,
                axiom.parameters.map(({ name }) => it[name] ?? ''),
                true,
              );
        }
    } catch (error) {
      this.derivation = undefined;
      throw error;
    }
    return atoms;
  }
}

function arithmetic(
  operator: Arithmetic,
  left: Entry | undefined,
  right: Entry | undefined,
): number | undefined {
  if (typeof left !== 'number' || typeof right !== 'number') return undefined;
  const result =
    operator === '%' ? left - right * Math.floor(left / right) : calculate(operator, left, right);
  return Number.isFinite(result) ? result : undefined;
}
