import { hasFact, valueIn } from './state';
import { spend } from './strategy';
import {
  childStart,
  children,
  conditionKind,
  ConditionKind,
  conditionSubject,
  expressionConstant,
  expressionKind,
  ExpressionKind,
  expressionLeft,
  expressionRight,
  termCoefficient,
  termStart,
  termVariable,
} from './task';

/** Must equal TOLERANCE in engine/pddl/syntax.ts. */
export const TOLERANCE: f64 = 1e-9;
/** Keeps estimates finite, since infinity means a dead end. */
export const MOST_GAP: f64 = 1e12;

/** NaN where the expression is undefined. */
export function evaluate(expression: i32, state: usize): f64 {
  const kind = expressionKind[expression];
  if (kind == ExpressionKind.Linear) {
    let sum = expressionConstant[expression];
    for (let i = termStart[expression], end = termStart[expression + 1]; i < end; i++) {
      sum += termCoefficient[i] * valueIn(state, termVariable[i]);
    }
    return sum;
  }
  const left = evaluate(expressionLeft[expression], state);
  const right = evaluate(expressionRight[expression], state);
  if (kind == ExpressionKind.Add) return left + right;
  if (kind == ExpressionKind.Subtract) return left - right;
  if (kind == ExpressionKind.Multiply) return left * right;
  return right == 0 ? NaN : left / right;
}

export function holds(condition: i32, state: usize): bool {
  const kind = conditionKind[condition];
  const subject = conditionSubject[condition];
  if (kind <= ConditionKind.FactFalse) {
    return hasFact(state, subject) == (kind == ConditionKind.FactTrue);
  }
  if (kind == ConditionKind.AtLeastZero) return evaluate(subject, state) >= -TOLERANCE;
  if (kind == ConditionKind.AboveZero) return evaluate(subject, state) > TOLERANCE;
  const needsAll = kind == ConditionKind.All;
  for (let i = childStart[condition], end = childStart[condition + 1]; i < end; i++) {
    if (holds(children[i], state) != needsAll) return !needsAll;
  }
  return needsAll;
}

/** 0 where the condition holds. A missing fact counts 1, and a false comparison 1 more than its gap. */
export function distanceTo(condition: i32, state: usize): f64 {
  const kind = conditionKind[condition];
  if (kind < ConditionKind.All) {
    if (holds(condition, state)) return 0;
    if (kind <= ConditionKind.FactFalse) return 1;
    const gap = -evaluate(conditionSubject[condition], state);
    return gap > 0 ? 1 + min(gap, MOST_GAP) : 1;
  }
  let distance: f64 = kind == ConditionKind.All ? 0 : Infinity;
  for (let i = childStart[condition], end = childStart[condition + 1]; i < end; i++) {
    const part = distanceTo(children[i], state);
    distance = kind == ConditionKind.All ? distance + part : min(distance, part);
  }
  spend(8 * (childStart[condition + 1] - childStart[condition]));
  return distance;
}
