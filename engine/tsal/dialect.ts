/**
 * Rewrites the freer forms of TSAL's grammar as the plain ones that the formula reader knows:
 * labelled outcomes, operators without parentheses, parentheses round nothing, types inside
 * formulas, and variables without a "?".
 */
import { errorAt } from '../base/errors.ts';
import { isList, type Form, type List, type Word } from '../pddl/s-expression.ts';
import { KEYWORDS } from './formula-reader.ts';
import { ARITHMETIC, COMPARISONS } from './formulas.ts';
import { isTypeFirst, type Glossary } from './glossary.ts';

const OPERATORS: readonly string[] = [...ARITHMETIC, ...COMPARISONS];
/** They nest without parentheses, so the limit on those does not hold them. */
const MAX_BARE_OPERATORS = 200;
const CONNECTIVES = ['and', 'or', 'not', 'imply', 'when'];
/** An operator with its first operand run into it, as in `(>=fuel 1)`. A sign belongs to its number. */
const GLUED = /^([<>!]=|[=<>*/%]|\+(?![\d.]))([^=<>].*)$/;

const wordOf = (form: Form | undefined): string => (form && !isList(form) ? form.word : '');
const headIn = (form: Form | undefined): string =>
  form && isList(form) ? wordOf(form.items[0]) : '';
const wordAt = ({ line, column }: Form, word: string): Word => ({
  line,
  column,
  word,
  asTyped: word,
});
const listAt = ({ line, column }: Form, items: Form[]): List => ({ line, column, items });

export class Dialect {
  constructor(
    private readonly glossary: Glossary,
    /** Parameters that were declared without a "?". */
    private readonly bare: ReadonlySet<string> = new Set(),
  ) {}

  /** An action or an event, with exactly one form after each keyword. */
  rule(section: List): List {
    const parts: [Form, Form[]][] = [];
    for (const form of section.items.slice(2)) {
      const last = parts.at(-1);
      if (last && !wordOf(form).startsWith(':')) last[1].push(form);
      else parts.push([form, []]);
    }
    const [declared] = parts.find(([key]) => wordOf(key) === ':parameters')?.[1] ?? [];
    const inner = this.within(declared);
    const items = parts.flatMap(([key, forms]): Form[] => {
      const isEmpty = forms.every((it) => isList(it) && it.items.length === 0);
      switch (wordOf(key)) {
        case ':parameters':
          return [key, ...forms.map((it) => inner.variables(it))];
        case ':precondition':
          return [key, ...inner.statements(forms)];
        case ':effect':
          return [key, inner.outcomes(key, forms)];
        case ':duration':
          return isEmpty ? [] : [key, ...inner.terms(forms)];
        default:
          return isEmpty && wordOf(key) === ':interarrival' ? [] : [key, ...forms];
      }
    });
    return listAt(section, [...section.items.slice(0, 2), ...items]);
  }

  /** `(:derived HEAD BODY)`. The head may be written like a fluent's declaration. */
  derived(section: List): List {
    const [keyword, head, ...rest] = section.items;
    if (!keyword || !head || !isList(head)) return section;
    const bounds = head.items.findIndex((it) => wordOf(it) === ':bounds');
    const declared = listAt(head, head.items.slice(1, bounds < 0 ? undefined : bounds));
    const inner = this.within(declared);
    const atom = listAt(head, [
      ...head.items.slice(0, 1),
      ...(inner.variables(declared) as List).items,
    ]);
    return listAt(section, [
      keyword,
      atom,
      ...inner.statements(this.grouped([head, ...rest]).slice(1)),
    ]);
  }

  /** `oneof` in a goal asks for any one of its parts. */
  goal(form: Form): Form {
    if (!isList(form) || headIn(form) !== 'oneof') return this.statement(form);
    return listAt(form, [wordAt(form, 'or'), ...this.options(form.items.slice(1))]);
  }

  /** A condition or an effect. */
  statement(given: Form): Form {
    const form = this.unwrapped(given);
    if (!isList(form)) return listAt(form, [form]);
    const [head, ...rest] = form.items;
    const word = wordOf(head);
    if (!head || !word) return form;
    if (CONNECTIVES.includes(word)) return listAt(form, [head, ...this.statements(rest)]);
    if (word === 'oneof') return listAt(form, [head, ...this.options(rest)]);
    if (word === 'probabilistic')
      return listAt(form, [head, ...rest.map((it) => (isList(it) ? this.statement(it) : it))]);
    const [declared, ...body] = rest;
    if (!declared || (word !== 'forall' && word !== 'exists')) return this.term(form);
    const inner = this.within(declared);
    return listAt(form, [head, inner.variables(declared), ...inner.statements(body)]);
  }

