import { InputError, quote } from '../base/errors.ts';
import { isJsonObject, own, RESERVED_KEYS, type Json, type JsonObject } from '../base/json.ts';

/** JSON Merge Patch (RFC 7396): objects merge, null deletes, anything else replaces. */
export function mergePatch(target: Json | undefined, patch: Json): Json {
  if (!isJsonObject(patch)) return patch;
  const base = isJsonObject(target) ? target : {};
  const merged: Record<string, Json> = { ...base };
  for (const key of Object.keys(patch)) {
    const value = patch[key] as Json;
    if (RESERVED_KEYS.has(key)) throw new InputError(`the key ${quote(key)} is not allowed`);
    if (value === null) Reflect.deleteProperty(merged, key);
    else merged[key] = mergePatch(own(base, key), value);
  }
  return merged;
}

export type Path = readonly string[];

export function valueAt(root: unknown, path: Path): Json | undefined {
  return path.reduce(
    (it, key) => (isJsonObject(it) ? own(it, key) : undefined),
    root as Json | undefined,
  );
}

/** The patch that sets one value. */
export function patchAt(path: Path, value: Json): JsonObject {
  return path.reduceRight<Json>((inner, key) => ({ [key]: inner }), value) as JsonObject;
}

/** One patch that does what these do in turn, unless a later one refills an object that an earlier one deleted. */
export function joinPatches(patches: readonly JsonObject[]): JsonObject {
  const byKey = new Map<string, Json[]>();
  for (const [key, value] of patches.flatMap((it) => Object.entries(it))) {
    const earlier = byKey.get(key);
    if (isJsonObject(value) && isJsonObject(earlier?.[0])) earlier.push(value);
    else byKey.set(key, [value]);
  }
  return Object.fromEntries(
    [...byKey].map(([key, [first = null, ...more]]) => [
      key,
      more.length > 0 ? joinPatches([first, ...more] as JsonObject[]) : first,
    ]),
  );
}

/** What a patch sets, or with null deletes. */
export function leavesOf(patch: JsonObject, above: Path = []): { path: Path; value: Json }[] {
  return Object.entries(patch).flatMap(([key, value]) =>
    isJsonObject(value) && Object.keys(value).length > 0
      ? leavesOf(value, [...above, key])
      : { path: [...above, key], value },
  );
}

/** Whether a path fits a pattern: keys joined by dots, with `*` for any. */
export function fitsPattern(path: Path, pattern: string): boolean {
  const keys = pattern.split('.');
  return keys.length === path.length && keys.every((it, index) => it === '*' || it === path[index]);
}
