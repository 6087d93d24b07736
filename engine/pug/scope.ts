/** Reads the formulas of one rule, and checks each name in them. */
import { errorAt, quote } from '../base/errors.ts';
import { own } from '../base/json.ts';
import { clamp } from '../base/numbers.ts';
import { suggest } from '../base/suggest.ts';
import { counted } from '../base/text.ts';
import {
  expectList,
  expectWord,
  headOf,
  isList,
  numberIn,
  operands,
  type Form,
  type List,
} from '../pddl/s-expression.ts';
import type {
  Clause,
  Condition,
  Effect,
  Expression,
  Pattern,
  Phrase,
  Signature,
} from './syntax.ts';
import { COMPARISONS, FUNCTIONS } from './terms.ts';

/** By type or relation. */
export type Shapes = Map<
  string,
  { readonly arity: number; readonly attributes: readonly string[] }
>;

const MOST_OPERANDS = 100;

export class Scope {
  constructor(
    private readonly signature: Signature,
    private readonly shapes: Shapes,
    private readonly variables = new Map<string, 'object' | 'number'>(),
  ) {}

  /** What it binds is not seen outside. */
  inner(): Scope {
    return new Scope(this.signature, this.shapes, new Map(this.variables));
  }

  get objects(): string[] {
    return [...this.variables].flatMap(([name, sort]) => (sort === 'object' ? name : []));
  }

  clause(conditions: readonly Form[], lets: readonly Form[] = []): Clause {
    const isPattern = (form: Form): boolean =>
      !isConnective(headOf(expectList(form, 'a condition'), 'a name').word);
    const patterns = conditions.filter(isPattern).map((it) => this.pattern(it as List));
    const pairs: [string, Expression][] = [];
    for (let at = 0; at < lets.length; at += 2) {
      const [name, form] = [lets[at] as Form, lets[at + 1]];
      if (!form) throw errorAt(name, 'this variable is given no value');
      const value = this.expression(form);
      pairs.push([this.declareNumber(name), value]);
    }
    const rest = conditions.filter((it) => !isPattern(it)).map((it) => this.condition(it));
    return { conditions: [...patterns, ...rest], lets: pairs };
  }

  expression(form: Form): Expression {
    if (!isList(form)) {
      const constant = this.signature.constants.find((it) => it.toLowerCase() === form.word);
      const value = numberIn(form) ?? constant;
      if (value !== undefined) return value;
      if (form.word.startsWith('?')) return this.known(form, 'number');
      throw unknown(form, 'constant', this.signature.constants);
    }
    const head = headOf(form, 'a function');
    const builtin = own(FUNCTIONS, head.word);
    if (!builtin) throw unknown(head, 'function', Object.keys(FUNCTIONS));
    const given = form.items.length - 1;
    const count = builtin.isVariadic ? clamp(given, 2, MOST_OPERANDS) : builtin.arity;
    return { call: head.word, args: operands(form, count).map((it) => this.expression(it)) };
  }

  effect(form: Form): Effect {
    const list = expectList(form, 'an effect');
    const head = headOf(list, '"set" or "add"');
    if (!['set', 'add'].includes(head.word)) throw unknown(head, 'effect', ['set', 'add']);
    const [object, attribute, value] = operands(list, 3) as [Form, Form, Form];
    return {
      adds: head.word === 'add',
      object: this.known(object, 'object'),
      attribute: attributeIn(attribute, Object.values(this.signature.types).flat()),
      value: this.expression(value),
    };
  }

  phrase(words: readonly Form[]): Phrase {
    return words.map((form) => {
      const { word, asTyped } = expectWord(form, 'a word');
      return word.startsWith('?') ? this.known(form, 'object') : asTyped;
    });
  }

  declareNumber(form: Form): string {
    const name = variableIn(form);
    if (this.variables.has(name)) throw errorAt(form, `${quote(name)} has a value already`);
    this.variables.set(name, 'number');
    return name;
  }

  known(form: Form, sort: 'object' | 'number'): string {
    const name = variableIn(form);
    const found = this.variables.get(name);
    if (!found) throw unknown(form, 'variable', [...this.variables.keys()]);
    if (found !== sort)
      throw errorAt(
        form,
        `${quote(name)} is ${sort === 'number' ? 'an object' : 'a number'}, which does not fit here`,
      );
    return name;
  }

  private condition(form: Form): Condition {
    const list = expectList(form, 'a condition');
    const { word } = headOf(list, 'a name');
    if (!isConnective(word)) return this.pattern(list);
    if (word !== 'not' && word !== 'or') return { kind: 'test', test: this.expression(list) };
    const parts = word === 'not' ? operands(list, 1) : list.items.slice(1);
    return { kind: word, parts: parts.map((it) => this.inner().condition(it)) };
  }

  private pattern(list: List): Pattern {
    const head = headOf(list, 'a name');
    const shape = this.shapes.get(head.word);
    if (!shape) throw unknown(head, 'type or earlier relation', [...this.shapes.keys()]);
    const rest = list.items.slice(1);
    const first = rest.findIndex((it) => !isList(it) && it.word.startsWith('^'));
    const args = first < 0 ? rest : rest.slice(0, first);
    if (args.length !== shape.arity)
      throw errorAt(
        list,
        `${quote(head.word)} takes ${counted(shape.arity, 'object')}, not ${args.length}`,
      );
    for (const arg of args)
      if (!this.variables.has(variableIn(arg))) this.variables.set(variableIn(arg), 'object');
    const attributes: [string, string | number][] = [];
    for (let at = args.length; at < rest.length; at += 2) {
      const [name, value] = [rest[at] as Form, rest[at + 1]];
      if (!value) throw errorAt(name, 'this attribute needs a variable or a number after it');
      attributes.push([
        attributeIn(name, shape.attributes),
        numberIn(value) ?? this.declareNumber(value),
      ]);
    }
    return {
      kind: 'pattern',
      name: head.word,
      args: args.map((it) => this.known(it, 'object')),
      attributes,
    };
  }
}

function isConnective(word: string): boolean {
  return word === 'not' || word === 'or' || Object.hasOwn(COMPARISONS, word);
}

function variableIn(form: Form): string {
  const { word, asTyped } = expectWord(form, 'a variable');
  if (!word.startsWith('?'))
    throw errorAt(form, `expected a variable such as ?x, found ${quote(asTyped)}`);
  return word;
}

function attributeIn(form: Form, known: readonly string[]): string {
  const found = known.find((it) => `^${it}` === expectWord(form, 'an attribute').word);
  if (found === undefined)
    throw unknown(
      form,
      'attribute',
      known.map((it) => `^${it}`),
    );
  return found;
}

export function unknown(form: Form, what: string, known: readonly string[]): Error {
  const { asTyped } = expectWord(form, `a ${what}`);
  return errorAt(form, `there is no ${what} ${quote(asTyped)}.${suggest(asTyped, known)}`);
}
