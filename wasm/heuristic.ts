// The relaxed-plan heuristic with repetitions. Conditions are priced cheapest first under the
// additive subgoaling relaxation; the estimate is the cost of the achievers that the goal rests on.
import { evaluate, testConditions } from './formulas';
import { Heap } from './heap';
import { repetitions } from './repetitions';
import { newTable, noTable } from './tables';
import {
  achieved,
  achievedRate,
  achievedStart,
  childStart,
  children,
  conditionCount,
  conditionKind,
  ConditionKind,
  effectCost,
  effectCount,
  effectOperator,
  effectStart,
  effectTrigger,
  goal,
  operatorCount,
  parents,
  parentStart,
  triggered,
  triggeredStart,
} from './task';

/** By condition, as `testConditions` fills it; counts down as children are priced. */
let unmet = noTable<i32>();
let price = noTable<f64>();
/** The effect that achieves a leaf, or the child that achieves a disjunction. */
let achiever = noTable<i32>();
let timesNeeded = noTable<f64>();
/** 1 for a condition that is false in the state and not yet in the relaxed plan. */
let wanting = noTable<u8>();
let agenda = noTable<i32>();
let queue = changetype<Heap>(0);
/** By operator: how often the relaxed plan of the last estimate uses it. */
export let timesPlanned = noTable<f64>();
let unitCosts = true;

export function prepareHeuristic(countSteps: bool): void {
  unitCosts = countSteps;
  unmet = newTable<i32>(conditionCount);
  price = newTable<f64>(conditionCount);
  achiever = newTable<i32>(conditionCount);
  timesNeeded = newTable<f64>(conditionCount);
  wanting = newTable<u8>(conditionCount);
  agenda = newTable<i32>(conditionCount);
  timesPlanned = newTable<f64>(operatorCount);
  queue = Heap.create(conditionCount);
}

/** Infinite only where the goal truly cannot be reached. */
export function estimate(state: usize): f64 {
  testConditions(state, unmet);
  timesPlanned.clear(operatorCount);
  if (unmet[goal] == 0) return 0;
  return priceConditions(state) ? relaxedPlanCost(state) : Infinity;
}

function priceConditions(state: usize): bool {
  queue.size = 0;
  for (let condition = 0; condition < conditionCount; condition++) {
    const isFalse = unmet[condition] != 0;
    wanting[condition] = <u8>isFalse;
    // A conjunction's price is summed from 0 as its children come in.
    price[condition] = isFalse && conditionKind[condition] != ConditionKind.All ? Infinity : 0;
  }
  for (let effect = 0; effect < effectCount; effect++) {
    if (wanting[effectTrigger[effect]] == 0) fire(effect, 0, state);
  }
  while (queue.size > 0) {
    const reached = queue.leastKey();
    const condition = <i32>queue.pop();
    if (reached > price[condition]) continue;
    if (condition == goal) return true;
    for (let i = parentStart[condition]; i < parentStart[condition + 1]; i++) {
      offerChild(parents[i], condition, reached);
    }
    for (let i = triggeredStart[condition]; i < triggeredStart[condition + 1]; i++) {
      fire(triggered[i], reached, state);
    }
  }
  return false;
}

function offerChild(parent: i32, child: i32, childPrice: f64): void {
  if (unmet[parent] == 0) return;
  unmet[parent] = unmet[parent] - 1;
  const isConjunction = conditionKind[parent] == ConditionKind.All;
  price[parent] = isConjunction ? price[parent] + childPrice : childPrice;
  achiever[parent] = child;
  if (unmet[parent] == 0) queue.push(price[parent], 0, parent);
}

function fire(effect: i32, triggerPrice: f64, state: usize): void {
  let stepCost: f64 = -1;
  for (let i = achievedStart[effect], end = achievedStart[effect + 1]; i < end; i++) {
    const leaf = achieved[i];
    if (price[leaf] <= triggerPrice) continue;
    if (stepCost < 0) stepCost = costOf(effectOperator[effect], state);
    const times = repetitions(effect, leaf, achievedRate[i], state);
    const total = triggerPrice + times * stepCost;
    if (total >= price[leaf]) continue;
    price[leaf] = total;
    achiever[leaf] = effect;
    timesNeeded[leaf] = times;
    queue.push(total, 0, leaf);
  }
}

function costOf(operator: i32, state: usize): f64 {
  if (unitCosts) return 1;
  const cost = evaluate(effectCost[effectStart[operator]], state);
  return cost > 0 && isFinite(cost) ? cost : 0;
}

let agendaSize = 0;

function require(condition: i32): void {
  if (wanting[condition] == 0) return;
  wanting[condition] = 0;
  agenda[agendaSize++] = condition;
}

function relaxedPlanCost(state: usize): f64 {
  let total: f64 = 0;
  require(goal);
  while (agendaSize > 0) {
    const condition = agenda[--agendaSize];
    const kind = conditionKind[condition];
    if (kind == ConditionKind.All) {
      for (let i = childStart[condition]; i < childStart[condition + 1]; i++) require(children[i]);
    } else if (kind == ConditionKind.Any) {
      require(achiever[condition]);
    } else {
      const operator = effectOperator[achiever[condition]];
      const extra = timesNeeded[condition] - timesPlanned[operator];
      if (extra > 0) {
        total += extra * costOf(operator, state);
        timesPlanned[operator] = timesNeeded[condition];
      }
      require(effectTrigger[achiever[condition]]);
    }
  }
  return total;
}
