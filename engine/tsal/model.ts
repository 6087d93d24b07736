/** A domain and a problem as JSON. Everything is keyed, down to single conjuncts, so that a patch can change any of it. */
import * as v from 'valibot';
import { MAX_ENTRIES } from '../base/json.ts';
import {
  byLabel,
  collection,
  described,
  flag,
  group,
  labelSchema,
  real,
  symbolsSchema,
  whole,
  type Field,
} from '../rules/fields.ts';

/** TSAL's type of numbers, whole or not. */
export const NUMBER_TYPE = 'int';
/** The fluent that names the agent who is acting. */
export const SELF = 'self';

const HUGE = 1e15;

const symbol = v.pipe(
  symbolsSchema,
  v.regex(/^[^\s();?A-Z]{1,200}$/, 'a name is one word in lower case, without brackets'),
);
const text = (meaning: string): Field<string> => described(symbolsSchema, meaning);
const keyed = <Value>(
  key: v.GenericSchema<string>,
  meaning: string,
  value: Field<Value>,
): v.OptionalSchema<Field<Record<string, Value>>, object> =>
  v.optional(collection(key, meaning, value, MAX_ENTRIES), {});

const parameters = v.optional(text('Typed variables, as in (?a - place ?b - place).'), '()');
const conditions = (meaning: string): ReturnType<typeof keyed<string>> =>
  keyed(labelSchema, meaning, text('A condition.'));
const ruleEntries = {
  parameters,
  precondition: conditions('What must all hold.'),
  effects: keyed(labelSchema, 'What changes.', text('An effect.')),
};

const fluentSchema = group('A fluent.', {
  parameters,
  type: v.optional(text('The type of its values, where they are objects.')),
  bounds: v.optional(
    group('A number is kept within these.', {
      min: real('The least.', 'number', -HUGE, HUGE),
      max: real('The most.', 'number', -HUGE, HUGE),
      digits: v.optional(whole('It is rounded to so many.', 'decimals', 0, 15), 2),
    }),
  ),
});

const actionSchema = group('An action.', {
  ...ruleEntries,
  duration: v.optional(text('How long it takes; 1 by default.')),
});

const eventSchema = group('An event.', {
  ...ruleEntries,
  duration: v.optional(text('How long after it fires its effects come; at once by default.')),
  interarrival: v.optional(real('The mean time between firings, at random.', 'time', 0.001, 1e9)),
  chance: v.optional(real('How likely it is to fire when it could.', 'probability', 0, 1)),
});

export const modelEntries = {
  domain: group('What there can be, and what can happen.', {
    name: described(symbol, 'Its name.'),
    types: keyed(
      symbol,
      'The types.',
      collection(symbol, 'Its parents.', flag('Whether it is one.')),
    ),
    constants: keyed(symbol, 'Objects that rules may name.', text('Its types.')),
    predicates: keyed(symbol, 'The predicates.', text('Its typed variables.')),
    fluents: keyed(symbol, 'The fluents.', fluentSchema),
    derived: keyed(
      labelSchema,
      'Rules for derived predicates.',
      group('One way to derive an atom.', {
        predicate: described(symbol, 'The predicate.'),
        parameters,
        if: conditions('What must all hold.'),
      }),
    ),
    processes: keyed(labelSchema, 'What happens in each unit of time.', text('An effect.')),
    actions: keyed(symbol, 'What agents can do.', actionSchema),
    events: keyed(symbol, 'What happens by itself.', eventSchema),
  }),
  problem: group('How a game starts, and what is to be achieved.', {
    name: described(symbol, 'Its name.'),
    objects: keyed(symbol, 'The objects.', text('Its types.')),
    init: keyed(
      symbolsSchema,
      'By fact or fluent, as in (on a b).',
      described(
        v.union([v.literal(true), real('Its value.', 'number', -HUGE, HUGE), symbol]),
        'True for a fact, else its value.',
      ),
    ),
    timed: v.optional(
      byLabel(
        'Timed facts.',
        group('What happens at a set time.', {
          at: real('When.', 'time', 0, HUGE),
          do: text('An effect.'),
        }),
      ),
      {},
    ),
    goal: conditions("The player's goal."),
    rivals: keyed(
      symbol,
      'The other agents.',
      collection(labelSchema, 'Its goal.', text('A condition.')),
    ),
    metric: v.optional(
      group('What makes one win better than another; by default, less time.', {
        direction: described(v.picklist(['minimize', 'maximize']), 'Which way is better.'),
        of: text('A number.'),
      }),
    ),
  }),
};

export type Model = v.InferOutput<v.ObjectSchema<typeof modelEntries, undefined>>;
export type FluentRule = v.InferOutput<typeof fluentSchema>;
/** An action or an event. */
export type RuleText = v.InferOutput<typeof eventSchema>;

const OPERATOR_WORDS = new Map(
  Object.entries({
    '=': 'is',
    '!=': 'isnt',
    '<': 'below',
    '<=': 'most',
    '>': 'above',
    '>=': 'least',
    '+': 'add',
    '-': 'take',
    '*': 'times',
    '/': 'over',
    '%': 'mod',
  }),
);
const LONGEST_LABEL = 48;

/** A key for a formula, made of its own words, that `taken` lacks. */
export function labelFor(formula: string, taken: object): string {
  const words = formula
    .split(/[\s()]+/)
    .map((it) => OPERATOR_WORDS.get(it) ?? it.replace(/[^\w-]/g, ''));
  const stem = words
    .filter(Boolean)
    .join('-')
    .slice(0, LONGEST_LABEL)
    .replace(/^(?![a-z])/, '_');
  let label = stem;
  for (let copy = 2; label in taken; copy++) label = `${stem}-${copy}`;
  return label;
}

export function labelled(formulas: readonly string[]): Record<string, string> {
  const entries: Record<string, string> = {};
  for (const formula of formulas) entries[labelFor(formula, entries)] = formula;
  return entries;
}
