import * as v from 'valibot';
import { InputError, quote } from '../base/errors.ts';
import { isJsonObject } from '../base/json.ts';
import { conform } from '../base/schema.ts';
import { lookUp } from '../base/suggest.ts';
import { counted } from '../base/text.ts';
import type { Action, ActionTable } from './messages.ts';

const SCHEMAS = new WeakMap<object, v.GenericSchema<unknown, Action>>();

/** Checks an action that comes from an agent or a person. Unknown keys are dropped. */
export function checkAction(table: ActionTable, input: unknown): Action {
  if (!isJsonObject(input) || typeof input.verb !== 'string') {
    throw new InputError('an action is an object with a "verb"');
  }
  const { args } = lookUp(table, input.verb, 'verb');
  const schema = SCHEMAS.get(args) ?? v.object({ verb: v.string(), ...args });
  SCHEMAS.set(args, schema);
  return conform(schema, input);
}

/** An action as a recording holds it: `teleport 12 7`. */
export function writeAction(table: ActionTable, action: Action): string {
  const keys = Object.keys(table[action.verb]?.args ?? {});
  const values = action as unknown as Record<string, string | number>;
  return [action.verb, ...keys.map((key) => values[key])].join(' ');
}

export function parseAction(table: ActionTable, text: string): Action {
  const [verb = '', ...words] = text.split(' ');
  const keys = Object.keys(lookUp(table, verb, 'verb').args);
  if (words.length !== keys.length) {
    throw new InputError(`${quote(text)}: ${verb} takes ${counted(keys.length, 'argument')}`);
  }
  const values = words.map((word) => (/^-?\d+$/.test(word) ? Number(word) : word));
  return checkAction(table, {
    verb,
    ...Object.fromEntries(keys.map((key, i) => [key, values[i]])),
  });
}

/** The keys of the arguments of one sort that these verbs take. */
export function argumentsOf(
  table: ActionTable,
  sort: 'number' | 'word',
  verbs = Object.keys(table),
): string[] {
  const entries = verbs.flatMap((verb) => Object.entries(table[verb]?.args ?? {}));
  const keys = entries.filter(([, { type }]) => (type === 'number') === (sort === 'number'));
  return [...new Set(keys.map(([key]) => key))];
}
