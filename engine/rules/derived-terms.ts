/**
 * The forms that rules have beyond PDDL's: `was`, `how-many`, `lowest`, `highest` and some arithmetic. Each use is read as
 * a derived term, a call on its free variables, so that PDDL's syntax tree and evaluator serve unchanged.
 */
import { errorAt, quote } from '../base/errors.ts';
import type { Extension, FormulaReader } from '../pddl/formula-reader.ts';
import { headOf, isList, operands, type Form, type List } from '../pddl/s-expression.ts';
import type { Condition, Expression, Typed } from '../pddl/syntax.ts';

/** Each with its least and greatest number of operands. */
const FUNCTIONS = {
  mod: [2, 2, ([a = NaN, b = NaN]) => a - b * Math.floor(a / b)],
  min: [2, 100, (values) => Math.min(...values)],
  max: [2, 100, (values) => Math.max(...values)],
  abs: [1, 1, ([a = NaN]) => Math.abs(a)],
  round: [1, 1, ([a = NaN]) => Math.round(a)],
  floor: [1, 1, ([a = NaN]) => Math.floor(a)],
} satisfies Record<string, [number, number, (values: readonly number[]) => number]>;

export type FunctionName = keyof typeof FUNCTIONS;

type Body =
  | {
      readonly kind: 'function';
      readonly name: FunctionName;
      readonly operands: readonly Expression[];
    }
  | {
      readonly kind: 'how-many';
      readonly variables: readonly Typed[];
      readonly condition: Condition;
    }
  | {
      readonly kind: 'lowest' | 'highest';
      readonly variables: readonly Typed[];
      readonly condition: Condition;
      readonly expression: Expression;
    }
  | { readonly kind: 'was'; readonly condition: Condition }
  | { readonly kind: 'was-value'; readonly expression: Expression };

export type DerivedTerm = Body & { readonly parameters: readonly Typed[] };
/** By the name under which formulas call them. */
export type DerivedTerms = ReadonlyMap<string, DerivedTerm>;

export const DERIVED_WORDS: readonly string[] = [
  'was',
  'how-many',
  'lowest',
  'highest',
  ...Object.keys(FUNCTIONS),
];

export function applyFunction(name: FunctionName, values: readonly number[]): number {
  return FUNCTIONS[name][2](values);
}

export function readsThePast({ kind }: DerivedTerm): boolean {
  return kind === 'was' || kind === 'was-value';
}

/** Reads each of `DERIVED_WORDS`, and enters its meaning in `terms`. */
export function derivingInto(terms: Map<string, DerivedTerm>): Extension {
  return (list, reader, as) => {
    const words = new Set(wordsIn(list));
    const parameters = [...reader.variables].flatMap(([name, types]) =>
      words.has(name) ? { name, types } : [],
    );
    const name = JSON.stringify([textOf(list), parameters]);
    terms.set(name, { ...bodyOf(list, reader, as), parameters });
    return { name, args: parameters.map((it) => it.name) };
  };
}

function bodyOf(list: List, reader: FormulaReader, as: 'atom' | 'fluent'): Body {
  const { word } = headOf(list, 'a name');
  if (word === 'was') {
    const [body] = operands(list, 1);
    return as === 'atom'
      ? { kind: 'was', condition: reader.condition(body) }
      : { kind: 'was-value', expression: reader.expression(body) };
  }
  if (as === 'atom')
    throw errorAt(list, `${quote(word)} gives a number; compare it, as in (> ... 0)`);
  if (word === 'how-many') {
    const [variables, body] = reader.quantified(list);
    return { kind: word, variables, condition: reader.withVariables(variables).condition(body) };
  }
  if (word === 'lowest' || word === 'highest') {
    const hasCondition = list.items.length > 3;
    const amount = operands(list, hasCondition ? 3 : 2).at(-1) as Form;
    const [variables, test] = reader.quantified({ ...list, items: list.items.slice(0, 3) });
    const inner = reader.withVariables(variables);
    const condition: Condition = hasCondition ? inner.condition(test) : { kind: 'and', parts: [] };
    return { kind: word, variables, condition, expression: inner.expression(amount) };
  }
  const name = word as FunctionName;
  const [least, most] = FUNCTIONS[name];
  const count = Math.min(Math.max(list.items.length - 1, least), most);
  return {
    kind: 'function',
    name,
    operands: operands(list, count).map((it) => reader.expression(it)),
  };
}

function wordsIn(form: Form): string[] {
  return isList(form) ? form.items.flatMap(wordsIn) : [form.word];
}

function textOf(form: Form): string {
  return isList(form) ? `(${form.items.map(textOf).join(' ')})` : form.asTyped;
}
