import { errorAt, quote } from '../base/errors.ts';
import { suggest } from '../base/suggest.ts';
import {
  expectList,
  expectWord,
  headOf,
  isList,
  numberIn,
  operands,
  type Form,
  type List,
} from './s-expression.ts';
import {
  COMPARATORS,
  OPERATORS,
  UPDATES,
  type Call,
  type Comparator,
  type Condition,
  type Effect,
  type Expression,
  type Operator,
  type Signature,
  type Typed,
} from './syntax.ts';
import { readVariables } from './typed-list.ts';

/** How many arguments each name takes. */
export type Arities = ReadonlyMap<string, number>;

export type TypesByName = ReadonlyMap<string, readonly string[]>;

/** The names that a formula may use. */
export interface Scope {
  readonly types: ReadonlySet<string>;
  readonly predicates: Arities;
  readonly functions: Arities;
  /** The predicates that only axioms can make true. */
  readonly derived?: ReadonlySet<string>;
  /** Where absent, any word is an object and keeps its case: rulebook names are undeclared. */
  readonly objects?: TypesByName;
  /** Where given, effects call these instead of adding and deleting atoms. */
  readonly verbs?: Arities;
  /** Where given, the only functions that effects may change. */
  readonly changeable?: ReadonlySet<string>;
  /** Where given, it is shown each atom and fluent, with the types of its arguments. */
  readonly inspect?: (what: string, name: string, args: readonly Typed[], place: List) => void;
  /** Forms beyond PDDL's, by their first word. Each is read as a call that stands for it. */
  readonly extensions?: ReadonlyMap<string, Extension>;
}

export type Extension = (list: List, reader: FormulaReader, as: 'atom' | 'fluent') => Call;

const UNSUPPORTED: Readonly<Record<string, string>> = {
  preference: 'preferences',
  probabilistic: 'probabilistic effects',
  oneof: 'non-deterministic effects',
  'is-violated': 'preferences',
};
const MAX_OPERANDS = 2000;

export function aritiesOf(signatures: readonly Signature[]): Arities {
  return new Map(signatures.map(({ name, parameters }) => [name, parameters.length]));
}

function isOneOf<T extends string>(word: string, choices: readonly T[]): word is T {
  return (choices as readonly string[]).includes(word);
}

/** Reads conditions, numeric expressions and effects, checking every name against a scope. */
export class FormulaReader {
  constructor(
    private readonly scope: Scope,
    readonly variables: TypesByName = new Map(),
  ) {}

  withVariables(variables: readonly Typed[]): FormulaReader {
    const added = variables.map(({ name, types }) => [name, types] as const);
    return new FormulaReader(this.scope, new Map([...this.variables, ...added]));
  }

  condition(form: Form): Condition {
    const list = expectList(form, 'a condition');
    if (list.items.length === 0) return { kind: 'and', parts: [] };
    const { word } = headOf(list, 'a predicate');
    switch (word) {
      case 'and':
      case 'or':
        return { kind: word, parts: list.items.slice(1).map((part) => this.condition(part)) };
      case 'not':
        return { kind: 'not', body: this.condition(operands(list, 1)[0]) };
      case 'imply': {
        const [premise, conclusion] = operands(list, 2);
        const unless: Condition = { kind: 'not', body: this.condition(premise) };
        return { kind: 'or', parts: [unless, this.condition(conclusion)] };
      }
      case 'forall':
      case 'exists': {
        const [variables, body] = this.quantified(list);
        return { kind: word, variables, body: this.withVariables(variables).condition(body) };
      }
      default:
        if (isOneOf(word, COMPARATORS)) return this.comparison(word, list);
        return {
          kind: 'atom',
          ...(this.scope.extensions?.get(word)?.(list, this, 'atom') ??
            this.call(list, this.scope.predicates, 'predicate')),
        };
    }
  }

  expression(form: Form): Expression {
    const value = numberIn(form);
    if (value !== undefined) return { kind: 'number', value };
    if (isList(form)) {
      const { word } = headOf(form, 'a function');
      if (isOneOf(word, OPERATORS)) return this.arithmetic(word, form);
      const extension = this.scope.extensions?.get(word);
      if (extension) return { kind: 'fluent', ...extension(form, this, 'fluent') };
    }
    return { kind: 'fluent', ...this.fluent(form) };
  }

