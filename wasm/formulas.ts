import { hasFact, valueIn } from './state';
import { Table } from './tables';
import {
  childStart,
  children,
  conditionCount,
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

/**
 * Tests every condition in one pass. `unmet` gets 0 for one that holds, the number of false
 * children for a false conjunction, and 1 for any other.
 */
export function testConditions(state: usize, unmet: Table<i32>): void {
  for (let condition = 0; condition < conditionCount; condition++) {
    const kind = conditionKind[condition];
    const subject = conditionSubject[condition];
    if (kind <= ConditionKind.FactFalse) {
      unmet[condition] = i32(hasFact(state, subject) == (kind == ConditionKind.FactFalse));
    } else if (kind == ConditionKind.AtLeastZero) {
      unmet[condition] = i32(!(evaluate(subject, state) >= -TOLERANCE));
    } else if (kind == ConditionKind.AboveZero) {
      unmet[condition] = i32(!(evaluate(subject, state) > TOLERANCE));
    } else {
      const start = childStart[condition];
      const end = childStart[condition + 1];
      let failing = 0;
      for (let i = start; i < end; i++) failing += i32(unmet[children[i]] != 0);
      unmet[condition] = kind == ConditionKind.All ? failing : i32(failing == end - start);
    }
  }
}
