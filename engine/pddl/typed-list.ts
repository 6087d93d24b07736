import { errorAt, quote } from '../base/errors.ts';
import { suggest } from '../base/suggest.ts';
import { expectWord, headOf, isList, type Form, type Word } from './s-expression.ts';
import { ROOT_TYPE, type Typed } from './syntax.ts';

/** Reads `a b - t c - (either t u) d`. Types are checked against `known` where it is given. */
export function readTypedList(forms: readonly Form[], known?: ReadonlySet<string>): Typed[] {
  const result: Typed[] = [];
  let waiting: string[] = [];
  for (let i = 0; i < forms.length; i++) {
    const word = expectWord(forms[i] as Form, 'a name');
    if (!word.word.startsWith('-')) {
      waiting.push(word.word);
      continue;
    }
    // "-room" with no space is common in published files.
    const type = word.word === '-' ? forms[++i] : { ...word, word: word.word.slice(1) };
    if (!type) throw errorAt(word, 'expected a type after "-"');
    const types = typeWords(type).map((part) => checkedType(part, known));
    for (const name of waiting) result.push({ name, types });
    waiting = [];
  }
  return result.concat(waiting.map((name) => ({ name, types: [ROOT_TYPE] })));
}

/** A typed list in which every name is a distinct variable. */
export function readVariables(forms: readonly Form[], known?: ReadonlySet<string>): Typed[] {
  const variables = readTypedList(forms, known);
  const seen = new Set<string>();
  for (const { name } of variables) {
    if (!name.startsWith('?') || seen.has(name)) {
      const place = forms.findLast((form) => !isList(form) && form.word === name) as Form;
      const cause = seen.has(name) ? 'is declared twice' : 'must start with "?" to be a variable';
      throw errorAt(place, `${quote(name)} ${cause}`);
    }
    seen.add(name);
  }
  return variables;
}

function typeWords(form: Form): Word[] {
  if (!isList(form)) return [form];
  if (headOf(form, '"either"').word !== 'either' || form.items.length < 2) {
    throw errorAt(form, 'expected a type or (either type ...)');
  }
  return form.items.slice(1).map((item) => expectWord(item, 'a type'));
}

function checkedType(type: Word, known: ReadonlySet<string> | undefined): string {
  if (!known || known.has(type.word)) return type.word;
  throw errorAt(type, `unknown type ${quote(type.word)}.${suggest(type.word, known)}`);
}

/** Every type that a list of declarations mentions, as a child or as a parent. */
export function typeNames(declared: readonly Typed[]): Set<string> {
  return new Set([ROOT_TYPE, ...declared.flatMap(({ name, types }) => [name, ...types])]);
}