  effects(form: Form): Effect[] {
    const list = expectList(form, 'an effect');
    if (list.items.length === 0) return [];
    const { word } = headOf(list, 'an effect');
    if (word === 'and') return list.items.slice(1).flatMap((part) => this.effects(part));
    if (word === 'when') {
      const [condition, body] = operands(list, 2);
      return [{ kind: 'when', condition: this.condition(condition), effects: this.effects(body) }];
    }
    if (word === 'forall') {
      const [variables, body] = this.quantified(list);
      return [{ kind: 'forall', variables, effects: this.withVariables(variables).effects(body) }];
    }
    if (isOneOf(word, UPDATES)) {
      const [target, amount] = operands(list, 2);
      return [
        {
          kind: 'update',
          update: word,
          target: this.changeable(target),
          amount: this.expression(amount),
        },
      ];
    }
    if (this.scope.verbs) return [{ kind: 'add', ...this.call(list, this.scope.verbs, 'verb') }];
    if (word === 'not') return [{ kind: 'delete', ...this.basicAtom(operands(list, 1)[0]) }];
    return [{ kind: 'add', ...this.basicAtom(list) }];
  }

  /** An atom that is stated or changed outright. */
  basicAtom(form: Form): Call {
    const atom = this.call(expectList(form, 'a fact'), this.scope.predicates, 'predicate');
    if (this.scope.derived?.has(atom.name)) {
      throw errorAt(form, `${quote(atom.name)} is derived, so it cannot be set directly`);
    }
    return atom;
  }

  /** A function of no arguments may be written without parentheses. */
  fluent(form: Form): Call {
    const list = isList(form) ? form : { ...form, items: [form] };
    return this.call(list, this.scope.functions, 'function');
  }

  private changeable(form: Form): Call {
    const target = this.fluent(form);
    if (this.scope.changeable?.has(target.name) === false) {
      throw errorAt(form, `${quote(target.name)} can be read but not changed`);
    }
    return target;
  }

  quantified(list: List): [Typed[], Form] {
    const [variables, body] = operands(list, 2);
    return [readVariables(expectList(variables, 'variables').items, this.scope.types), body];
  }

  private comparison(comparator: Comparator, list: List): Condition {
    const [left, right] = operands(list, 2);
    // Beside a variable, a word is an object even where a function has the same name.
    const hasVariable = [left, right].some((it) => !isList(it) && it.word.startsWith('?'));
    const isObject = (form: Form): boolean =>
      this.isTerm(form) || (hasVariable && !isList(form) && numberIn(form) === undefined);
    if (comparator === '=' && isObject(left) && isObject(right)) {
      return { kind: 'same', left: this.term(left), right: this.term(right) };
    }
    return {
      kind: 'compare',
      comparator,
      left: this.expression(left),
      right: this.expression(right),
    };
  }

  private arithmetic(operator: Operator, list: List): Expression {
    if (list.items.length > MAX_OPERANDS) throw errorAt(list, `more than ${MAX_OPERANDS} operands`);
    const parts = list.items.slice(1).map((part) => this.expression(part));
    if (operator === '-' && parts.length === 1) parts.unshift({ kind: 'number', value: 0 });
    if (parts.length < 2) throw errorAt(list, `${quote(operator)} needs two arguments`);
    return parts.reduce((left, right) => ({ kind: operator, left, right }));
  }

  private call(list: List, arities: Arities, what: string): Call {
    const head = headOf(list, `a ${what}`);
    const arity = arities.get(head.word);
    if (arity === undefined) {
      if (Object.hasOwn(UNSUPPORTED, head.word)) {
        throw errorAt(head, `${UNSUPPORTED[head.word] ?? ''} are not supported`);
      }
      const hint = suggest(head.word, arities.keys());
      throw errorAt(head, `unknown ${what} ${quote(head.word)}.${hint}`);
    }
    const args = operands(list, arity).map((arg) => this.term(arg));
    this.scope.inspect?.(
      what,
      head.word,
      args.map((name) => ({
        name,
        types: this.variables.get(name) ?? this.scope.objects?.get(name) ?? [],
      })),
      list,
    );
    return { name: head.word, args };
  }

  private isTerm(form: Form): boolean {
    if (isList(form)) return false;
    if (this.scope.objects?.has(form.word)) return true;
    return numberIn(form) === undefined && !this.scope.functions.has(form.word);
  }

  private term(form: Form): string {
    const { word, asTyped } = expectWord(form, 'an object or a variable');
    const isVariable = word.startsWith('?');
    const known = isVariable ? this.variables : this.scope.objects;
    if (!known) return asTyped;
    if (known.has(word)) return word;
    const what = isVariable ? 'variable' : 'object';
    throw errorAt(form, `unknown ${what} ${quote(word)}.${suggest(word, known.keys())}`);
  }
}
