import { allocate } from './arena';
import { evaluate, MOST_GAP, TOLERANCE } from './formulas';
import { copyState, stateBytes, valueIn } from './state';
import { spend } from './strategy';
import { applyUpdates } from './successors';
import {
  conditionKind,
  ConditionKind,
  conditionSubject,
  expressionKind,
  ExpressionKind,
  offerEffect,
  offerLeaf,
  offerRate,
  termCoefficient,
  termStart,
  termVariable,
  updateAmount,
  updateAssigns,
  updateStart,
  updateVariable,
} from './task';

let trial: usize = 0;

export function prepareRepetitions(): void {
  trial = allocate(stateBytes);
}

/**
 * How often an offer's effect must fire to make its leaf true. An effect that gains nothing now may
 * do so later, so it is given a gain of 1 and one step more rather than being ruled out: that would
 * make false dead ends.
 */
export function repetitions(offer: i32, state: usize): f64 {
  const rate = offerRate[offer];
  if (rate < 0) return 1;
  const leaf = offerLeaf[offer];
  const expression = conditionSubject[leaf];
  const gap = -evaluate(expression, state);
  if (isNaN(gap)) return 1;
  const gain = rate > 0 ? rate : gainIn(state, offerEffect[offer], expression);
  if (!(gain > 0)) return min(ceil(gap) + 1, MOST_GAP);
  const times =
    conditionKind[leaf] == ConditionKind.AboveZero
      ? floor((gap + TOLERANCE) / gain) + 1
      : ceil((gap - TOLERANCE) / gain);
  return times > 1 ? min(times, MOST_GAP) : 1;
}

function gainIn(state: usize, effect: i32, expression: i32): f64 {
  spend(30);
  if (expressionKind[expression] != ExpressionKind.Linear) {
    copyState(trial, state);
    if (!applyUpdates(effect, state, trial)) return 0;
    return evaluate(expression, trial) - evaluate(expression, state);
  }
  let gain: f64 = 0;
  for (let update = updateStart[effect]; update < updateStart[effect + 1]; update++) {
    const variable = updateVariable[update];
    for (let term = termStart[expression]; term < termStart[expression + 1]; term++) {
      if (termVariable[term] != variable) continue;
      const before = updateAssigns[update] != 0 ? valueIn(state, variable) : 0;
      gain += termCoefficient[term] * (evaluate(updateAmount[update], state) - before);
    }
  }
  return gain;
}
