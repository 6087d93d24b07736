import { errorAt, quote, type Position } from '../base/errors.ts';
import { normaliseText, wholeNumber } from '../base/text.ts';
import { imbalanceIn } from './parentheses.ts';
import { tokensOf } from './tokens.ts';

const MAX_NESTING = 500;
/** Words and lists in one text. Each takes some 100 bytes, so the limit on a file's size is not enough. */
const MAX_FORMS = 2_000_000;

/** What a word processor or a PDF makes of a hyphen. */
const DASHES = /[\u2010-\u2014\u2212]/g;

export interface Word extends Position {
  /** In lower case, since PDDL ignores case. */
  readonly word: string;
  readonly asTyped: string;
}

export interface List extends Position {
  readonly items: Form[];
}

export type Form = Word | List;

export function isList(form: Form): form is List {
  return 'items' in form;
}

/** Splits a text into nested lists of words that remember where they stood. */
export function readForms(source: string): Form[] {
  const text = normaliseText(source);
  const top: List = { line: 1, column: 1, items: [] };
  const open: List[] = [];
  let current = top;
  let count = 0;
  const add = (form: Form): void => {
    if (++count > MAX_FORMS)
      throw errorAt(
        form,
        `there are more than ${wholeNumber(MAX_FORMS)} words and lists, the limit`,
      );
    current.items.push(form);
  };
  for (const { text: token, line, column } of tokensOf(text)) {
    if (token === '(') {
      const list: List = { line, column, items: [] };
      if (open.push(current) > MAX_NESTING) {
        throw errorAt(list, `nested more than ${MAX_NESTING} deep`);
      }
      add(list);
      current = list;
    } else if (token === ')') {
      const parent = open.pop();
      if (!parent) throw imbalanceIn(text, false);
      current = parent;
    } else add({ line, column, word: token.toLowerCase().replace(DASHES, '-'), asTyped: token });
  }
  if (current !== top) throw imbalanceIn(text, true);
  return top.items;
}

/** An empty text reads as `()`. */
export function onlyForm(text = ''): Form {
  const [form = { line: 1, column: 1, items: [] }, extra] = readForms(text);
  if (extra) throw errorAt(extra, 'expected one formula; join several with (and ...)');
  return form;
}

export function expectList(form: Form, what: string): List {
  if (isList(form)) return form;
  throw errorAt(form, `expected ${what} in parentheses, found ${quote(form.asTyped)}`);
}

export function expectWord(form: Form, what: string): Word {
  if (!isList(form)) return form;
  throw errorAt(form, `expected ${what}, found "("`);
}

/** The word that opens a list. */
export function headOf(list: List, what: string): Word {
  const [head] = list.items;
  if (!head) throw errorAt(list, `expected ${what}, found "()"`);
  return expectWord(head, what);
}

/** The forms after a list's head, which must number exactly `count`. */
export function operands(list: List, count: 1): [Form];
export function operands(list: List, count: 2): [Form, Form];
export function operands(list: List, count: number): Form[];
export function operands(list: List, count: number): Form[] {
  const rest = list.items.slice(1);
  if (rest.length === count) return rest;
  const { word } = headOf(list, 'a name');
  const noun = count === 1 ? 'argument' : 'arguments';
  throw errorAt(list, `${quote(word)} takes ${count} ${noun}, not ${rest.length}`);
}

/** The value of a word that is a number. A decimal comma is refused rather than misread. */
export function numberIn(form: Form): number | undefined {
  if (isList(form)) return undefined;
  if (/^[-+]?\d+,\d+$/.test(form.word)) {
    throw errorAt(form, `${quote(form.word)} has a comma; write numbers with a decimal point only`);
  }
  if (!/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/.test(form.word)) return undefined;
  const value = Number(form.word);
  if (!Number.isFinite(value)) throw errorAt(form, `${quote(form.word)} is too large`);
  return value;
}
