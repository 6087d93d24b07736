/** A step that could be taken, and what the agent expects would come of it. */
import type { Work } from '../base/pace.ts';
import type { PlanEntry } from './journal.ts';

export type Prospect =
  /** The step cannot be taken; `lack` is what would have to be done first. */
  | { readonly type: 'barred'; readonly lack: string }
  | { readonly type: 'dead-end' }
  /** The cheapest way to the goal that it found, the step included. */
  | { readonly type: 'planned'; readonly steps: readonly PlanEntry[]; readonly cost: number }
  /** Where the model is a simulation. `merit` runs from 0 to 1, and `result` is a clause: "it misses". */
  | {
      readonly type: 'imagined';
      readonly step: PlanEntry;
      readonly result: string;
      readonly merit: number;
    };

export interface Rival {
  readonly step: PlanEntry;
  imagine(): Promise<Prospect>;
}

/** As a bridge whose model is a simulation offers it. */
export interface ImaginedRival {
  readonly step: PlanEntry;
  imagine(): Work<Prospect>;
}
