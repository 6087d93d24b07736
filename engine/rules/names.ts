/** Finds and replaces the names in a rulebook or a patch, guided by the rulebook's schema. */
import type * as v from 'valibot';
import { isJsonObject, own, type Json } from '../base/json.ts';
import { formulaSchema, nameSchema, symbolsSchema } from './fields.ts';

/** The parts of Valibot's schemas that say what lies within. */
interface Shape {
  readonly pipe?: readonly Shape[];
  readonly wrapped?: Shape;
  readonly options?: readonly unknown[];
  readonly entries?: Readonly<Record<string, Shape>>;
  readonly key?: Shape;
  readonly value?: Shape;
  readonly item?: Shape;
}

/** An argument in a formula: a word after a space that is no variable, number or type. */
const ARGUMENT = /(?<=[^\s(]\s+)(?<!\s-\s+)[^\s()?\d.+-][^\s()]*/g;
const SYMBOL = /(?<![^\s(])[\p{L}_][^\s()]*/gu;

/** A copy of `value` with every name passed through `rename`. Fixed keys and labels stay. */
export function withNames<T>(
  schema: v.GenericSchema,
  value: T,
  rename: (name: string) => string,
): T {
  const walk = (shape: Shape | undefined, part: Json): Json => {
    if (!shape) return part;
    if (shape.wrapped) return walk(shape.wrapped, part);
    if (typeof part === 'string') {
      const isWord = (it: unknown): boolean => isBuiltOn(it as Shape, symbolsSchema);
      if (isWord(shape) || shape.options?.some(isWord))
        return part.replace(SYMBOL, (it) => rename(it));
      if (isBuiltOn(shape, nameSchema)) return rename(part);
      return isBuiltOn(shape, formulaSchema) ? part.replace(ARGUMENT, (it) => rename(it)) : part;
    }
    if (Array.isArray(part)) return part.map((it: Json) => walk(shape.item, it));
    if (!isJsonObject(part)) return part;
    if (shape.options)
      return walk(
        (shape.options as Shape[]).find(({ entries }) => entries),
        part,
      );
    return Object.fromEntries(
      Object.entries(part).map(([key, inner]) => [
        walk(shape.key, key) as string,
        walk(shape.value ?? own(shape.entries ?? {}, key), inner),
      ]),
    );
  };
  return walk(schema as Shape, value as Json) as T;
}

export function namesIn(schema: v.GenericSchema, value: unknown): Set<string> {
  const names = new Set<string>();
  withNames(schema, value, (name) => (names.add(name), name));
  return names;
}

function isBuiltOn(shape: Shape | undefined, base: unknown): boolean {
  return shape !== undefined && (shape === base || isBuiltOn(shape.pipe?.[0], base));
}
