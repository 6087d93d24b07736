import type { Call } from '../pddl/syntax.ts';
import type { Point } from '../rules/lens.ts';
import type { SurpriseKind } from './journal.ts';

/** Something that the agent's model did not predict. */
export interface Surprise {
  readonly kind: SurpriseKind;
  readonly text: string;
  readonly expected?: string;
  readonly places: readonly Point[];
  /** Surprises with one key are noted once in a trial. */
  readonly key?: string;
  /** For a change that nobody caused: what sorts of change it was made of. */
  readonly sorts?: readonly string[];
}

export function placesOf(
  { args }: Call,
  words: { placeOf(name: string): Point | undefined },
): Point[] {
  return args.map((name) => words.placeOf(name)).filter((place) => place !== undefined);
}
