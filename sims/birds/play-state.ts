import type { Outcome } from '../../engine/world/messages.ts';
import type { Film } from './physics/film.ts';
import type { BirdsRules } from './rulebook.ts';
import type { Field } from './state.ts';

/** A whole game, as its interpreter, its events and its observers share it. */
export interface PlayState {
  rules: BirdsRules;
  field: Field;
  points: number;
  /** Whether bodies may be out of balance when the next shot begins. */
  isStirred: boolean;
  /** The last action, if it was a shot. */
  last?: { readonly before: Field; readonly film: Film };
  outcome?: Outcome;
}
