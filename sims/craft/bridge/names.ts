/** How things and operators are named in the planning model, and how those names are read back. */
import type { Point } from '../../../engine/rules/lens.ts';
import type { Sort } from '../queries.ts';

const VERBS = [
  'break',
  'craft',
  'collect',
  'tap',
  'extract',
  'set-up',
  'use',
  'trade',
  'perform',
  'select',
  'enter',
  'wait',
] as const;
export type StepVerb = (typeof VERBS)[number];

export const SIDE_ROOM = 'side-room';

/** `detail` is a recipe, offer, action or item; `kind` is that of the thing acted on. A dash in `detail` is doubled, so that the parts cannot run together. */
export function operatorName(verb: StepVerb, detail?: string, kind?: string): string {
  return [verb, detail?.replaceAll('-', '--'), kind].filter((part) => part !== undefined).join('-');
}

export function readOperator(name: string, kind?: string): { verb: StepVerb; detail: string } {
  const verb = VERBS.find((it) => name === it || name.startsWith(`${it}-`)) as StepVerb;
  const end = kind !== undefined && name.endsWith(`-${kind}`) ? -kind.length - 1 : undefined;
  return { verb, detail: name.slice(verb.length + 1, end).replaceAll('--', '-') };
}

/** A thing keeps the name of the cell where it was first seen. `twin` numbers later ones there. */
export function objectName(kind: string, [x, y]: Point, twin?: number): string {
  return `${kind}-${x}-${y}${twin ? `_${twin}` : ''}`;
}

/** The constant for a thing that has yet to be made. */
export function standInName(kind: string, sort: Sort): string {
  return `new-${typeName(kind, sort)}`;
}

export function typeName(kind: string, sort: Sort): string {
  return `${kind}-${sort}`;
}

/** Reads an object, a stand-in or a type. Any other name is an item's. */
export function readObject(name: string): { kind: string; at?: Point } {
  const [, kind, x, y] = /^(.*)-(\d+)-(\d+)(?:_\d+)?$/.exec(name) ?? [];
  if (kind !== undefined) return { kind, at: [Number(x), Number(y)] };
  return { kind: /^(?:new-|\*)?(.*)-(?:block|loose|actor)$/.exec(name)?.[1] ?? name };
}
