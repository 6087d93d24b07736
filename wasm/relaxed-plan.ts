// The achievers that the goal rests on, read off the prices.
import { RESOURCES } from './features';
import { fees } from './fees';
import { evaluate } from './formulas';
import { List, noList } from './list';
import { markOf, PRICED, SETTLED } from './pricing';
import { repetitions } from './repetitions';
import { spend, uses } from './strategy';
import { newTable, noTable } from './tables';
import {
  childStart,
  children,
  conditionKind,
  ConditionKind,
  effectStart,
  factCount,
  offerOperator,
  offerTrigger,
  operatorCount,
  pricedCount,
  token,
  updateAmount,
  updateStart,
  updateVariable,
  variableCount,
} from './task';

/** The operators of the last relaxed plan. */
export let planned = noList();
/** By operator: how often that plan uses it. */
export let timesPlanned = noTable<f64>();
/** By planned operator: the fewest repetitions that achieve anything. */
export let fewestTimes = noTable<f64>();
export let planCost: f64 = 0;
/** By variable: how far the planned operators move it. */
export let moved = noTable<f64>();
/** By fact: whether a planned operator has used it up. */
export let isSpent = noTable<u8>();
let agenda = noList();

export function prepareRelaxedPlans(): void {
  planned = List.create(operatorCount);
  timesPlanned = newTable<f64>(operatorCount);
  fewestTimes = newTable<f64>(operatorCount);
  moved = newTable<f64>(variableCount);
  isSpent = newTable<u8>(factCount);
  agenda = List.create(pricedCount);
}

export function clearPlan(): void {
  while (planned.size > 0) timesPlanned[planned.pop()] = 0;
  moved.clear(variableCount);
  isSpent.clear(factCount);
  planCost = 0;
}

/** For a plan that is surely flawed, though the state may be no dead end. */
export function distrustPlan(): void {
  planCost = 2 * planCost + 1;
}

/** Plans the achievers of a priced condition, and theirs in turn. */
export function support(root: i32, state: usize): void {
  require(root);
  while (agenda.size > 0) {
    spend(25);
    const condition = agenda.pop();
    const kind = conditionKind[condition];
    const achiever = markOf(condition).achiever;
    if (kind == ConditionKind.All) {
      for (let i = childStart[condition]; i < childStart[condition + 1]; i++) require(children[i]);
    } else if (kind == ConditionKind.Any) {
      require(achiever);
    } else {
      const operator = offerOperator[achiever];
      if (operator < operatorCount) {
        const times: f64 = token[operator] < 0 ? repetitions(achiever, state) : 1;
        if (times > timesPlanned[operator]) plan(operator, times - timesPlanned[operator], state);
        fewestTimes[operator] = min(fewestTimes[operator], times);
      }
      require(offerTrigger[achiever]);
    }
  }
}

export function plan(operator: i32, times: f64, state: usize): void {
  if (timesPlanned[operator] == 0) {
    planned.push(operator);
    fewestTimes[operator] = times;
  }
  timesPlanned[operator] = timesPlanned[operator] + times;
  planCost += times * fees[operator];
  if (token[operator] >= 0) isSpent[token[operator]] = 1;
  if (!uses(RESOURCES)) return;
  const always = effectStart[operator];
  for (let i = updateStart[always]; i < updateStart[always + 1]; i++) {
    const variable = updateVariable[i];
    moved[variable] = moved[variable] + times * evaluate(updateAmount[i], state);
  }
}

function require(condition: i32): void {
  const mark = markOf(condition);
  if (mark.unmet != PRICED) return;
  mark.unmet = SETTLED;
  agenda.push(condition);
}
