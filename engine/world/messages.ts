/** What passes between a world and a player. All of it is plain JSON. */
import type * as v from 'valibot';

/** A verb, and beside it that verb's arguments: whole numbers, or words without spaces. */
export interface Action {
  readonly verb: string;
}

/** For each verb, its meaning and the schemas of its arguments, in their order in a recording. */
export type ActionTable = Readonly<
  Record<string, { readonly meaning: string; readonly args: v.ObjectEntries }>
>;

export interface ActionResult {
  readonly ok: boolean;
  readonly cost: number;
  /** One of the world's `causes`, where the action failed. */
  readonly cause?: string;
}

/** Scores are never negative, and a win outscores a loss. */
export interface Outcome {
  readonly won: boolean;
  readonly score: number;
  /** Present where a cap on steps or cost ended the game, rather than the task itself. */
  readonly truncated?: true;
}

export const LOSS: Outcome = { won: false, score: 0 };

/** For a world that scores from 0 to 1: its own outcome, unless the rules' goals say otherwise. */
export function overruling(own: Outcome | undefined, isWon: boolean): Outcome | undefined {
  if (isWon === (own?.won ?? false)) return own;
  return isWon ? { won: true, score: 1 } : LOSS;
}
