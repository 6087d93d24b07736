// Prices conditions cheapest first under the additive subgoaling relaxation, counting repetitions.
import { evaluate, testConditions } from './formulas';
import { Heap } from './heap';
import { repetitions } from './repetitions';
import { newTable, noTable } from './tables';
import {
  achieved,
  achievedRate,
  achievedStart,
  conditionCount,
  conditionKind,
  ConditionKind,
  effectCost,
  effectCount,
  effectOperator,
  effectStart,
  effectTrigger,
  goal,
  parents,
  parentStart,
  triggered,
  triggeredStart,
} from './task';

/** By condition, as `testConditions` fills it; counts down as children are priced. */
let unmet = noTable<i32>();
export let price = noTable<f64>();
/** The effect that achieves a leaf, or the child that achieves a disjunction. */
export let achiever = noTable<i32>();
export let timesNeeded = noTable<f64>();
/** 1 for a condition that is false in the state and not yet in the relaxed plan. */
export let wanting = noTable<u8>();
let queue = changetype<Heap>(0);
let unitCosts = true;

export function preparePricing(countSteps: bool): void {
  unitCosts = countSteps;
  unmet = newTable<i32>(conditionCount);
  price = newTable<f64>(conditionCount);
  achiever = newTable<i32>(conditionCount);
  timesNeeded = newTable<f64>(conditionCount);
  wanting = newTable<u8>(conditionCount);
  queue = Heap.create(conditionCount);
}

/**
 * Returns whether the goal can be reached. It stops at the goal unless asked for `everything`, which
 * leaves each condition that cannot be reached with an infinite price.
 */
export function priceConditions(state: usize, everything: bool): bool {
  testConditions(state, unmet);
  queue.size = 0;
  for (let condition = 0; condition < conditionCount; condition++) {
    const isFalse = unmet[condition] != 0;
    wanting[condition] = <u8>isFalse;
    // A conjunction's price is summed from 0 as its children come in.
    price[condition] = isFalse && conditionKind[condition] != ConditionKind.All ? Infinity : 0;
  }
  if (wanting[goal] == 0) return true;
  for (let effect = 0; effect < effectCount; effect++) {
    if (wanting[effectTrigger[effect]] == 0) fire(effect, 0, state);
  }
  while (queue.size > 0) {
    const reached = queue.leastKey();
    const condition = <i32>queue.pop();
    if (reached > price[condition]) continue;
    if (condition == goal && !everything) return true;
    for (let i = parentStart[condition]; i < parentStart[condition + 1]; i++) {
      offerChild(parents[i], condition, reached);
    }
    for (let i = triggeredStart[condition]; i < triggeredStart[condition + 1]; i++) {
      fire(triggered[i], reached, state);
    }
  }
  for (let condition = 0; condition < conditionCount; condition++) {
    const isWaiting = conditionKind[condition] == ConditionKind.All && unmet[condition] != 0;
    if (isWaiting) price[condition] = Infinity;
  }
  return isFinite(price[goal]);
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

export function costOf(operator: i32, state: usize): f64 {
  if (unitCosts) return 1;
  const cost = evaluate(effectCost[effectStart[operator]], state);
  return cost > 0 && isFinite(cost) ? cost : 0;
}
