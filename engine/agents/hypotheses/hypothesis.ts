import type { JsonObject } from '../../base/json.ts';
import type { Condition, Domain, Problem } from '../../pddl/syntax.ts';
import type { Operator, Scene } from '../bridge.ts';
import type { Experience } from '../experience.ts';
import type { Proposal, Standing } from '../loop/docket.ts';
import type { Response } from '../loop/ontologies.ts';
import type { StepResult } from '../monitor.ts';
import type { Situation } from './situation.ts';

/** An experiment: carry out an operator, or reach a goal, and see. */
export type Test =
  | {
      readonly operator: string;
      /** By default the cheapest. */
      readonly args?: readonly string[];
      /** How often at most; once by default. */
      readonly times?: number;
    }
  | { readonly goal: Condition };

/** A guess at what has changed. It is plain data, so that it can be saved between games. */
export interface Guess<Details = unknown> extends Proposal {
  readonly details: Details;
  /** The operator that it concerns. */
  readonly about?: string;
  /** Without one it is assumed, and judged by what happens next. */
  readonly test?: Test;
  /** Operators that it adds to the model. The one tested takes on what was observed. */
  readonly introduces?: readonly Operator[];
  /** It keeps the planner from using `about`, and so is lifted while a test of that runs. */
  readonly restricts?: boolean;
  /** If right, it accounts for every failure of `about`. */
  readonly cures?: boolean;
  /** It accounts for them by chance, so other explanations may have been confirmed by luck. */
  readonly blamesChance?: boolean;
  /** If right, the step that failed is no longer needed. */
  readonly bypasses?: boolean;
  /** If right, these operators work as ever, and what was concluded about them is void. */
  readonly clears?: readonly string[];
  /** Its test is expected to fail, so a failure says nothing new of the operator. */
  readonly isGamble?: boolean;
  /** A person suggested it. */
  readonly isHinted?: boolean;
  /** Its test uses up the last thing of a kind. */
  readonly takesLast?: boolean;
  /** The keys of guesses that must be tested first if they can be, since this one would spoil them. */
  readonly yieldsTo?: readonly string[];
}

export interface Hypothesis<Details = unknown> extends Guess<Details>, Standing {
  /** What its test added to the cost of winning, where that is known. */
  readonly detour?: number;
}

export type Evidence =
  /** The result of the hypothesis's own experiment. */
  | { readonly type: 'test'; readonly result: StepResult; readonly isLast: boolean }
  /** Any other step. If it confirmed a hypothesis under test, the credit is that one's. */
  | { readonly type: 'step'; readonly result: StepResult; readonly creditedTo?: Hypothesis }
  | { readonly type: 'hampered'; readonly verb: string }
  /** The model leaves no way to win. */
  | { readonly type: 'impasse' }
  | { readonly type: 'game-over'; readonly won: boolean };

export interface Verdict<Details = unknown> {
  /** Without one, the hypothesis only takes on the new details. Rejecting a confirmed one withdraws it. */
  readonly status?: 'confirmed' | 'rejected';
  readonly reason?: string;
  readonly claim?: string;
  readonly details?: Details;
}

export interface EditContext {
  readonly scene: Scene;
  readonly domain: Domain;
  readonly experience: Experience;
  readonly game: number;
}

/** A family of guesses. None knows any world: each works through the bridge's grounding methods. */
export interface HypothesisKind<Details = unknown> {
  readonly id: Response;
  propose(situation: Situation): Guess<Details>[];
  judge(
    hypothesis: Hypothesis<Details>,
    evidence: Evidence,
    situation: Situation,
  ): Verdict<Details> | undefined;

  // The model if the guess is right. What is given is left alone, so every edit can be undone.
  editDomain?(
    domain: Domain,
    hypothesis: Hypothesis<Details>,
    watched: ReadonlySet<string>,
  ): Domain;
  editProblem?(problem: Problem, hypothesis: Hypothesis<Details>, context: EditContext): Problem;
  /** How it changes the bridge's and the executive's ways. */
  habits?(hypothesis: Hypothesis<Details>): Partial<Habits>;
}

export interface Habits {
  /** Old names to new. */
  readonly names: Readonly<Record<string, string>>;
  /** The keys of fluents to be reckoned, since they cannot be sensed. */
  readonly unseen: readonly string[];
  /** On the believed rulebook, in order. */
  readonly patches: readonly JsonObject[];
  /** The ids of the bounds within which steps are to be imagined. */
  readonly bounds: readonly string[];
  /** Verbs not to prepare with. */
  readonly shunned: readonly string[];
  /** By operator: the manner in which to carry it out. */
  readonly manners: Readonly<Record<string, string>>;
  /** By operator: how many failures in a row are no surprise. */
  readonly patience: Readonly<Record<string, number>>;
}

/** Undefined where there is no test, or it is one of a goal. */
export function testedBy({ test }: Guess): { operator: string; times: number } | undefined {
  return test && 'operator' in test
    ? { operator: test.operator, times: test.times ?? 1 }
    : undefined;
}

/** The result, if the evidence is an ordinary step of this operator that succeeded. */
export function successOf(
  operator: string | undefined,
  evidence: Evidence,
): StepResult | undefined {
  const result = evidence.type === 'step' ? evidence.result : undefined;
  return result?.operator.name === operator && !result?.failure ? result : undefined;
}
