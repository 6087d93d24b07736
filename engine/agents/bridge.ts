/** All that a planning agent knows of one world. */
import type { Json, JsonObject } from '../base/json.ts';
import type { Work } from '../base/pace.ts';
import type { Parlance } from '../dialog/parlance.ts';
import type { ActionSchema, Call, Condition, Task } from '../pddl/syntax.ts';
import type { Point } from '../rules/lens.ts';
import type { Sketch, SurpriseKind } from './journal.ts';
import type { Inquiry } from './repair/inquiry.ts';
import type { ImaginedRival } from './prospect.ts';

/**
 * Its price is its first constant increase of the total cost: what the action itself is charged.
 * A variant, such as the same action with a tool, is carried out as its `base`.
 */
export interface Operator extends ActionSchema {
  readonly base?: string;
}

/** By key: the new truth value of a fact, or how far a fluent moved. */
export type Changes = ReadonlyMap<string, boolean | number>;

/** What a failure's cause says, in terms that fit any world. */
export type Hindrance = 'lack' | 'refusal' | 'impossible' | 'absence';

export interface Kind {
  /** The world's own word for what it is: "block", "recipe". */
  readonly category: string;
  readonly kind: string;
}

/** A kind of thing that normal games lack, one that only this game lacks, or one unlike its usual self. */
export interface Sight extends Kind {
  readonly status: 'new' | 'missing' | 'odd';
  /** In words: "2 ponds". */
  readonly text: string;
  readonly places: readonly Point[];
  /** What would stay the same if only its name changed. */
  readonly signature: string;
  /** For an odd kind, its signature in normal games. */
  readonly usualSignature?: string;
  /** The planning type of such things, where they are objects. */
  readonly type?: string;
  /** The fluent that counts how many the agent has, where it can have them. */
  readonly stock?: Call;
}

/** Something outside what normal games show, that is not a kind of thing. */
export interface Oddity {
  readonly kind: SurpriseKind;
  /** Oddities with one key are noted once. */
  readonly key: string;
  readonly text: string;
  readonly places: readonly Point[];
}

/** Something that could be tried. For an operator that the domain lacks, its effects are a guess. */
export interface Option {
  readonly operator: Operator;
  /** Other operators that it takes to get there. */
  readonly support?: readonly Operator[];
  /** Options with one verb are the same deed, done to different kinds. */
  readonly verb: string;
  /** The kinds that it is done to. */
  readonly subjects: readonly string[];
  /** Whether it involves something new. */
  readonly isNew: boolean;
  /** From 0 to 1: how often such a deed is of any use. */
  readonly plausibility: number;
  readonly role?: 'removal' | 'exploration' | 'waiting';
  /** One of its objects that stands in the way of something else. */
  readonly obstacle?: string;
}

/** Something that the agent can be using while it acts. */
export interface Tool {
  readonly kind: string;
  readonly isNew: boolean;
  /** From 0 to 1: how likely it is to be what some action needs. */
  readonly plausibility: number;
  readonly stock: Call;
  /** That it is in use. */
  readonly condition: Condition;
  /** "with the stick in hand" */
  readonly text: string;
}

export interface Feature {
  readonly id: string;
  /** "is near a pond" */
  readonly text: string;
  readonly isNew: boolean;
}

/** One way of carrying an operator out. */
export interface Manner {
  readonly id: string;
  /** "from the north" */
  readonly text: string;
}

/** A limit on the steps that are imagined. */
export interface Bound {
  readonly id: string;
  /** The same for all that differ only in how far they go. */
  readonly way: string;
  /** "shoot at 40° or more" */
  readonly text: string;
  /** From 0 to 1. */
  readonly plausibility: number;
}

/** How to go about a step. The bridge keeps to it as far as it can. */
export interface Approach {
  /** How many actions have been taken towards it so far. */
  readonly taken: number;
  /** Verbs not to prepare with. */
  readonly shunned: readonly string[];
  readonly manner?: string;
}

export interface Move<Act> {
  readonly action: Act;
  /** Otherwise it is a preparation, which should change nothing that is watched. */
  readonly completes: boolean;
}

