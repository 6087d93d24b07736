/** What a bridge offers, so that its agent can be given orders in words. */
import type { Call, Condition } from '../pddl/syntax.ts';
import type { Point } from '../rules/lens.ts';

export interface Command {
  /** The first is the one that the agent uses. */
  readonly verbs: readonly [string, ...string[]];
  /** `amount` is a number of an item. */
  readonly takes: 'amount' | 'item' | 'thing';
  readonly example: string;
}

export interface Referent {
  /** The planning object. */
  readonly name: string;
  readonly kind: string;
  readonly place: Point;
}

/** What an order asks for: a state of affairs, or one step. `aim` words a goal that reads badly as it stands. */
export type Wish = { readonly goal: Condition; readonly aim?: string } | { readonly step: Call };

export interface Parlance {
  readonly commands: readonly Command[];
  /** Kinds of item, and kinds of thing that the map has or could have. */
  readonly items: readonly string[];
  readonly kinds: readonly string[];
  readonly things: readonly Referent[];
  /** Where the agent stands. y grows to the south. */
  readonly here: Point;
  /** `verb` is a command's first. */
  wishOf(verb: string, subject: string | Referent, count: number): Wish;
}
