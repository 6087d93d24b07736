/** Finds and replaces the names in a rulebook or a patch, guided by the rulebook's schema. */
import type * as v from 'valibot';
import { isJsonObject, own, type Json, type JsonObject } from '../base/json.ts';
import { formulaSchema, nameSchema, symbolsSchema } from './fields.ts';
import type { Path } from './patch.ts';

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

/** An argument in a formula: a word after a space that is no variable, number or type, nor one of a fixed few. */
const ARGUMENT = /(?<=[^\s(]\s+)(?<!\s-\s+|\(\s*(?:tint|arg|lies\s+\S+)\s+)[^\s()?\d.+-][^\s()]*/g;
const HEAD = /(?<=\(\s*)[^\s()]+/g;
const SYMBOL = /(?<![^\s(])[\p{L}_][^\s()]*/gu;

/** Where a name stands. */
export interface NamePlace {
  /** It ends with the name itself where that is a key. */
  readonly path: Path;
  /** In a formula, the text before it. */
  readonly before?: string;
}

/**
 * A copy of `value` with every name passed through `rename`. Fixed keys and labels stay, and so does
 * the first word of a list in a formula, unless it is one of `counters`.
 */
export function withNames<T>(
  schema: v.GenericSchema,
  value: T,
  rename: (name: string, place: NamePlace) => string,
  counters: readonly string[] = [],
): T {
  const inFormula = (text: string, path: Path): string =>
    text
      .replace(ARGUMENT, (it, at: number) => rename(it, { path, before: text.slice(0, at) }))
      .replace(HEAD, (it) => {
        const counter = counters.find((name) => name.toLowerCase() === it.toLowerCase());
        return counter === undefined ? it : rename(counter, { path });
      });
  const walk = (shape: Shape | undefined, part: Json, path: Path): Json => {
    if (!shape) return part;
    if (shape.wrapped) return walk(shape.wrapped, part, path);
    if (typeof part === 'string') {
      const isWord = (it: unknown): boolean => isBuiltOn(it as Shape, symbolsSchema);
      if (isWord(shape) || shape.options?.some(isWord))
        return part.replace(SYMBOL, (it) => rename(it, { path }));
      if (isBuiltOn(shape, nameSchema)) return rename(part, { path });
      return isBuiltOn(shape, formulaSchema) ? inFormula(part, path) : part;
    }
    if (Array.isArray(part)) return part.map((it: Json) => walk(shape.item, it, path));
    if (!isJsonObject(part)) return part;
    if (shape.options)
      return walk(
        (shape.options as Shape[]).find(({ entries }) => entries),
        part,
        path,
      );
    return Object.fromEntries(
      Object.entries(part).map(([key, inner]) => [
        walk(shape.key, key, [...path, key]) as string,
        walk(shape.value ?? own(shape.entries ?? {}, key), inner, [...path, key]),
      ]),
    );
  };
  return walk(schema as Shape, value as Json, []) as T;
}

/** Each use of a name, in order. */
export function nameUsesIn(
  schema: v.GenericSchema,
  value: unknown,
): (NamePlace & { name: string })[] {
  const uses: (NamePlace & { name: string })[] = [];
  withNames(schema, value, (name, place) => (uses.push({ ...place, name }), name));
  return uses;
}

export function namesIn(schema: v.GenericSchema, value: unknown): Set<string> {
  return new Set(nameUsesIn(schema, value).map(({ name }) => name));
}

export function countersIn(patch: JsonObject): string[] {
  return isJsonObject(patch.state) ? Object.keys(patch.state) : [];
}

function isBuiltOn(shape: Shape | undefined, base: unknown): boolean {
  return shape !== undefined && (shape === base || isBuiltOn(shape.pipe?.[0], base));
}
