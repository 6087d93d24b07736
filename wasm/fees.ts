// What the estimates charge for one step of each operator.
import { evaluate } from './formulas';
import { List, noList } from './list';
import { costWeight, noise, random, spend, stepFee } from './strategy';
import { newTable, noTable } from './tables';
import {
  effectCost,
  effectStart,
  expressionKind,
  ExpressionKind,
  operatorCount,
  termStart,
} from './task';

/** One more than there are operators: axioms are free. */
export let fees = noTable<f64>();
/** The operators whose cost depends on the state. */
let varying = noList();

/** With `isCautious`, a cost that depends on the state counts as 0. */
export function prepareFees(isCautious: bool): void {
  fees = newTable<f64>(operatorCount + 1);
  varying = List.create(operatorCount);
  for (let operator = 0; operator < operatorCount; operator++) {
    const cost = effectCost[effectStart[operator]];
    const isFixed =
      expressionKind[cost] == ExpressionKind.Linear && termStart[cost] == termStart[cost + 1];
    if (isFixed || costWeight == 0) {
      fees[operator] = feeFor(isFixed ? evaluate(cost, 0) : 0) * (1 + noise * random());
    } else if (!isCautious) {
      varying.push(operator);
    }
  }
}

export function updateFees(state: usize): void {
  spend(10 * varying.size);
  for (let i = 0; i < varying.size; i++) {
    fees[varying[i]] = feeFor(evaluate(effectCost[effectStart[varying[i]]], state));
  }
}

function feeFor(cost: f64): f64 {
  return stepFee + (cost > 0 && isFinite(cost) ? costWeight * cost : 0);
}
