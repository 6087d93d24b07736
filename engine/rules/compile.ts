/** Parses and checks the formulas of a rulebook. */
import { InputError, quote, within } from '../base/errors.ts';
import { sortedEntries } from '../base/json.ts';
import { lookUp, suggest } from '../base/suggest.ts';
import { FormulaReader, type Scope } from '../pddl/formula-reader.ts';
import { isList, onlyForm, readForms } from '../pddl/s-expression.ts';
import { ROOT_TYPE, type Condition, type Effect, type Typed } from '../pddl/syntax.ts';
import { readVariables } from '../pddl/typed-list.ts';
import { argumentsOf } from '../world/actions.ts';
import type { ActionTable } from '../world/messages.ts';
import { commonTermsOf } from './common-terms.ts';
import type { CommonRules, Counter, EventRule } from './common.ts';
import {
  DERIVED_WORDS,
  derivingInto,
  readsThePast,
  type DerivedTerm,
  type DerivedTerms,
} from './derived-terms.ts';
import { ruleScope } from './scope.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Stands for every verb in `before` and `after`. */
export const ANY_VERB = 'any';

/** What a world lets its rules speak of. */
export interface Language {
  readonly vocabulary: Vocabulary;
  readonly actions: ActionTable;
}

export interface Guard {
  /** The key under which the rulebook has it. */
  readonly name: string;
  /** Its place in the rulebook, for messages. */
  readonly path: string;
  readonly condition: Condition;
  /** Those that its formulas call. */
  readonly derived: DerivedTerms;
}

export interface CompiledEvent extends EventRule, Guard {
  readonly picked: readonly Typed[];
  readonly effects: readonly Effect[];
  readonly otherwise: readonly Effect[];
  readonly immediate: readonly Effect[];
  /** Whether it depends on earlier steps, beyond what the world's own state holds. */
  readonly hasMemory: boolean;
}

/** The common parts of a rulebook, ready to run. Each list is in order of name, the order of firing. */
export interface Program {
  readonly events: readonly CompiledEvent[];
  /** By their names in small letters, as formulas have them. */
  readonly counters: ReadonlyMap<string, Counter & { readonly name: string }>;
  readonly goals: readonly (Guard & { readonly isExtra: boolean })[];
  /** Of `senses.when`. */
  readonly senseGuards: readonly Guard[];
}

export function compile(rules: CommonRules, language: Language): Program {
  const counters = countersOf(rules, language);
  const scope = ruleScope(language, [...counters.keys()]);
  const guard = (name: string, place: string, text: string): Guard => {
    const derived = new Map<string, DerivedTerm>();
    const condition = within(place, () => readerOf(scope, derived).condition(onlyForm(text)));
    return { name, path: place, condition, derived };
  };
  return {
    counters,
    events: sortedEntries(rules.events).map(([name, rule]) =>
      compileEvent(name, rule, language, scope, counters),
    ),
    goals: sortedEntries(rules.goals ?? {}).map(([name, { also, instead }]) => {
      if ((also === undefined) === (instead === undefined))
        throw new InputError(`goals.${name}: give either "also" or "instead"`);
      const isExtra = also !== undefined;
      const place = `goals.${name}.${isExtra ? 'also' : 'instead'}`;
      return { ...guard(name, place, also ?? instead ?? ''), isExtra };
    }),
    senseGuards: sortedEntries(rules.senses.when ?? {}).map(([name, it]) =>
      guard(name, `senses.when.${name}.if`, it.if),
    ),
  };
}

function countersOf({ state = {} }: CommonRules, { vocabulary }: Language): Program['counters'] {
  const counters = new Map<string, Counter & { name: string }>();
  for (const [name, counter] of sortedEntries(state)) {
    const [key, { start, min = -Infinity, max = Infinity }] = [name.toLowerCase(), counter];
    const taken = [vocabulary.quantities, commonTermsOf(vocabulary).quantities];
    if (
      taken.some((it) => Object.hasOwn(it, key)) ||
      DERIVED_WORDS.includes(key) ||
      counters.has(key)
    )
      throw new InputError(
        `state.${name}: formulas have a ${quote(key)} already; choose another name`,
      );
    if (start < min || start > max)
      throw new InputError(`state.${name}: its start, ${start}, must lie between "min" and "max"`);
    counters.set(key, { ...counter, name });
  }
  return counters;
}

