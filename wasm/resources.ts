// Adds to the relaxed plan the making good of whatever it would use up. The relaxation alone forgets
// that a log burnt is gone, which blinds it in crafting.
import { fees } from './fees';
import { TOLERANCE } from './formulas';
import { markOf, PRICED } from './pricing';
import { distrustPlan, isSpent, moved, plan, support } from './relaxed-plan';
import { valueIn } from './state';
import { spend } from './strategy';
import {
  precondition,
  producerGain,
  producers,
  producerStart,
  resourceCount,
  resourceFloor,
  resourceVariable,
  token,
} from './task';

/** Resources that are made from each other could otherwise be topped up for ever. */
const MOST_ROUNDS = 12;

/** Every condition must have been priced. */
export function topUpResources(state: usize): void {
  for (let round = 0, isShort = true; isShort && round < MOST_ROUNDS; round++) {
    isShort = false;
    for (let resource = 0; resource < resourceCount; resource++) {
      if (topUp(resource, state)) isShort = true;
    }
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
    spend(10 * (last - first));
    let best = -1;
    let bestTimes: f64 = 0;
    let leastPrice: f64 = Infinity;
    for (let i = first; i < last; i++) {
      const operator = producers[i];
      const needs = markOf(precondition[operator]);
      if (needs.unmet > PRICED || (token[operator] >= 0 && isSpent[token[operator]] != 0)) continue;
      const times: f64 = token[operator] < 0 ? ceil(deficit / producerGain[i] - TOLERANCE) : 1;
      const cost = times * fees[operator] + (needs.unmet == PRICED ? needs.price : 0);
      const unitPrice = cost / min(deficit, times * producerGain[i]);
      if (!(unitPrice < leastPrice)) continue;
      best = operator;
      bestTimes = times;
      leastPrice = unitPrice;
    }
    if (best < 0) {
      // Other achievers might use less.
      distrustPlan();
      moved[variable] = moved[variable] + deficit;
      break;
    }
    plan(best, bestTimes, state);
    support(precondition[best], state);
    added = true;
  }
  return added;
}
