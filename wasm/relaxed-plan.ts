// The estimate: the cost of the achievers that the goal rests on, and of making good whatever they
// would use up. The relaxation alone forgets that a log burnt is gone, which blinds it in crafting.
import { evaluate, TOLERANCE } from './formulas';
import { achiever, costOf, price, priceConditions, timesNeeded, wanting } from './pricing';
import { valueIn } from './state';
import { newTable, noTable } from './tables';
import {
  childStart,
  children,
  conditionCount,
  conditionKind,
  ConditionKind,
  effectOperator,
  effectStart,
  effectTrigger,
  factCount,
  goal,
  operatorCount,
  precondition,
  producerGain,
  producers,
  producerStart,
  resourceCount,
  resourceFloor,
  resourceVariable,
  token,
  updateAmount,
  updateStart,
  updateVariable,
  variableCount,
} from './task';

/** Resources that are made from each other could otherwise be topped up for ever. */
const MOST_ROUNDS = 12;

/** By operator: how often the relaxed plan of the last estimate uses it. */
export let timesPlanned = noTable<f64>();
/** By variable: how far the planned operators move it. */
let moved = noTable<f64>();
/** By fact: whether a planned operator has used it up. */
let isSpent = noTable<u8>();
let agenda = noTable<i32>();
let agendaSize = 0;
let total: f64 = 0;

export function prepareRelaxedPlans(): void {
  timesPlanned = newTable<f64>(operatorCount);
  moved = newTable<f64>(variableCount);
  isSpent = newTable<u8>(factCount);
  agenda = newTable<i32>(conditionCount);
}

/** Infinite only where the goal truly cannot be reached. */
export function estimate(state: usize): f64 {
  timesPlanned.clear(operatorCount);
  if (!priceConditions(state, resourceCount > 0)) return Infinity;
  if (wanting[goal] == 0) return 0;
  moved.clear(variableCount);
  isSpent.clear(factCount);
  total = 0;
  support(goal, state);
  for (let round = 0, isShort = true; isShort && round < MOST_ROUNDS; round++) {
    isShort = false;
    for (let resource = 0; resource < resourceCount; resource++) {
      if (topUp(resource, state)) isShort = true;
    }
  }
  return total;
}

function require(condition: i32): void {
  if (wanting[condition] == 0) return;
  wanting[condition] = 0;
  agenda[agendaSize++] = condition;
}

/** Plans the achievers of a priced condition, and theirs in turn. */
function support(root: i32, state: usize): void {
  require(root);
  while (agendaSize > 0) {
    const condition = agenda[--agendaSize];
    const kind = conditionKind[condition];
    if (kind == ConditionKind.All) {
      for (let i = childStart[condition]; i < childStart[condition + 1]; i++) require(children[i]);
    } else if (kind == ConditionKind.Any) {
      require(achiever[condition]);
    } else {
      const operator = effectOperator[achiever[condition]];
      const times: f64 = token[operator] < 0 ? timesNeeded[condition] : 1;
      if (times > timesPlanned[operator]) plan(operator, times - timesPlanned[operator], state);
      require(effectTrigger[achiever[condition]]);
    }
  }
}

function plan(operator: i32, times: f64, state: usize): void {
  total += times * costOf(operator, state);
  timesPlanned[operator] = timesPlanned[operator] + times;
  if (token[operator] >= 0) isSpent[token[operator]] = 1;
  if (resourceCount == 0) return;
  const always = effectStart[operator];
  for (let i = updateStart[always]; i < updateStart[always + 1]; i++) {
    const variable = updateVariable[i];
    moved[variable] = moved[variable] + times * evaluate(updateAmount[i], state);
  }
}

/** Plans the cheapest producers until the resource ends at its floor. Returns whether it added any. */
function topUp(resource: i32, state: usize): bool {
  const variable = resourceVariable[resource];
  const first = producerStart[resource];
  const last = producerStart[resource + 1];
  let added = false;
  for (let turn = first; turn <= last; turn++) {
    const deficit = resourceFloor[resource] - valueIn(state, variable) - moved[variable];
    if (!(deficit > TOLERANCE)) break;
    let best = -1;
    let bestTimes: f64 = 0;
    let leastPrice: f64 = Infinity;
    for (let i = first; i < last; i++) {
      const operator = producers[i];
      if (token[operator] >= 0 && isSpent[token[operator]] != 0) continue;
      const times: f64 = token[operator] < 0 ? ceil(deficit / producerGain[i] - TOLERANCE) : 1;
      const needs = precondition[operator];
      const cost = times * costOf(operator, state) + (wanting[needs] != 0 ? price[needs] : 0);
      const unitPrice = cost / min(deficit, times * producerGain[i]);
      if (!(unitPrice < leastPrice)) continue;
      best = operator;
      bestTimes = times;
      leastPrice = unitPrice;
    }
    if (best < 0) {
      // Other achievers might use less, so this is a bad sign but no proof of a dead end.
      total = 2 * total + 1;
      moved[variable] = moved[variable] + deficit;
      break;
    }
    plan(best, bestTimes, state);
    support(precondition[best], state);
    added = true;
  }
  return added;
}