function readerOf(scope: Scope, derived: Map<string, DerivedTerm>): FormulaReader {
  const read = derivingInto(derived);
  const free = DERIVED_WORDS.filter((it) => !scope.functions.has(it) && !scope.predicates.has(it));
  return new FormulaReader({ ...scope, extensions: new Map(free.map((it) => [it, read])) });
}

function compileEvent(
  name: string,
  rule: EventRule,
  language: Language,
  scope: Scope,
  counters: Program['counters'],
): CompiledEvent {
  const at = <T>(key: string, read: () => T): T => within(`events.${name}${key}`, read);
  const bound = at('', () => triggerVariables(rule, language));
  const picked = at('.pick', () => readPicked(rule.pick ?? '', scope));
  const derived = new Map<string, DerivedTerm>();
  let hasMemory = Boolean(rule.delay);
  const inspect: Scope['inspect'] = (what, word, ...rest) => {
    hasMemory ||= counters.has(word) || word === 'previous';
    scope.inspect?.(what, word, ...rest);
  };
  const unpicked = readerOf({ ...scope, inspect }, derived).withVariables(
    bound.map((it) => ({ name: it, types: [ROOT_TYPE] })),
  );
  const reader = unpicked.withVariables(picked);
  const effects = at('.do', () => reader.effects(onlyForm(rule.do)));
  const otherwise = at('.else', () => unpicked.effects(onlyForm(rule.else)));
  if (rule.delay && [...derived.values()].some(readsThePast))
    throw new InputError(`events.${name}: effects with a "delay" cannot use "was"`);
  const immediate = at('.now', () => reader.effects(onlyForm(rule.now)));
  const condition = at('.if', () => reader.condition(onlyForm(rule.if)));
  const late = [...derived.values()]
    .flatMap((it) => (rule.on && readsThePast(it) ? it.parameters : []))
    .find(({ types }) => types.includes(ROOT_TYPE));
  if (late)
    throw new InputError(
      `events.${name}: "was" looks back to the start of the step, when ${late.name} was not yet known`,
    );
  return {
    ...rule,
    name,
    path: `events.${name}`,
    picked,
    condition,
    effects,
    otherwise,
    immediate,
    derived,
    hasMemory,
  };
}

function triggerVariables(rule: EventRule, { vocabulary, actions }: Language): readonly string[] {
  const triggers = [rule.before, rule.after, rule.on, rule.every].filter((it) => it !== undefined);
  if (triggers.length !== 1) {
    throw new InputError('give exactly one trigger: "before", "after", "on" or "every"');
  }
  const event = rule.on && lookUp(vocabulary.worldEvents, rule.on, 'world event');
  if (rule.forbid && !rule.before && !(event && event.preventable))
    throw new InputError('only a "before" rule can forbid, or one "on" a preventable event');
  if (!rule.forbid && !rule.do && !rule.else)
    throw new InputError('it has neither "do" nor "forbid"');
  if (rule.else && !rule.if && !rule.pick && rule.chance === 1)
    throw new InputError('"else" needs an "if" or a "chance"');
  if (rule.now && !rule.delay) throw new InputError('"now" needs a "delay"; without one, use "do"');
  if (event) return event.parameters;
  const [verb, verbs] = [rule.before ?? rule.after ?? ANY_VERB, Object.keys(actions)];
  if (verb !== ANY_VERB && !verbs.includes(verb)) {
    throw new InputError(`there is no verb ${quote(verb)}.${suggest(verb, [...verbs, ANY_VERB])}`);
  }
  const words = argumentsOf(actions, 'word', verb === ANY_VERB ? verbs : [verb]);
  return [...Object.keys(vocabulary.actionVariables), ...words.map((it) => `?${it}`)];
}

function readPicked(text: string, { types }: Scope): Typed[] {
  const forms = readForms(text);
  const [first] = forms;
  const variables = readVariables(
    first && forms.length === 1 && isList(first) ? first.items : forms,
    types,
  );
  const untyped = variables.find((variable) => variable.types.includes(ROOT_TYPE));
  if (untyped) throw new InputError(`${untyped.name} needs a type: ${[...types].join(', ')}`);
  return variables;
}
