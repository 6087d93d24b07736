/** The one record of an agent's thinking. The page, the explanations and the tests all read it. */
import type { Point } from '../rules/lens.ts';
import type { Report } from './report.ts';

export type SurpriseKind =
  | 'unknown-thing'
  | 'action-failed'
  | 'unmet-assertion'
  | 'unexpected-effect'
  | 'unexpected-cost'
  | 'unexplained-change'
  | 'no-plan'
  | 'goal-not-accepted';

/** `lapsed`: it was about one game's map, and that game is over. */
export type HypothesisStatus = 'proposed' | 'testing' | 'confirmed' | 'rejected' | 'lapsed';

export interface PlanEntry {
  /** As a PDDL action. */
  readonly call: string;
  readonly text: string;
  /** Where on the stage it happens. */
  readonly places: readonly Point[];
}

export type JournalEvent =
  | { readonly type: 'plan'; readonly goal: string; readonly steps: readonly PlanEntry[] }
  /** The agent begins step `index` of its latest plan, and expects this of it. */
  | { readonly type: 'expectation'; readonly index: number; readonly text: string }
  | { readonly type: 'step-done'; readonly index: number }
  /** The latest plan no longer holds. */
  | { readonly type: 'plan-dropped' }
  | {
      readonly type: 'surprise';
      readonly kind: SurpriseKind;
      readonly text: string;
      /** In a few words, what should have happened at `places`. */
      readonly expected?: string;
      readonly places: readonly Point[];
    }
  | {
      readonly type: 'hypothesis';
      readonly id: number;
      readonly kind: string;
      readonly status: HypothesisStatus;
      readonly claim: string;
      /** Why it has this status. */
      readonly reason: string;
    }
  | { readonly type: 'give-up'; readonly text: string }
  | ({ readonly type: 'verdict' } & Report);

/** An event with its moment: the game's index, and how many actions of that game came before. */
export type JournalEntry = JournalEvent & { readonly game: number; readonly step: number };
