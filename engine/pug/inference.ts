/**
 * Derives beliefs. Rules are matched against the objects once, which leaves for each belief a test on
 * the state, so that a simulated step works out only the beliefs that something asks for.
 */
import { InputError } from '../base/errors.ts';
import { own } from '../base/json.ts';
import { wholeNumber } from '../base/text.ts';
import {
  MAX_COMMAND_ARGS,
  type Clause,
  type Condition,
  type Expression,
  type Knowledge,
  type Pattern,
  type Percept,
  type Phrase,
} from './syntax.ts';
import { anyOf, applied, both, getterOf, kept, negated, type State, type Term } from './terms.ts';

const MAX_MATCHES = 300_000;
/** The slots after the stamp hold the arguments of the command under way. */
export const FIRST_ARGUMENT = 1;

/** A variable stands for an object's id, or for a number. */
export type Bindings = ReadonlyMap<string, string | Term>;

export interface Match {
  readonly bindings: Bindings;
  /** Whether it holds in a state. */
  readonly test: Term;
}

interface Instance {
  readonly test: Term;
  readonly attributes: ReadonlyMap<string, Term>;
}

export interface Belief {
  readonly name: string;
  readonly args: readonly string[];
  readonly attributes: Readonly<Record<string, number>>;
}

const NOTHING_BOUND: Match = { bindings: new Map(), test: 1 };

export class Inference {
  /** The attributes that some rule can change, in the order of their slots. All others are folded into the tests. */
  readonly variables: readonly {
    readonly id: string;
    readonly attribute: string;
    readonly slot: number;
  }[];
  private readonly slots = new Map<string, number>();
  private readonly instances = new Map<string, Instance | undefined>();
  private readonly objects: ReadonlyMap<string, Percept['objects'][number]>;
  private attempts = 0;

  constructor(
    private readonly knowledge: Knowledge,
    readonly percept: Percept,
  ) {
    const changeable = changeableIn(knowledge);
    this.objects = new Map(percept.objects.map((it) => [it.id, it]));
    this.variables = percept.objects.flatMap(({ id, attributes }) =>
      Object.keys(attributes)
        .filter((it) => changeable.has(it))
        .map((attribute) => {
          const slot = FIRST_ARGUMENT + MAX_COMMAND_ARGS + this.slots.size;
          this.slots.set(`${id} ${attribute}`, slot);
          return { id, attribute, slot };
        }),
    );
  }

  /** The first slot that it does not use. */
  get size(): number {
    return FIRST_ARGUMENT + MAX_COMMAND_ARGS + this.slots.size;
  }

  slotOf(id: string, attribute: string): number | undefined {
    return this.slots.get(`${id} ${attribute}`);
  }

  /** Whether a percept differs from its own only in what has a slot. */
  fits({ objects, constants }: Percept): boolean {
    const { percept } = this;
    return (
      objects.length === percept.objects.length &&
      Object.keys(constants).every((it) => constants[it] === percept.constants[it]) &&
      objects.every(({ id, types, attributes }, index) => {
        const old = percept.objects[index];
        return (
          old?.id === id &&
          old.types.join() === types.join() &&
          Object.keys(attributes).every(
            (it) => attributes[it] === old.attributes[it] || this.slotOf(id, it) !== undefined,
          )
        );
      })
    );
  }

  /** Every relation that holds. */
  beliefs(state: State): Belief[] {
    return [...this.knowledge.relations].flatMap(([name, { parameters }]) =>
      this.extend({ kind: 'pattern', name, args: parameters, attributes: [] }, NOTHING_BOUND)
        .filter(({ test }) => getterOf(test)(state))
        .map(({ bindings }) => {
          const args = parameters.map((it) => bindings.get(it) as string);
          const terms = [...(this.instanceOf(name, args)?.attributes ?? [])];
          return {
            name,
            args,
            attributes: Object.fromEntries(terms.map(([key, it]) => [key, getterOf(it)(state)])),
          };
        }),
    );
  }

  /** The ways in which a clause could hold, on top of an earlier match. */
  matches({ conditions, lets }: Clause, from = NOTHING_BOUND): Match[] {
    let found = [from];
    for (const it of conditions)
      if (it.kind === 'pattern') found = found.flatMap((match) => this.extend(it, match));
    return found.flatMap((match) => {
      const bindings = new Map(match.bindings);
      for (const [name, value] of lets) bindings.set(name, kept(this.termOf(value, bindings)));
      let { test } = match;
      for (const it of conditions)
        if (it.kind !== 'pattern' && test !== 0) test = both(test, this.testOf(it, bindings));
      return test === 0 ? [] : { bindings, test };
    });
  }

