import { errorAt, InputError, quote } from '../base/errors.ts';
import { suggest } from '../base/suggest.ts';
import {
  expectList,
  expectWord,
  headOf,
  isList,
  operands,
  readForms,
  type Form,
  type List,
} from './s-expression.ts';

const UNSUPPORTED = new Map([
  [':durative-action', 'durative actions'],
  [':axiom', 'axioms in the form of PDDL 1.2 (use :derived)'],
  [':process', 'processes in the form of PDDL+'],
  [':event', 'events'],
  [':constraints', 'constraints'],
]);

/** A `(define (KIND name) (:section ...) ...)` form, split into its sections. */
export class Definition {
  readonly name: string;
  readonly form: List;
  private readonly sections = new Map<string, List[]>();

  constructor(text: string, kind: 'domain' | 'problem', keywords: readonly string[]) {
    this.form = onlyDefine(readForms(text), kind);
    const [, title = this.form, ...sections] = this.form.items;
    const heading = expectList(title, `(${kind} NAME)`);
    const found = headOf(heading, `"${kind}"`).word;
    if (found !== kind && found !== `:${kind}`)
      throw errorAt(heading, `expected a ${kind} here, found ${quote(found)}`);
    this.name = expectWord(operands(heading, 1)[0], 'a name').word;

    for (const keyword of keywords) this.sections.set(keyword, []);
    for (const form of sections) {
      const section = expectList(form, 'a section');
      const { word } = headOf(section, 'a keyword');
      const [same, feature] = [this.sections.get(word), UNSUPPORTED.get(word)];
      if (!same && feature) throw errorAt(section, `${feature} are not supported`);
      if (!same)
        throw errorAt(section, `unknown section ${quote(word)}.${suggest(word, keywords)}`);
      same.push(section);
    }
  }

  all(keyword: string): List[] {
    return this.sections.get(keyword) ?? [];
  }

  /** The section, if there is one. A second is an error, since it would be ignored. */
  only(keyword: string): List | undefined {
    const [first, second] = this.all(keyword);
    if (second) throw errorAt(second, `${keyword} is given twice`);
    return first;
  }

  /** The contents of each section with this keyword. */
  bodies(keyword: string): Form[][] {
    return this.all(keyword).map((section) => section.items.slice(1));
  }
}

/** An action or an event: its name, and the form after each of its keywords. */
export function partsOfRule(
  section: List,
  kind: string,
  keywords: readonly string[],
): { name: string; parts: ReadonlyMap<string, Form> } {
  const [, title, ...rest] = section.items;
  if (!title) throw errorAt(section, `this ${kind} has no name`);
  const parts = new Map<string, Form>();
  for (let i = 0; i < rest.length; i += 2) {
    const key = expectWord(rest[i] as Form, 'a keyword such as :effect');
    const value = rest[i + 1];
    if (key.word === ':vars') throw errorAt(key, 'local variables (:vars) are not supported');
    if (!keywords.includes(key.word)) {
      throw errorAt(key, `unknown keyword ${quote(key.word)}.${suggest(key.word, keywords)}`);
    }
    if (!value) throw errorAt(key, `nothing follows ${key.word}`);
    if (parts.has(key.word)) throw errorAt(key, `${key.word} is given twice`);
    parts.set(key.word, value);
  }
  return { name: expectWord(title, `the ${kind}'s name`).word, parts };
}

function onlyDefine(forms: Form[], kind: string): List {
  const opensWith = (form: Form | undefined, word: string): form is List =>
    form !== undefined &&
    isList(form) &&
    form.items.length > 0 &&
    headOf(form, 'a keyword').word === word;
  // Files from the first planning competitions start with a Lisp package line.
  const [form, extra, more] = forms.filter((candidate) => !opensWith(candidate, 'in-package'));
  if (!form) throw new InputError(`there is no (define (${kind} ...)) in this text`);
  if (!opensWith(form, 'define')) throw errorAt(form, `expected (define (${kind} ...) ...)`);
  // One file may hold a domain and then its problem.
  if (!more && opensWith(extra, 'define') && opensWith(extra.items[1], 'problem')) {
    if (!opensWith(form.items[1], 'problem')) return kind === 'domain' ? form : extra;
  }
  if (extra) throw errorAt(extra, `text after the end of the ${kind}; is there a ")" too many?`);
  return form;
}

/** Whether a text defines a problem, perhaps after its domain. */
export function holdsProblem(text: string): boolean {
  return /\(\s*define\s*\(\s*problem\s/i.test(text.replace(/;.*/g, ''));
}
