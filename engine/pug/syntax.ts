/** The knowledge of a PUG agent, as read. docs/rover.md describes the language. */

/** A number, a variable or a constant by its name, or a function of others. */
export type Expression =
  number | string | { readonly call: string; readonly args: readonly Expression[] };

export interface Pattern {
  readonly kind: 'pattern';
  /** A type of object, or a relation. */
  readonly name: string;
  readonly args: readonly string[];
  /** A variable takes the attribute's value; a number must equal it. */
  readonly attributes: readonly (readonly [attribute: string, value: string | number])[];
}

export type Condition =
  | Pattern
  | { readonly kind: 'test'; readonly test: Expression }
  | { readonly kind: 'not' | 'or'; readonly parts: readonly Condition[] };

/** Patterns are matched first, then the `lets` are worked out in order, and then the rest is tested. */
export interface Clause {
  readonly conditions: readonly Condition[];
  readonly lets: readonly (readonly [variable: string, value: Expression])[];
}

export interface Effect {
  readonly adds: boolean;
  readonly object: string;
  readonly attribute: string;
  readonly value: Expression;
}

/** Words, among which variables stand for objects. */
export type Phrase = readonly string[];

/** A compositional rule, or a specialisation, which has the attributes of its first pattern too. */
export interface Relation {
  readonly parameters: readonly string[];
  readonly clause: Clause;
  readonly isSpecial: boolean;
}

/** A mitigating condition. */
export interface Excuse {
  readonly clause: Clause;
  /** What breaking a norm costs while it holds. */
  readonly utility: Expression;
  readonly says: Phrase;
  /** How things would be without it, and that in words. */
  readonly otherwise: readonly Effect[];
  readonly supposing: Phrase;
}

export interface GoalRule {
  readonly name: string;
  /** It counts only when it is first satisfied, where a maintenance goal counts in every step. */
  readonly isOnce: boolean;
  /** Its utility is subtracted. */
  readonly isNegated: boolean;
  readonly isNorm: boolean;
  /** When an instance is active, and when that is satisfied. */
  readonly active: Clause;
  readonly satisfied: Clause;
  readonly utility: Expression;
  readonly says: Phrase;
  readonly excuse?: Excuse;
}

export interface OperatorRule {
  readonly name: string;
  /** The first is the object that its leg of a plan is about. */
  readonly parameters: readonly string[];
  /** Present where it is what a leg is for: when it is worth going there. */
  readonly purpose?: Clause;
  readonly conditions: Clause;
  readonly command: { readonly verb: string; readonly args: readonly Expression[] };
  readonly results: Clause;
  readonly says: Phrase;
}

/** What a command does in one step, or what happens in every step by itself. */
export interface ChangeRule {
  readonly parameters: readonly string[];
  readonly clause: Clause;
  readonly effects: readonly Effect[];
}

export interface Limits {
  /** The most legs in a plan, nodes in a search, and plans to compare. */
  readonly length: number;
  readonly nodes: number;
  readonly solutions: number;
  /** Steps that every plan is charged besides its own, when its utility is averaged. */
  readonly overhead: number;
  /** By how much an operator's utility may differ from what was expected. */
  readonly tolerance: number;
}

export interface Knowledge {
  readonly relations: ReadonlyMap<string, Relation>;
  readonly goals: readonly GoalRule[];
  readonly operators: readonly OperatorRule[];
  readonly actions: ReadonlyMap<string, ChangeRule>;
  readonly processes: readonly ChangeRule[];
  readonly limits: Limits;
}

/** What a world lets knowledge speak of. */
export interface Signature {
  /** Each type with its attributes. */
  readonly types: Readonly<Record<string, readonly string[]>>;
  readonly constants: readonly string[];
  /** Each command with its number of arguments. */
  readonly verbs: Readonly<Record<string, number>>;
}

/** What is perceived at one moment. */
export interface Percept {
  readonly objects: readonly {
    readonly id: string;
    readonly types: readonly string[];
    readonly attributes: Readonly<Record<string, number>>;
  }[];
  readonly constants: Readonly<Record<string, number>>;
}

export interface Command {
  readonly verb: string;
  readonly args: readonly number[];
}

export const MAX_COMMAND_ARGS = 4;
