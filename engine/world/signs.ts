import type { Point } from '../rules/lens.ts';

/** What rules show to the player. An observation has it as `signs`, where there is any. */
export interface Signs {
  /** Those of `state` that are shown. */
  readonly counters?: Readonly<Record<string, number>>;
  /** Said in the last step. */
  readonly words?: readonly string[];
  /** The seen places of the things that flashed in the last step; null for a thing with no place. */
  readonly flashes?: readonly (Point | null)[];
  readonly tint?: string;
}

export function signsIn(observation: unknown): Signs | undefined {
  return (observation as { signs?: Signs } | null | undefined)?.signs;
}
