/** Arithmetic over a state, compiled to closures. What does not depend on the state is worked out at once. */
import { atan2, cos, DEGREE, hypot, signedDegrees, sin } from '../base/trig.ts';

/** Slot 0 is a stamp that changes whenever any other slot does. */
export type State = Float64Array;
export type Getter = (state: State) => number;
/** A truth value is 1 or 0. */
export type Term = number | Getter;

interface Builtin {
  /** With `isVariadic`, it takes two or more and is applied from the left. */
  readonly arity: number;
  readonly isVariadic?: boolean;
  readonly apply: (...args: number[]) => number;
}

const fixed = (arity: number, apply: Builtin['apply']): Builtin => ({ arity, apply });
const variadic = (apply: Builtin['apply']): Builtin => ({ arity: 2, isVariadic: true, apply });

export const COMPARISONS: Readonly<Record<string, Builtin>> = {
  '<': fixed(2, (a, b) => +(a < b)),
  '<=': fixed(2, (a, b) => +(a <= b)),
  '>': fixed(2, (a, b) => +(a > b)),
  '>=': fixed(2, (a, b) => +(a >= b)),
  '=': fixed(2, (a, b) => +(a === b)),
};

/** Angles are in degrees, anticlockwise. */
export const FUNCTIONS: Readonly<Record<string, Builtin>> = {
  ...COMPARISONS,
  '+': variadic((a, b) => a + b),
  '-': variadic((a, b) => a - b),
  '*': variadic((a, b) => a * b),
  '/': variadic((a, b) => (b === 0 ? 0 : a / b)),
  min: variadic(Math.min),
  max: variadic(Math.max),
  abs: fixed(1, Math.abs),
  round: fixed(1, Math.round),
  floor: fixed(1, Math.floor),
  sqrt: fixed(1, (a) => Math.sqrt(Math.max(0, a))),
  sin: fixed(1, (a) => sin(a * DEGREE)),
  cos: fixed(1, (a) => cos(a * DEGREE)),
  wrap: fixed(1, signedDegrees),
  atan: fixed(2, (y, x) => atan2(y, x) / DEGREE),
  length: fixed(2, hypot),
  if: fixed(3, (test, yes, no) => (test ? yes : no)),
};

export function getterOf(term: Term): Getter {
  return typeof term === 'number' ? () => term : term;
}

export function applied(name: string, args: readonly Term[]): Term {
  const { apply, isVariadic } = FUNCTIONS[name] as Builtin;
  const [first = 0, second = 0, third = 0] = args;
  if (isVariadic && args.length > 2)
    return applied(name, [applied(name, [first, second]), ...args.slice(2)]);
  if (args.every((it) => typeof it === 'number')) return apply(...args);
  const [a, b, c] = [getterOf(first), getterOf(second), getterOf(third)];
  if (name === 'if')
    return typeof first === 'number' ? (first ? second : third) : (s) => (a(s) ? b(s) : c(s));
  if (args.length === 1) return (s) => apply(a(s));
  // A search spends most of its time here, and a closure for each operator is twice as fast as a shared one.
  if (typeof second === 'number') {
    if (name === '<') return (s) => +(a(s) < second);
    if (name === '>') return (s) => +(a(s) > second);
    if (name === '=') return (s) => +(a(s) === second);
    if (name === '*') return second === 0 ? 0 : (s) => a(s) * second;
    if (name === '+' || name === '-')
      return second === 0 ? a : name === '+' ? (s) => a(s) + second : (s) => a(s) - second;
    return (s) => apply(a(s), second);
  }
  if (name === '*') return first === 0 ? 0 : (s) => a(s) * b(s);
  if (name === '+') return (s) => a(s) + b(s);
  if (name === '-') return (s) => a(s) - b(s);
  return (s) => apply(a(s), b(s));
}

export function both(a: Term, b: Term): Term {
  if (typeof a === 'number') return a && b;
  if (typeof b === 'number') return b && a;
  return (s) => a(s) && b(s);
}

export function anyOf(terms: readonly Term[]): Term {
  const open = terms.filter((it) => typeof it !== 'number');
  if (terms.some((it) => typeof it === 'number' && it !== 0)) return 1;
  return open.length <= 1 ? (open[0] ?? 0) : (s) => +open.some((it) => it(s));
}

export function negated(term: Term): Term {
  return typeof term === 'number' ? +!term : (s) => +!term(s);
}

/** Worked out once for each state, however many rules ask. */
export function kept(term: Term): Term {
  if (typeof term === 'number') return term;
  const last = Float64Array.of(-1, 0);
  return (s) => {
    if (last[0] !== s[0]) {
      last[1] = term(s);
      last[0] = s[0] as number;
    }
    return last[1] as number;
  };
}
