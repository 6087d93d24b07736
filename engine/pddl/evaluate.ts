/** The meaning of lifted formulas. The validator, the executive and rulebook events share it. */
import {
  TOLERANCE,
  type Call,
  type Comparator,
  type Condition,
  type Effect,
  type Expression,
  type Operator,
  type Signature,
  type Typed,
  type Update,
} from './syntax.ts';

/** What formulas are evaluated against: a planning state or a running game. */
export interface Situation {
  holds(atom: Call): boolean;
  /** NaN where the fluent is undefined. */
  valueOf(fluent: Call): number;
  objectsOf(types: readonly string[]): readonly string[];
}

/** Objects by variable name. */
export type Binding = Readonly<Record<string, string>>;

/** One effect with its variables and amount worked out. */
export type Change =
  | { readonly kind: 'add' | 'delete'; readonly atom: Call }
  | { readonly kind: Update; readonly target: Call; readonly amount: number };

export function bindTerm(term: string, binding: Binding): string {
  return term.startsWith('?') ? (binding[term] ?? term) : term;
}

export function bind({ name, args }: Call, binding: Binding): Call {
  return { name, args: args.map((arg) => bindTerm(arg, binding)) };
}

export function bindingOf({ parameters }: Signature, args: readonly string[]): Binding {
  return Object.fromEntries(parameters.map(({ name }, index) => [name, args[index] ?? '']));
}

/** The condition with the variables of `binding` filled in. */
export function substitute(condition: Condition, binding: Binding): Condition {
  const fill = (expression: Expression): Expression => {
    if (expression.kind === 'number') return expression;
    if (expression.kind === 'fluent') return { ...expression, ...bind(expression, binding) };
    return { ...expression, left: fill(expression.left), right: fill(expression.right) };
  };
  switch (condition.kind) {
    case 'atom':
      return { ...condition, ...bind(condition, binding) };
    case 'same':
      return {
        ...condition,
        left: bindTerm(condition.left, binding),
        right: bindTerm(condition.right, binding),
      };
    case 'compare':
      return { ...condition, left: fill(condition.left), right: fill(condition.right) };
    case 'and':
    case 'or':
      return { ...condition, parts: condition.parts.map((part) => substitute(part, binding)) };
    case 'not':
      return { ...condition, body: substitute(condition.body, binding) };
    case 'forall':
    case 'exists': {
      const shadowed = Object.fromEntries(condition.variables.map(({ name }) => [name, name]));
      return { ...condition, body: substitute(condition.body, { ...binding, ...shadowed }) };
    }
  }
}

/** Every way to extend `binding` over `variables`. */
export function* bindings(
  variables: readonly Typed[],
  situation: Pick<Situation, 'objectsOf'>,
  binding: Binding,
): Generator<Binding> {
  const [first, ...rest] = variables;
  if (!first) {
    yield binding;
    return;
  }
  for (const object of situation.objectsOf(first.types)) {
    const extended = { ...binding, [first.name]: object };
    if (rest.length === 0) yield extended;
    else yield* bindings(rest, situation, extended);
  }
}

/** Division by zero is undefined, not infinite. */
export function calculate(operator: Operator, left: number, right: number): number {
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    case '/':
      return right === 0 ? NaN : left / right;
  }
}

export function evaluate(expression: Expression, situation: Situation, binding: Binding): number {
  if (expression.kind === 'number') return expression.value;
  if (expression.kind === 'fluent') return situation.valueOf(bind(expression, binding));
  const left = evaluate(expression.left, situation, binding);
  return calculate(expression.kind, left, evaluate(expression.right, situation, binding));
}

export function compare(comparator: Comparator, difference: number): boolean {
  if (Math.abs(difference) <= TOLERANCE) return comparator.includes('=');
  return comparator.startsWith(difference < 0 ? '<' : '>');
}

/**
 * Whether `condition` has the truth value `wanted`. A comparison that reads an undefined number
 * has neither value, so negating it does not make it hold.
 */
export function holds(
  condition: Condition,
  situation: Situation,
  binding: Binding = {},
  wanted = true,
): boolean {
  switch (condition.kind) {
    case 'atom':
      return situation.holds(bind(condition, binding)) === wanted;
    case 'same':
      return (bindTerm(condition.left, binding) === bindTerm(condition.right, binding)) === wanted;
    case 'compare': {
      const left = evaluate(condition.left, situation, binding);
      const difference = left - evaluate(condition.right, situation, binding);
      return !Number.isNaN(difference) && compare(condition.comparator, difference) === wanted;
    }
    case 'not':
      return holds(condition.body, situation, binding, !wanted);
    case 'and':
    case 'or': {
      const test = (part: Condition): boolean => holds(part, situation, binding, wanted);
      const needsAll = (condition.kind === 'and') === wanted;
      return needsAll ? condition.parts.every(test) : condition.parts.some(test);
    }
    case 'forall':
    case 'exists': {
      const needsAll = (condition.kind === 'forall') === wanted;
      for (const inner of bindings(condition.variables, situation, binding)) {
        if (holds(condition.body, situation, inner, wanted) !== needsAll) return !needsAll;
      }
      return needsAll;
    }
  }
}

/** What `effects` would change. All conditions and amounts are read before anything changes. */
export function changesOf(
  effects: readonly Effect[],
  situation: Situation,
  binding: Binding,
): Change[] {
  return effects.flatMap((effect): Change[] => {
    switch (effect.kind) {
      case 'add':
      case 'delete':
        return [{ kind: effect.kind, atom: bind(effect, binding) }];
      case 'update': {
        const amount = evaluate(effect.amount, situation, binding);
        return [{ kind: effect.update, target: bind(effect.target, binding), amount }];
      }
      case 'when':
        return holds(effect.condition, situation, binding)
          ? changesOf(effect.effects, situation, binding)
          : [];
      case 'forall':
        return [...bindings(effect.variables, situation, binding)].flatMap((inner) =>
          changesOf(effect.effects, situation, inner),
        );
    }
  });
}

export const UPDATE_OPERATORS = {
  increase: '+',
  decrease: '-',
  'scale-up': '*',
  'scale-down': '/',
} as const satisfies Record<Exclude<Update, 'assign'>, Operator>;

export function updated(value: number, update: Update, amount: number): number {
  return update === 'assign' ? amount : calculate(UPDATE_OPERATORS[update], value, amount);
}
