import type { JSX } from 'preact';
import type { Json, JsonObject } from '../../engine/base/json.ts';
import { leavesOf, valueAt, type Path } from '../../engine/rules/patch.ts';

const MOST_CHARACTERS = 140;

function shown(value: Json): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
}

/** Without the label of an `events` rule, which only repeats its title. */
export function pathInWords(path: Path): string {
  return (path[0] === 'events' && path.length > 2 ? ['rule', ...path.slice(2)] : path).join(' › ');
}

/** What a patch does to the normal rules, value by value. */
export function Diff({
  patch,
  rules,
  most,
}: {
  patch: JsonObject;
  rules: JsonObject;
  most: number;
}): JSX.Element {
  const leaves = leavesOf(patch);
  return (
    <ul class="studio-diff" aria-label="Changes">
      {leaves.slice(0, leaves.length > most + 1 ? most : undefined).map(({ path, value }) => {
        const old = valueAt(rules, path);
        return (
          <li key={path.join()}>
            {pathInWords(path)} {old !== undefined && <del>{shown(old)}</del>}{' '}
            {value !== null && <ins>{shown(value)}</ins>}
          </li>
        );
      })}
      {leaves.length > most + 1 && <li>and {leaves.length - most} more</li>}
    </ul>
  );
}