  terms(forms: readonly Form[]): Form[] {
    return this.grouped(forms).map((it) => this.term(it));
  }

  private statements(forms: readonly Form[]): Form[] {
    return this.grouped(forms).map((it) => this.statement(it));
  }

  private term(given: Form): Form {
    const form = this.unwrapped(given);
    if (!isList(form)) return this.bare.has(form.word) ? wordAt(form, `?${form.word}`) : form;
    const [head, ...rest] = form.items.flatMap(unglued);
    return head ? listAt(form, [head, ...this.terms(rest)]) : form;
  }

  /** Several labelled or bracketed effects in a row are outcomes, as they are in `oneof`. Bare ones all happen. */
  private outcomes(place: Form, forms: readonly Form[]): Form {
    const isOutcome = (it: Form): boolean => this.isLabelled(it) || headIn(it) === 'and';
    const given = forms.filter((it) => !isList(it) || it.items.length > 0);
    const areOutcomes = given.some(isOutcome);
    const parts = areOutcomes ? this.options(given) : this.statements(given);
    if (parts.length === 1) return parts[0] as Form;
    return listAt(place, [wordAt(place, areOutcomes ? 'oneof' : 'and'), ...parts]);
  }

  private options(forms: readonly Form[]): Form[] {
    // A bare word there is only a label.
    return forms
      .filter(isList)
      .map((it) =>
        this.isLabelled(it) ? this.outcomes(it, it.items.slice(1)) : this.statement(it),
      );
  }

  /** `(LABEL EFFECT ...)`, as against an atom whose arguments are fluents or sums. */
  private isLabelled(form: Form): boolean {
    const [label, first] = [headIn(form), isList(form) ? form.items[1] : undefined];
    if (!label || [...KEYWORDS, ...OPERATORS].includes(label) || !first || !isList(first))
      return false;
    const [inner, { predicates, fluents }] = [headIn(first), this.glossary.domain];
    if (Object.hasOwn(fluents, inner)) return false;
    return !OPERATORS.includes(inner) || !Object.hasOwn(predicates, label);
  }

  /** Gives each bare operator its two operands, and drops a type that follows a term. */
  private grouped(given: readonly Form[]): Form[] {
    const { types } = this.glossary.domain;
    const isType = (word: string): boolean =>
      ['int', 'object', 'string'].includes(word) || Object.hasOwn(types, word);
    const isAnnotation = (at: number): boolean =>
      at > 0 && wordOf(given[at]) === '-' && isType(wordOf(given[at + 1]));
    const forms = given.filter((_it, at) => !isAnnotation(at) && !isAnnotation(at - 1));
    // From the right, so that an operand which is itself an operator is grouped first.
    const reversed: Form[] = [];
    let operators = 0;
    for (const form of forms.toReversed()) {
      const takesTwo = OPERATORS.includes(wordOf(form)) && reversed.length >= 2;
      if (takesTwo && ++operators > MAX_BARE_OPERATORS)
        throw errorAt(form, `more than ${MAX_BARE_OPERATORS} operators in one list`);
      reversed.push(takesTwo ? listAt(form, [form, ...reversed.splice(-2).reverse()]) : form);
    }
    return reversed.reverse();
  }

  /** `((+ 1 2))` and `(?x)`. */
  private unwrapped(form: Form): Form {
    const [only, more] = isList(form) ? form.items : [];
    if (!only || more) return form;
    const isTerm = isList(only) || only.word.startsWith('?') || this.bare.has(only.word);
    return isTerm ? this.unwrapped(only) : form;
  }

  private within(declared: Form | undefined): Dialect {
    if (!declared || !isList(declared) || isTypeFirst(declared.items)) return this;
    const names = declared.items
      .filter((_it, at) => wordOf(declared.items[at - 1]) !== '-')
      .map(wordOf)
      .filter((it) => /^\p{L}/u.test(it));
    return new Dialect(this.glossary, new Set([...this.bare, ...names]));
  }

  private variables(declared: Form): Form {
    if (!isList(declared)) return declared;
    const { items } = declared;
    return listAt(
      declared,
      items.map((it, at) => (isList(it) || wordOf(items[at - 1]) === '-' ? it : this.term(it))),
    );
  }
}

function unglued(form: Form): Form[] {
  const [, operator, rest] = GLUED.exec(wordOf(form)) ?? [];
  return operator && rest ? [wordAt(form, operator), wordAt(form, rest)] : [form];
}
