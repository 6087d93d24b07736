import { InputError, quote, within } from '../base/errors.ts';
import { sortedEntries } from '../base/json.ts';
import { lookUp, suggest } from '../base/suggest.ts';
import { FormulaReader, type Arities, type Scope } from '../pddl/formula-reader.ts';
import { isList, onlyForm, readForms } from '../pddl/s-expression.ts';
import { ROOT_TYPE, type Condition, type Effect, type Typed } from '../pddl/syntax.ts';
import { readVariables } from '../pddl/typed-list.ts';
import type { EventRule } from './common.ts';
import type { Term, Vocabulary } from './vocabulary.ts';

/** Stands for every verb in `before` and `after`. */
export const ANY_VERB = 'any';

export interface CompiledEvent extends EventRule {
  readonly name: string;
  readonly picked: readonly Typed[];
  readonly condition: Condition;
  readonly effects: readonly Effect[];
}

/** Parses and checks a rulebook's events. They come out in order of name, the order of firing. */
export function compileEvents(
  events: Readonly<Record<string, EventRule>>,
  vocabulary: Vocabulary,
  verbs: readonly string[],
): CompiledEvent[] {
  const scope = scopeOf(vocabulary);
  return sortedEntries(events).map(([name, rule]) => {
    const at = <T>(key: string, read: () => T): T => within(`events.${name}${key}`, read);
    const bound = at('', () => triggerVariables(rule, vocabulary, verbs));
    const picked = at('.pick', () => readPicked(rule.pick ?? '', scope));
    const reader = new FormulaReader(scope).withVariables([
      ...bound.map((name) => ({ name, types: [ROOT_TYPE] })),
      ...picked,
    ]);
    const condition = at('.if', () => reader.condition(onlyForm(rule.if)));
    const effects = at('.do', () => reader.effects(onlyForm(rule.do)));
    return { ...rule, name, picked, condition, effects };
  });
}

function scopeOf({ types, predicates, quantities, verbs }: Vocabulary): Scope {
  const arities = (terms: Readonly<Record<string, Term>>): Arities =>
    new Map(Object.entries(terms).map(([name, { parameters }]) => [name, parameters.length]));
  return {
    types: new Set(Object.keys(types)),
    predicates: arities(predicates),
    functions: arities(quantities),
    verbs: arities(verbs),
    changeable: new Set(Object.keys(quantities).filter((name) => quantities[name]?.changeable)),
  };
}

function triggerVariables(
  rule: EventRule,
  vocabulary: Vocabulary,
  verbs: readonly string[],
): readonly string[] {
  const triggers = [rule.before, rule.after, rule.on, rule.every].filter((it) => it !== undefined);
  if (triggers.length !== 1) {
    throw new InputError('give exactly one trigger: "before", "after", "on" or "every"');
  }
  const event = rule.on && lookUp(vocabulary.worldEvents, rule.on, 'world event');
  if (rule.forbid && !rule.before && !(event && event.preventable))
    throw new InputError('only a "before" rule can forbid, or one "on" a preventable event');
  if (!rule.forbid && !rule.do) throw new InputError('it has neither "do" nor "forbid"');
  if (event) return event.parameters;
  const verb = rule.before ?? rule.after ?? ANY_VERB;
  if (verb !== ANY_VERB && !verbs.includes(verb)) {
    throw new InputError(`there is no verb ${quote(verb)}.${suggest(verb, [...verbs, ANY_VERB])}`);
  }
  return Object.keys(vocabulary.actionVariables);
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
