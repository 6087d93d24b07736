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
  | 'announcement'
  | 'unexpected-reward'
  | 'poor-performance'
  | 'unmet-conditions'
  | 'missing-results'
  | 'unexpected-utility'
  | 'unexpected-goals';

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

/** What a learner thinks that a place is worth, and which way it would go from there. */
export interface Valuation {
  readonly place: Point;
  readonly value: number;
  /** Absent where it has no preference. */
  readonly way?: Point;
}

/** A choice in a search on average utility, with all that was imagined after it. */
export interface Branch {
  readonly text: string;
  /** Of the plan up to here, and of the best whole plan that goes through here, if one was found. */
  readonly average: number;
  readonly best: number | null;
  readonly isChosen: boolean;
  readonly branches: readonly Branch[];
}

/** What one goal rule has brought before a plan's first step, and after each. */
export interface Worth {
  readonly goal: string;
  readonly totals: readonly number[];
}

export interface Deliberation {
  readonly tree: readonly Branch[];
  readonly nodes: number;
  /** How many whole plans were compared. */
  readonly plans: number;
  readonly worth: readonly Worth[];
  /** Those that bind it: "keep out of P1". */
  readonly norms: readonly string[];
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
      /** Where it weighs goals against each other. */
      readonly deliberation?: Deliberation;
      /** The id of the hypothesis that it tests. */
      readonly tests?: number;
      /** Why this one, as a sentence, where it is no plan that was searched for. Such plans are too many to retell. */
      readonly habit?: string;
    }
  /** The agent begins step `index` of its latest plan, and expects this of it. */
  | {
      readonly type: 'expectation';
      readonly index: number;
      readonly text: string;
      /** The first later step that could not be taken without it, and what that would lack. */
      readonly serves?: { readonly index: number; readonly lack: string };
      /** In place of the plan's, where each step is chosen afresh. */
      readonly alternatives?: readonly Sketch[];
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
  /** Its plan breaks a norm: which and why, and then what else it could have done. */
  | { readonly type: 'justification'; readonly text: string; readonly details: readonly string[] }
  | { readonly type: 'values'; readonly places: readonly Valuation[] }
  /** It has taken on an order or a hint, and will have a `word` to say about how that went. */
  | { readonly type: 'order' }
  | { readonly type: 'word'; readonly text: string }
  | { readonly type: 'help'; readonly text: string }
  | { readonly type: 'give-up'; readonly text: string }
  | ({ readonly type: 'verdict' } & Report);

/** An event with its moment: the game's index, and how many actions of that game came before. */
export type JournalEntry = JournalEvent & { readonly game: number; readonly step: number };
