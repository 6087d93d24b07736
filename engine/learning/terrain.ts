import type { Point } from '../rules/lens.ts';

/** All that a learning agent knows of one world. States and actions are numbers from 0. */
export interface Terrain<Observation = unknown, Act = unknown> {
  readonly states: number;
  readonly actions: readonly {
    readonly action: Act;
    /** "go north" */
    readonly text: string;
    /** On the stage. */
    readonly way: Point;
  }[];
  /** -1 for an action that is none of those. */
  indexOf(action: Act): number;
  stateOf(observation: Observation): number;
  /** What the last action paid, and the state whose entering paid it; null where none was entered. */
  paymentIn(observation: Observation): { readonly reward: number; readonly source: number | null };
  placeOf(state: number): Point;
  /** "(0, 7)" */
  nameOf(state: number): string;
}
