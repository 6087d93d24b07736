import { evaluate, TOLERANCE } from './formulas';
import { valueIn } from './state';
import {
  conditionKind,
  ConditionKind,
  conditionSubject,
  expressionKind,
  ExpressionKind,
  termCoefficient,
  termStart,
  termVariable,
  updateAmount,
  updateAssigns,
  updateStart,
  updateVariable,
} from './task';

/** Keeps sums of repetitions finite, since infinity means a dead end. */
const MOST_REPETITIONS: f64 = 1e12;

/**
 * How often `effect` must fire to make a false leaf true. `rate` is its gain each time, or 0 where
 * that depends on the state. An effect that gains nothing now may do so later, so it is given a
 * gain of 1 and one step more rather than being ruled out: that would make false dead ends.
 */
export function repetitions(effect: i32, leaf: i32, rate: f64, state: usize): f64 {
  const kind = conditionKind[leaf];
  if (kind <= ConditionKind.FactFalse) return 1;
  const expression = conditionSubject[leaf];
  const gap = -evaluate(expression, state);
  if (isNaN(gap) || expressionKind[expression] != ExpressionKind.Linear) return 1;
  const gain = rate > 0 ? rate : gainIn(state, effect, expression);
  if (!(gain > 0)) return min(ceil(gap) + 1, MOST_REPETITIONS);
  const times =
    kind == ConditionKind.AboveZero
      ? floor((gap + TOLERANCE) / gain) + 1
      : ceil((gap - TOLERANCE) / gain);
  return min(max(times, 1), MOST_REPETITIONS);
}

function gainIn(state: usize, effect: i32, linear: i32): f64 {
  let gain: f64 = 0;
  for (let update = updateStart[effect]; update < updateStart[effect + 1]; update++) {
    const variable = updateVariable[update];
    for (let term = termStart[linear]; term < termStart[linear + 1]; term++) {
      if (termVariable[term] != variable) continue;
      const before = updateAssigns[update] != 0 ? valueIn(state, variable) : 0;
      gain += termCoefficient[term] * (evaluate(updateAmount[update], state) - before);
    }
  }
  return gain;
}
