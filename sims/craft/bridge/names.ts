/** How things and operators are named in the planning model, and how those names are read back. */
import type { Point } from '../../../engine/rules/lens.ts';
import type { SeenThing } from '../observation.ts';

export const VERBS = ['break', 'craft', 'collect', 'tap', 'extract', 'set-up'] as const;
export type StepVerb = (typeof VERBS)[number];

/** `subject` is a kind of thing, or a recipe. */
export function operatorName(verb: StepVerb, subject: string): string {
  return `${verb}-${subject}`;
}

export function readOperator(name: string): { verb: StepVerb; subject: string } {
  const verb = VERBS.find((it) => name.startsWith(`${it}-`)) as StepVerb;
  return { verb, subject: name.slice(verb.length + 1) };
}

export function objectName({ kind, at }: SeenThing): string {
  return `${kind}-${at[0]}-${at[1]}`;
}

/** A block that the player could place, and that has no cell yet. */
export function spareName(kind: string): string {
  return `${kind}-spare`;
}

export function readObject(name: string): { kind: string; at?: Point } {
  const [, kind, x, y] = /^(.*)-(\d+)-(\d+)$/.exec(name) ?? [];
  return kind === undefined
    ? { kind: name.replace(/-spare$/, '') }
    : { kind, at: [Number(x), Number(y)] };
}

export function blockType(kind: string): string {
  return `${kind}-block`;
}

export function looseType(kind: string): string {
  return `${kind}-loose`;
}
