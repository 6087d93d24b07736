/** Reading and editing operators. Every edit returns a copy, so any edit can be undone. */
import { canonicalJson } from '../../base/json.ts';
import { and, change, fluent } from '../../pddl/build.ts';
import {
  callOf,
  conjuncts,
  keyOf,
  TOTAL_COST,
  type Call,
  type Condition,
  type Domain,
  type Effect,
  type Expression,
  type Problem,
  type Signature,
} from '../../pddl/syntax.ts';
import type { Operator } from '../bridge.ts';

const consumed = new WeakMap<Operator, Call | undefined>();

function isPrice(effect: Effect): effect is Effect & { amount: { value: number } } {
  return (
    effect.kind === 'update' && effect.target.name === TOTAL_COST && effect.amount.kind === 'number'
  );
}

export function charge(price: number): Effect {
  return change('increase', fluent(TOTAL_COST), price);
}

export function priceOf({ effects }: Operator): number {
  return effects.find(isPrice)?.amount.value ?? 0;
}

export function withPrice(operator: Operator, price: number): Operator {
  const old = operator.effects.find(isPrice);
  return { ...operator, effects: [charge(price), ...operator.effects.filter((it) => it !== old)] };
}

/** Without some conjuncts of its precondition. */
export function waiving(operator: Operator, parts: readonly Condition[]): Operator {
  const waived = parts.map((it) => canonicalJson(it));
  const kept = partsOf(operator.precondition).filter((it) => !waived.includes(canonicalJson(it)));
  return { ...operator, precondition: and(...kept) };
}

export function requiring(operator: Operator, ...conditions: Condition[]): Operator {
  return { ...operator, precondition: and(...partsOf(operator.precondition), ...conditions) };
}

export function alsoCausing(operator: Operator, ...effects: Effect[]): Operator {
  return { ...operator, effects: [...operator.effects, ...effects] };
}

/** The same deed under a further condition, as an operator of its own. */
export function variantOf(operator: Operator, tag: string, ...conditions: Condition[]): Operator {
  const base = operator.base ?? operator.name;
  return { ...requiring(operator, ...conditions), name: `${operator.name}-${tag}`, base };
}

/** The conditions that were required one by one; each may itself be a conjunction. */
export function partsOf(condition: Condition): readonly Condition[] {
  return condition.kind === 'and' ? condition.parts : [condition];
}

/** Edits the operator of this name and its variants. Returning nothing removes one. */
export function editing(
  domain: Domain,
  name: string,
  edit: (operator: Operator) => Operator | undefined,
): Domain {
  const actions = domain.actions.flatMap((it: Operator) =>
    it.name === name || it.base === name ? (edit(it) ?? []) : it,
  );
  return { ...domain, actions };
}

/** Edits only the very operator of this name. */
export function replacing(
  domain: Domain,
  name: string,
  edit: (operator: Operator) => Operator,
): Domain {
  return editing(domain, name, (it) => (it.name === name ? edit(it) : it));
}

/** Adds the operators that the domain lacks. */
export function including(domain: Domain, operators: readonly Operator[]): Domain {
  const added = operators.filter(({ name }) => !operatorIn(domain, name));
  return added.length > 0 ? { ...domain, actions: [...domain.actions, ...added] } : domain;
}

export function declaring(domain: Domain, predicate: Signature): Domain {
  if (domain.predicates.some(({ name }) => name === predicate.name)) return domain;
  return { ...domain, predicates: [...domain.predicates, predicate] };
}

export function operatorIn({ actions }: Domain, name: string): Operator | undefined {
  return actions.find((it) => it.name === name);
}

export function variablesOf({ parameters }: Operator): string[] {
  return parameters.map(({ name }) => name);
}

export function fluentOf(key: string): Expression {
  const { name, args } = callOf(key);
  return fluent(name, ...args);
}

/** The problem's own objects, without the domain's constants, that are of one of these very types. */
export function objectsOfType({ objects }: Problem, wanted: readonly string[]): string[] {
  return objects
    .filter(({ types }) => types.some((it) => wanted.includes(it)))
    .map(({ name }) => name);
}

/** The least amounts of fluents that a condition asks for, by key. */
export function minimumsIn(condition: Condition): Map<string, number> {
  const minimums = new Map<string, number>();
  for (const part of conjuncts(condition)) {
    if (part.kind !== 'compare' || part.comparator !== '>=') continue;
    if (part.left.kind === 'fluent' && part.right.kind === 'number') {
      minimums.set(keyOf(part.left), part.right.value);
    }
  }
  return minimums;
}

/** A fact about its first argument that the operator needs and deletes: it uses that object up. */
export function consumedBy(operator: Operator): Call | undefined {
  if (!consumed.has(operator)) {
    const { parameters, precondition, effects } = operator;
    const needed = conjuncts(precondition).flatMap((it) => (it.kind === 'atom' ? keyOf(it) : []));
    const isToken = (it: Call): boolean =>
      it.args.length === 1 && it.args[0] === parameters[0]?.name && needed.includes(keyOf(it));
    consumed.set(operator, effects.flatMap((it) => (it.kind === 'delete' ? it : [])).find(isToken));
  }
  return consumed.get(operator);
}
