/** The one record of an agent's thinking. The page, the explanations and the tests all read it. */
import type { JsonObject } from '../base/json.ts';
import type { Point } from '../rules/lens.ts';
import type { Report } from './report.ts';

export type SurpriseKind =
  | 'unknown-thing'
  | 'missing-thing'
  | 'unusual-start'
  | 'unusual-behaviour'
  | 'action-failed'
  | 'unmet-assertion'
  | 'unexpected-effect'
  | 'unexpected-cost'
  | 'misprediction'
  | 'unexplained-change'
  | 'no-plan'
  | 'goal-not-accepted'
  | 'sudden-end'
  | 'announcement';

/** `withdrawn`: confirmed once, and contradicted since. `lapsed`: set aside with no verdict. */
export type HypothesisStatus =
  'proposed' | 'testing' | 'confirmed' | 'rejected' | 'withdrawn' | 'lapsed';

export interface PlanEntry {
  /** As a PDDL action. */
  readonly call: string;
  readonly text: string;
  /** Where on the stage it happens. */
  readonly places: readonly Point[];
  /** The way that something is expected to take. */
  readonly path?: readonly Point[];
}

/** A node of the loop's ontologies, as it was weighed. */
export interface Weighed {
  readonly id: string;
  readonly text: string;
  readonly probability: number;
}

/** A way across the stage that the agent has imagined. */
export interface Sketch {
  readonly path: readonly Point[];
  /** From 0 to 1, where 1 is as good as the best. */
  readonly merit: number;
  /** What it is and what came of it, as a sentence. */
  readonly text: string;
}

export interface Search {
  readonly states: number;
  readonly costs: readonly number[];
}

export type JournalEvent =
  | {
      readonly type: 'plan';
      readonly goal: string;
      readonly steps: readonly PlanEntry[];
      /** Where its model is a simulation: what else it considered, the best first. */
      readonly alternatives?: readonly Sketch[];
      /** Otherwise: how many states the planner looked at, and the cost of each plan that it found, the one taken last. */
      readonly search?: Search;
      /** The id of the hypothesis that it tests. */
      readonly tests?: number;
    }
  /** The agent begins step `index` of its latest plan, and expects this of it. */
  | {
      readonly type: 'expectation';
      readonly index: number;
      readonly text: string;
      /** The first later step that could not be taken without it, and what that would lack. */
      readonly serves?: { readonly index: number; readonly lack: string };
    }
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
      /** Its edit of the planning domain, as a diff of PDDL. */
      readonly diff?: string;
      /** Its patch on the believed rulebook. */
      readonly patch?: JsonObject;
    }
  /** One turn of the loop. The first response is the one taken, and the others were passed over. */
  | {
      readonly type: 'assessment';
      readonly indications: readonly string[];
      readonly failures: readonly Weighed[];
      readonly responses: readonly (Weighed & { readonly cost: number })[];
    }
  | { readonly type: 'help'; readonly text: string }
  | { readonly type: 'give-up'; readonly text: string }
  | ({ readonly type: 'verdict' } & Report);

/** An event with its moment: the game's index, and how many actions of that game came before. */
export type JournalEntry = JournalEvent & { readonly game: number; readonly step: number };
