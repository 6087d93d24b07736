/** Building blocks of rulebook schemas. Each value gets its meaning, and each number its unit and range. */
import * as v from 'valibot';
import { isJsonObject } from '../base/json.ts';
import { wholeNumber } from '../base/text.ts';
import { RESERVED_KEYS } from '../base/json.ts';

export const MAX_NAME_LENGTH = 64;
const MAX_COLLECTION_SIZE = 1000;
const MAX_FORMULA_LENGTH = 20_000;

export type Field<Output> = v.GenericSchema<unknown, Output>;

export const labelSchema: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.maxLength(MAX_NAME_LENGTH),
  v.regex(
    /^[A-Za-z_\u00c0-\u1fff\u3040-\ud7ff][\w\u00c0-\u1fff\u3040-\ud7ff-]*$/,
    'a name starts with a letter or "_" and has only letters, digits, "_" and "-"',
  ),
  v.check((name) => !RESERVED_KEYS.has(name), 'this name is not allowed'),
);

/** The name of something in a world. Renaming finds names and formulas by these schemas. */
export const nameSchema: v.GenericSchema<string> = v.pipe(labelSchema);
export const formulaSchema: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.maxLength(MAX_FORMULA_LENGTH),
);
export const NUMBER_IN_FORMULA = /(?<=\s)-?\d+(\.\d+)?(?=[\s)])/g;
/** A text in which every word that is no variable and no number is a name, as in a planning domain. */
export const symbolsSchema: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.maxLength(10 * MAX_FORMULA_LENGTH),
);

export const colourSchema: Field<string> = v.pipe(
  v.string(),
  v.regex(/^#[0-9a-fA-F]{6}$/, 'a colour is written like "#3a7d44"'),
);

export function described<Output>(schema: Field<Output>, meaning: string): Field<Output> {
  return v.pipe(schema, v.description(meaning));
}

export function real(meaning: string, unit: string, low: number, high: number): Field<number> {
  return v.pipe(
    v.number(),
    v.minValue(low),
    v.maxValue(high),
    v.description(meaning),
    v.metadata({ unit }),
  );
}

export function whole(meaning: string, unit: string, low: number, high: number): Field<number> {
  return v.pipe(
    v.number(),
    v.integer(),
    v.minValue(low),
    v.maxValue(high),
    v.description(meaning),
    v.metadata({ unit }),
  );
}

export function flag(meaning: string): Field<boolean> {
  return described(v.boolean(), meaning);
}

export function name(meaning: string): Field<string> {
  return described(nameSchema, meaning);
}

/** Valibot would read a list as an object with keys 0, 1, ... */
function notAList<Output>(schema: Field<Output>): Field<Output> {
  return guarded(schema, (input) => !Array.isArray(input), 'expected an object, found a list');
}

/** Makes a test before the schema does its work, and leaves its shape for forms to read. */
function guarded<Output>(
  schema: Field<Output>,
  test: (input: unknown) => boolean,
  message: string,
): Field<Output> {
  return { ...schema, '~run': v.pipe(v.unknown(), v.check(test, message), schema)['~run'] };
}

/** Keyed by name rather than listed, so that patches combine. */
export function byName<Value>(meaning: string, value: Field<Value>): Field<Record<string, Value>> {
  return collection(nameSchema, meaning, value);
}

/** Like `byName`, but its keys are only labels: nothing refers to them and no player sees them. */
export function byLabel<Value>(meaning: string, value: Field<Value>): Field<Record<string, Value>> {
  return collection(labelSchema, meaning, value);
}

export function collection<Value>(
  key: v.GenericSchema<string>,
  meaning: string,
  value: Field<Value>,
  most = MAX_COLLECTION_SIZE,
): Field<Record<string, Value>> {
  const schema = v.pipe(v.record(key, value), v.maxEntries(most), v.description(meaning));
  const fits = (input: unknown): boolean =>
    !isJsonObject(input) || Object.keys(input).length <= most;
  return notAList(guarded(schema, fits, `has more than ${wholeNumber(most)} entries, the limit`));
}

/** A fixed set of keys; any other is an error. */
export function group<const Entries extends v.ObjectEntries>(
  meaning: string,
  entries: Entries,
): Field<v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  return notAList(described(v.strictObject(entries), meaning));
}
