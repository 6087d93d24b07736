import type { ActionSchema, Call, Condition, Task } from '../pddl/syntax.ts';
import type { Point } from '../rules/lens.ts';

/** A kind of thing in view. */
export interface Sight {
  /** The world's own word for what it is: "block", "recipe". */
  readonly category: string;
  readonly kind: string;
  /** Whether the rulebook that the agent knows accounts for it. */
  readonly familiar: boolean;
  /** In words: "40 fence blocks". */
  readonly text: string;
  readonly places: readonly Point[];
}

/** All that a planning agent knows of one world. It holds no state of its own. */
export interface Bridge<Observation, Act> {
  /** The domain from what the world reports, and the problem from what is sensed. */
  task(observation: Observation): Task;
  /** Whether the domain predicts this fact or fluent exactly, so that a difference is a surprise. */
  watches(call: Call): boolean;
  sights(observation: Observation): Sight[];

  /** The next action towards a plan step: a preparation, or the one that does it. */
  actionFor(step: Call, observation: Observation): Act;
  /**
   * The plan step that an action does; `preparation` where it should change nothing that is
   * watched; undefined where the domain has nothing to say of it.
   */
  stepOf(action: Act, observation: Observation): Call | 'preparation' | undefined;
  /** What a successful action should have cost, where the known rules say. */
  costOf(action: Act, before: Observation, after: Observation): number | undefined;
  readonly giveUp: Act;

  /** Grounding method of Remove Novelty: an operator that clears away one thing of this kind. */
  removal(sight: Pick<Sight, 'category' | 'kind'>): ActionSchema | undefined;

  readonly words: Words;
}

/** Plain words, in lower case and without a full stop, for the journal. */
export interface Words {
  /** "break the tree at (4, 7)" */
  step(step: Call): string;
  /** "the tree at (4, 7)" */
  object(name: string): string;
  /** A ground condition: "have 1 pogo stick". */
  condition(condition: Condition): string;
  /** A fact that became true or false, or a fluent that moved by an amount: "+1 log". */
  change(call: Call, change: boolean | number): string;
  /** A failure's cause: "nothing happened". */
  cause(cause: string): string;
  /** Where an object stands on the stage. */
  placeOf(name: string): Point | undefined;
}
