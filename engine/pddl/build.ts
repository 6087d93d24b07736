/** Short constructors, so that generated domains read almost like PDDL. */
import type { Call, Condition, Effect, Expression, Signature, Typed, Update } from './syntax.ts';

type Amount = Expression | number;

function expression(amount: Amount): Expression {
  return typeof amount === 'number' ? { kind: 'number', value: amount } : amount;
}

export function typed(name: string, type: string): Typed {
  return { name, types: [type] };
}

export function signature(name: string, ...parameters: Typed[]): Signature {
  return { name, parameters };
}

export function fluent(name: string, ...args: string[]): Expression & Call {
  return { kind: 'fluent', name, args };
}

export function atom(name: string, ...args: string[]): Condition & Call {
  return { kind: 'atom', name, args };
}

export function not(body: Condition): Condition {
  return { kind: 'not', body };
}

export function and(...parts: Condition[]): Condition {
  return { kind: 'and', parts };
}

export function or(...parts: Condition[]): Condition {
  return { kind: 'or', parts };
}

export function exists(variable: Typed, body: Condition): Condition {
  return { kind: 'exists', variables: [variable], body };
}

export function same(left: string, right: string): Condition {
  return { kind: 'same', left, right };
}

export function atMost(left: Expression, right: Amount): Condition {
  return { kind: 'compare', comparator: '<=', left, right: expression(right) };
}

export function atLeast(left: Expression, right: Amount): Condition {
  return { kind: 'compare', comparator: '>=', left, right: expression(right) };
}

export function add({ name, args }: Call): Effect {
  return { kind: 'add', name, args };
}

export function remove({ name, args }: Call): Effect {
  return { kind: 'delete', name, args };
}

export function change(update: Update, { name, args }: Call, amount: Amount): Effect {
  return { kind: 'update', update, target: { name, args }, amount: expression(amount) };
}

export function forEvery(variable: Typed, ...effects: Effect[]): Effect {
  return { kind: 'forall', variables: [variable], effects };
}