/** One observation as the bridge understands it, with what it remembers of that game. */
export interface Scene<Act = unknown> {
  /**
   * The domain from what the world reports, and the problem from what is sensed. An equal domain
   * should be the same object, so that work on it can be kept.
   */
  readonly task: Task;
  readonly sights: readonly Sight[];
  readonly oddities: readonly Oddity[];
  /** Whether others may take things even under normal rules, so that being stuck proves nothing. */
  readonly isContested: boolean;
  /** The watched changes since the last scene that others made, or that only came into view. */
  readonly sideEffects: Changes;
  /** Where the bridge can tell for itself: what is left of the changes once all that it foresaw besides the step is set apart. */
  readonly ownChanges?: Changes;
  /** Whether those offer something that a new plan might use. */
  readonly invitesReplan: boolean;
  /** What the last action should have cost, if it was a preparation. */
  readonly preparationCost: number | undefined;
  readonly toolInUse: string | null;
  readonly words: Words;

  // Only where the model is a simulation. Its steps are found by a search that may miss, and may
  // turn out otherwise by chance, so that neither being stuck nor losing proves anything.
  readonly inquiries?: readonly Inquiry[];
  /** Imagines steps, and gives the scene whose task has them. That one has no `ponder`. */
  ponder?(): Work<Scene<Act>>;
  readonly alternatives?: readonly Sketch[];
  pathOf?(step: Call): readonly Point[] | undefined;
  /** Those that would have ruled out the move that it last gave. */
  boundsPast?(): Bound[];
  /** That step, and then others that could be taken in its place. */
  rivalsOf?(step: Call): ImaginedRival[];

  /** Present where the agent can be given orders in words. */
  parlance?(): Parlance;

  /** The next action towards a step. */
  moveFor(step: Call, approach: Approach): Move<Act>;
  /** Whether someone else may well take this object. */
  isCoveted(object: string): boolean;
  /** What someone else's action does here; undefined where the bridge cannot say. */
  stepOf(action: Act): Call | 'preparation' | undefined;
  /**
   * The domain's constant for a thing that an operator makes, since no plan can know its name.
   * Undefined for a thing that the last action cannot have made.
   */
  standIn(object: string): string | undefined;

  // The grounding methods, which make general hypotheses concrete.
  options(): Option[];
  tools(): Tool[];
  manners(operator: Operator): Manner[];
  /** That there is no object of this type about. */
  absenceOf(type: string): Condition;
  features(object: string): Feature[];
  near(object: string): string[];
}

export interface Outlook<Act> {
  /** The last scene of this game, and the action taken since, if any. */
  readonly earlier?: Scene<Act>;
  readonly action?: Act;
  readonly succeeded?: boolean;
  /** The new kinds met so far in the trial, which the domain must declare. */
  readonly met: readonly Kind[];
  /** For a name in the known rules, the name by which it seems to go now. */
  readonly names: Readonly<Record<string, string>>;
  /** The keys of fluents that cannot be sensed, and are to be reckoned from the actions taken. */
  readonly unseen: readonly string[];
  /** On the normal rulebook, in order: the rules as they are believed to be now. */
  readonly patches: readonly JsonObject[];
  /** The ids of the bounds to keep to. */
  readonly bounds: readonly string[];
}

export interface Bridge<Observation, Act> {
  perceive(observation: Observation, outlook: Outlook<Act>): Scene<Act>;
  /** The predicates and functions that the domain predicts exactly, so that a difference is news. */
  readonly watched: ReadonlySet<string>;
  hindranceOf(cause: string): Hindrance;
  /** Lets a turn pass. */
  readonly wait: Act;
  readonly giveUp: Act;
  /** Where it keeps evidence from game to game: that, as plain JSON, and the way back. */
  save?(): Json;
  restore?(saved: Json): void;
}

/** Plain words, in lower case and without a full stop, for the journal. */
export interface Words {
  /** "break the tree at (4, 7)" */
  step(step: Call): string;
  /** "break a tree" */
  operator(operator: Operator): string;
  /** Where effects are best told with their variables: "to stack ?x, ?y gives (on ?x ?y)". */
  readonly namesVariables?: boolean;
  /** "the tree at (4, 7)" */
  object(name: string): string;
  /** "pogo stick" */
  kind(kind: string): string;
  /** A ground condition: "have 1 pogo stick". */
  condition(condition: Condition): string;
  /** A fact that became true or false, or a fluent that moved by an amount: "+1 log". */
  change(call: Call, change: boolean | number): string;
  /** A failure's cause: "nothing happened". */
  cause(cause: string): string;
  /** Where an object stands on the stage. */
  placeOf(name: string): Point | undefined;
}
