import { errorAt, quote } from '../base/errors.ts';
import { RESERVED_KEYS } from '../base/json.ts';
import { suggest } from '../base/suggest.ts';
import { counted } from '../base/text.ts';
import { misfitIn, typesOfObjects } from '../pddl/declarations.ts';
import { isList, type Form, type Word } from '../pddl/s-expression.ts';
import { ROOT_TYPE, TOTAL_COST, TOTAL_TIME, type Typed } from '../pddl/syntax.ts';
import { TypeHierarchy } from '../pddl/type-hierarchy.ts';
import { readTypedList, readVariables } from '../pddl/typed-list.ts';
import { warnInto, type Warn, type Warning } from '../pddl/warnings.ts';
import { writeVariables } from '../pddl/write.ts';
import { parseVariables, type Names, type Role } from './formula-reader.ts';
import type { Use } from './formulas.ts';
import { NUMBER_TYPE, type FluentRule, type Model } from './model.ts';

export type Part = keyof Model;

/** TSAL's type of plain words. They need no declaration. */
export const STRING_TYPE = 'string';
export const NUMBER_WORDS = new Set([NUMBER_TYPE, 'number', 'integer', 'float', 'real']);

/** Whether parameters are written `(enemy ?e)`, for `(?e - enemy)`. */
export function isTypeFirst(forms: readonly Form[]): boolean {
  const alternates = (form: Form, index: number): boolean =>
    !isList(form) && form.word !== '-' && form.word.startsWith('?') === (index % 2 === 1);
  return forms.length % 2 === 0 && forms.every(alternates);
}

/** Gathers a model's declarations as its files are read. What is used without one gets one, and a warning. */
export class Glossary implements Names {
  readonly domain: Pick<Model['domain'], 'types' | 'predicates' | 'fluents'> = {
    types: {},
    predicates: {},
    fluents: {},
  };
  readonly warnings: Warning[] = [];
  private part: Part = 'domain';
  private readonly aliases = new Map<string, string>();
  private readonly places = new Map<string, Omit<Warning, 'text'>>();

  private readonly variables = new Map<string, readonly string[]>();
  private objectTypes: ReadonlyMap<string, readonly string[]> = new Map();
  private hierarchy: TypeHierarchy | undefined;
  private readonly warners = {
    domain: warnInto(this.warnings, 'domain'),
    problem: warnInto(this.warnings, 'problem'),
  };

  /** Of the text that is being read. */
  readonly warn: Warn = (position, text) => this.warners[this.part](position, text);

  /** Notes where each word of a file first stands. */
  enter(part: Part, form: Form): void {
    this.part = part;
    if (!isList(form)) {
      if (RESERVED_KEYS.has(form.word))
        throw errorAt(form, `the name ${quote(form.word)} is not allowed`);
      if (!this.places.has(form.word)) this.places.set(form.word, { part, position: form });
      return;
    }
    for (const item of form.items) this.enter(part, item);
  }

  /** At the first use of a word. */
  warnOf(word: string, text: string): void {
    const { part = this.part, position = { line: 1, column: 1 } } = this.places.get(word) ?? {};
    this.warners[part](position, text);
  }

  declareTypes(forms: readonly Form[]): void {
    const { types } = this.domain;
    // The public TSAL files hang their types under "int", though none is a number.
    const isOwn = (type: string): boolean => type !== ROOT_TYPE && type !== NUMBER_TYPE;
    for (const { name, types: parents } of readTypedList(forms).filter(
      (it) => it.name !== ROOT_TYPE,
    )) {
      if (name === NUMBER_TYPE)
        throw errorAt(
          this.places.get(name)?.position ?? (forms[0] as Form),
          '"int" is the type of numbers, and cannot be declared',
        );
      const own = parents.filter(isOwn);
      for (const it of [name, ...own]) if (!Object.hasOwn(types, it)) types[it] = {};
      for (const it of own) types[name] = { ...types[name], [it]: true };
    }
  }

  typed(forms: readonly Form[]): Typed[] {
    const inOrder = isTypeFirst(forms)
      ? forms.flatMap((it, index) =>
          index % 2 ? [it, { ...it, word: '-' }, forms[index - 1] as Form] : [],
        )
      : forms;
    const typed = this.known(readVariables(inOrder));
    for (const { name, types } of typed) this.variables.set(name, types);
    return typed;
  }

  /** The variables that were declared so far are out of scope. */
  leaveRule(): void {
    this.variables.clear();
  }

