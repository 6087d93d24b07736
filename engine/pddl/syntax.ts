/** The lifted planning task. Plain data: agents build and edit it without going through text. */

/** A name with its type; several types stand for `either`. Variables keep their `?`. */
export interface Typed {
  readonly name: string;
  readonly types: readonly string[];
}

/** A predicate, function or action applied to objects or variables. */
export interface Call {
  readonly name: string;
  readonly args: readonly string[];
}

export const COMPARATORS = ['<', '<=', '=', '>=', '>'] as const;
export const OPERATORS = ['+', '-', '*', '/'] as const;
export const UPDATES = ['assign', 'increase', 'decrease', 'scale-up', 'scale-down'] as const;
export type Comparator = (typeof COMPARATORS)[number];
export type Operator = (typeof OPERATORS)[number];
export type Update = (typeof UPDATES)[number];

export type Expression =
  | { readonly kind: 'number'; readonly value: number }
  | ({ readonly kind: 'fluent' } & Call)
  | { readonly kind: Operator; readonly left: Expression; readonly right: Expression };

export type Condition =
  | ({ readonly kind: 'atom' } & Call)
  | { readonly kind: 'same'; readonly left: string; readonly right: string }
  | {
      readonly kind: 'compare';
      readonly comparator: Comparator;
      readonly left: Expression;
      readonly right: Expression;
    }
  | { readonly kind: 'not'; readonly body: Condition }
  | { readonly kind: 'and' | 'or'; readonly parts: readonly Condition[] }
  | {
      readonly kind: 'forall' | 'exists';
      readonly variables: readonly Typed[];
      readonly body: Condition;
    };

export type Effect =
  | ({ readonly kind: 'add' | 'delete' } & Call)
  | {
      readonly kind: 'update';
      readonly update: Update;
      readonly target: Call;
      readonly amount: Expression;
    }
  | { readonly kind: 'when'; readonly condition: Condition; readonly effects: readonly Effect[] }
  | {
      readonly kind: 'forall';
      readonly variables: readonly Typed[];
      readonly effects: readonly Effect[];
    };

export interface Signature {
  readonly name: string;
  readonly parameters: readonly Typed[];
}

export interface ActionSchema extends Signature {
  readonly precondition: Condition;
  readonly effects: readonly Effect[];
}

/** One way to derive an atom of the predicate `name`. */
export interface Axiom extends Signature {
  readonly body: Condition;
}

export interface Domain {
  readonly name: string;
  /** Each type with its parents. `object` is implied. */
  readonly types: readonly Typed[];
  readonly constants: readonly Typed[];
  readonly predicates: readonly Signature[];
  readonly functions: readonly Signature[];
  readonly axioms?: readonly Axiom[];
  readonly actions: readonly ActionSchema[];
}

export interface Metric {
  readonly direction: 'minimize' | 'maximize';
  readonly expression: Expression;
}

export interface Problem {
  readonly name: string;
  readonly objects: readonly Typed[];
  readonly facts: readonly Call[];
  readonly values: readonly (Call & { readonly value: number })[];
  readonly goal: Condition;
  readonly metric?: Metric;
}

export interface Task {
  readonly domain: Domain;
  readonly problem: Problem;
}

export const ROOT_TYPE = 'object';
/** Starts at 0 even where the problem does not say so. */
export const TOTAL_COST = 'total-cost';
/** Without durative actions, the number of steps. */
export const TOTAL_TIME = 'total-time';
/** Numbers closer than this are equal, in the planner and the validator alike. */
export const TOLERANCE = 1e-9;

/** The key of a ground atom or fluent in a state. */
export function keyOf({ name, args }: Call): string {
  let key = name;
  for (const arg of args) key += ` ${arg}`;
  return key;
}

export function callOf(key: string): Call {
  const [name = '', ...args] = key.split(' ');
  return { name, args };
}

/** The conditions that must all hold, with nested `and`s opened. */
export function conjuncts(condition: Condition): Condition[] {
  return condition.kind === 'and' ? condition.parts.flatMap(conjuncts) : [condition];
}

export function isAdditive(update: Update): boolean {
  return update === 'increase' || update === 'decrease';
}