  termOf(expression: Expression, bindings: Bindings): Term {
    this.spend();
    if (typeof expression === 'number') return expression;
    if (typeof expression === 'string')
      return (
        (bindings.get(expression) as Term | undefined) ??
        own(this.percept.constants, expression) ??
        0
      );
    return applied(
      expression.call,
      expression.args.map((it) => this.termOf(it, bindings)),
    );
  }

  private testOf(condition: Condition, bindings: Bindings): Term {
    if (condition.kind === 'test') return this.termOf(condition.test, bindings);
    if (condition.kind === 'pattern')
      return anyOf(this.extend(condition, { bindings, test: 1 }).map(({ test }) => test));
    const any = anyOf(condition.parts.map((it) => this.testOf(it, bindings)));
    return condition.kind === 'not' ? negated(any) : any;
  }

  private extend(pattern: Pattern, match: Match): Match[] {
    this.spend();
    const free = pattern.args.find((it) => !match.bindings.has(it));
    if (free !== undefined) {
      const isType = !this.knowledge.relations.has(pattern.name);
      return this.percept.objects.flatMap(({ id, types }) =>
        isType && !types.includes(pattern.name)
          ? []
          : this.extend(pattern, { ...match, bindings: new Map(match.bindings).set(free, id) }),
      );
    }
    const instance = this.instanceOf(
      pattern.name,
      pattern.args.map((it) => match.bindings.get(it) as string),
    );
    if (!instance) return [];
    const bindings = new Map(match.bindings);
    let test = both(match.test, instance.test);
    for (const [attribute, value] of pattern.attributes) {
      const term = instance.attributes.get(attribute) ?? 0;
      if (typeof value === 'string') bindings.set(value, term);
      else test = both(test, applied('=', [term, value]));
    }
    return test === 0 ? [] : [{ bindings, test }];
  }

  /** Undefined where it can never hold. */
  private instanceOf(name: string, args: readonly string[]): Instance | undefined {
    const key = `${name} ${args.join(' ')}`;
    if (!this.instances.has(key)) this.instances.set(key, this.derive(name, args));
    return this.instances.get(key);
  }

  private derive(name: string, args: readonly string[]): Instance | undefined {
    const relation = this.knowledge.relations.get(name);
    if (!relation) {
      const object = this.objects.get(args[0] ?? '');
      if (!object?.types.includes(name)) return undefined;
      const attributes = Object.entries(object.attributes).map(
        ([attribute, value]): [string, Term] => {
          const slot = this.slotOf(object.id, attribute);
          return [attribute, slot === undefined ? value : (s) => s[slot] as number];
        },
      );
      return { test: 1, attributes: new Map(attributes) };
    }
    const { parameters, clause, isSpecial } = relation;
    const [match] = this.matches(clause, {
      bindings: new Map(parameters.map((it, index) => [it, args[index] ?? ''])),
      test: 1,
    });
    if (!match) return undefined;
    const parent = isSpecial ? (clause.conditions[0] as Pattern) : undefined;
    const inherited =
      parent &&
      this.instanceOf(
        parent.name,
        parent.args.map((it) => match.bindings.get(it) as string),
      );
    const attributes = new Map(inherited?.attributes);
    for (const [variable] of clause.lets)
      attributes.set(variable.slice(1), match.bindings.get(variable) as Term);
    return { test: kept(match.test), attributes };
  }

  private spend(): void {
    if (++this.attempts > MAX_MATCHES)
      throw new InputError(
        `matching this knowledge to the map takes more than ${wholeNumber(MAX_MATCHES)} steps`,
      );
  }
}

function changeableIn({ actions, processes, goals }: Knowledge): Set<string> {
  const effects = [
    ...[...actions.values(), ...processes].flatMap((it) => it.effects),
    ...goals.flatMap(({ excuse }) => excuse?.otherwise ?? []),
  ];
  return new Set(effects.map(({ attribute }) => attribute));
}

export function inWords(phrase: Phrase, bindings: Bindings): string {
  return phrase.map((word) => (bindings.get(word) as string | undefined) ?? word).join(' ');
}

/** The objects of a match, in the order in which they were bound. */
export function objectsIn({ bindings }: Match): string[] {
  return [...bindings.values()].filter((it) => typeof it === 'string');
}
