import { InputError, quote } from '../base/errors.ts';
import { isJsonObject, own, RESERVED_KEYS, type Json } from '../base/json.ts';

/** JSON Merge Patch (RFC 7396): objects merge, null deletes, anything else replaces. */
export function mergePatch(target: Json | undefined, patch: Json): Json {
  if (!isJsonObject(patch)) return patch;
  const base = isJsonObject(target) ? target : {};
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(patch)) {
    if (RESERVED_KEYS.has(key)) throw new InputError(`the key ${quote(key)} is not allowed`);
    if (value === null) merged.delete(key);
    else merged.set(key, mergePatch(own(base, key), value));
  }
  return Object.fromEntries(merged);
}