  inspect(role: Role, { name, args }: Use, place: Form): void {
    const declared =
      role === 'fluent' ? this.domain.fluents[name]?.parameters : this.domain.predicates[name];
    const typed = args.map((arg) => {
      const types =
        typeof arg === 'string' && (this.variables.get(arg) ?? this.objectTypes.get(arg));
      return types ? { name: arg, types } : undefined;
    });
    this.hierarchy ??= new TypeHierarchy(
      Object.entries(this.domain.types).map(([type, parents]) => ({
        name: type,
        types: Object.keys(parents),
      })),
    );
    const misfit = misfitIn(
      { name, parameters: parseVariables(declared ?? '') },
      typed,
      this.hierarchy,
    );
    if (misfit) this.warn(place, misfit);
  }

  /** Those of a declaration, where a variable is only a placeholder and may be repeated. */
  placeholders(forms: readonly Form[]): string {
    const typed = this.known(readTypedList(forms));
    const isSound =
      new Set(typed.map((it) => it.name).filter((it) => it.startsWith('?'))).size === typed.length;
    return writeVariables(
      isSound ? typed : typed.map((it, index) => ({ ...it, name: `?x${index + 1}` })),
    );
  }

  /** By name, each with its types. */
  objects(forms: readonly Form[]): Record<string, string> {
    const objects = this.known(readTypedList(forms));
    this.objectTypes = typesOfObjects(objects, forms, this.warn, this.objectTypes);
    return Object.fromEntries(
      objects.map(({ name }) => [name, [...new Set(this.objectTypes.get(name))].join(' ')]),
    );
  }

  type(word: string): string {
    const { types } = this.domain;
    if (word === ROOT_TYPE || Object.hasOwn(types, word)) return word;
    if (NUMBER_WORDS.has(word)) return NUMBER_TYPE;
    if (word !== STRING_TYPE) this.warnOfUndeclared('type', word, Object.keys(types));
    types[word] = {};
    return word;
  }

  isFluent(word: string): boolean {
    return (
      word === TOTAL_COST || word === TOTAL_TIME || this.domain.fluents[word]?.parameters === '()'
    );
  }

  /** PDDL lets a fluent have a predicate's name, but a state could not tell the two apart. */
  declareFluent({ word }: Word, fluent: FluentRule): void {
    if (Object.hasOwn(this.domain.predicates, word)) {
      this.aliases.set(word, `${word}-value`);
      this.warnOf(
        word,
        `${quote(word)} is a predicate too, so the fluent is called ${quote(`${word}-value`)}.`,
      );
    }
    this.domain.fluents[this.aliases.get(word) ?? word] = fluent;
  }

  meet(role: Role, head: Word, arity: number): string {
    const word = (role === 'fluent' ? this.aliases.get(head.word) : undefined) ?? head.word;
    const { predicates, fluents } = this.domain;
    const [own, other] = role === 'fluent' ? [fluents, predicates] : [predicates, fluents];
    if (word === TOTAL_TIME && role === 'fluent') return word;
    if (Object.hasOwn(other, word) && !Object.hasOwn(own, word))
      throw errorAt(
        head,
        `${quote(word)} is no ${role}, but a ${role === 'fluent' ? 'predicate' : 'fluent'}`,
      );
    if (!Object.hasOwn(own, word)) {
      if (word !== TOTAL_COST) this.warnOfUndeclared(role, word, Object.keys(own));
      const parameters = writeVariables(
        Array.from({ length: arity }, (_it, index) => ({
          name: `?x${index + 1}`,
          types: [ROOT_TYPE],
        })),
      );
      own[word] = role === 'fluent' ? { parameters } : parameters;
    }
    const { length } = parseVariables(
      (role === 'fluent' ? fluents[word]?.parameters : predicates[word]) ?? '',
    );
    if (length !== arity)
      throw errorAt(head, `${quote(word)} takes ${counted(length, 'argument')}, not ${arity}`);
    return word;
  }

  warnOfUndeclared(what: string, word: string, known: readonly string[]): void {
    const hint = suggest(word, known);
    this.warnOf(
      word,
      `the ${what} ${quote(word)} is not declared.${hint.includes('?') ? hint : ''}`,
    );
  }

  private known(typed: readonly Typed[]): Typed[] {
    return typed.map(({ name, types }) => ({ name, types: types.map((it) => this.type(it)) }));
  }
}
