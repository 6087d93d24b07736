import type { Call } from '../../engine/pddl/syntax.ts';
import type { Landing } from './board.ts';

export interface CornersState {
  at: number;
  steps: number;
  total: number;
  /** Of the step under way, or else the last. */
  entered: number | null;
  reward: number;
  hasGivenUp: boolean;
  /** By cell: what it last paid. */
  readonly paid: Map<number, number>;
  readonly trail: Landing[];
  /** World events that `events` rules have yet to hear of; undefined where there are no such rules. */
  raised: Call[] | undefined;
}
