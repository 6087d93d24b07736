// Prices conditions cheapest first under the subgoaling relaxation, counting repetitions.
// A conjunction costs the sum of its parts; for a lower bound, the most of them.
import { allocate } from './arena';
import { LOWER_BOUND } from './features';
import { fees, prepareFees, updateFees } from './fees';
import { evaluate, holds, TOLERANCE } from './formulas';
import { Heap } from './heap';
import { List, noList } from './list';
import { prepareRepetitions, repetitions } from './repetitions';
import { spend, uses } from './strategy';
import {
  childStart,
  conditionKind,
  ConditionKind,
  conditionSubject,
  goal,
  leafCount,
  leastUnitCost,
  leaves,
  offerEffect,
  offerLeaf,
  offerOperator,
  offerRate,
  offerStart,
  offerTrigger,
  parents,
  parentStart,
  pricedCount,
} from './task';

/** As `unmet`: its price is final. */
export const PRICED = 0;
/** As `unmet`: it holds in the state, or the relaxed plan has seen to it. */
export const SETTLED = -1;

/** What is known of a condition. */
@unmanaged
@final
class Mark {
  price: f64;
  /** Above 0, how many children a conjunction still waits for. */
  unmet: i32;
  /** The offer that achieves a leaf, or the child that achieves a disjunction. */
  achiever: i32;
}

const MARK_SHIFT: usize = 4;

let marks: usize = 0;
let blankMarks: usize = 0;
let queue = changetype<Heap>(0);
let holding = noList();
let isBound = false;

export function markOf(condition: i32): Mark {
  return changetype<Mark>(marks + ((<usize>condition) << MARK_SHIFT));
}

export function preparePricing(): void {
  isBound = uses(LOWER_BOUND);
  prepareFees(isBound);
  prepareRepetitions();
  queue = Heap.create(2 * leafCount);
  holding = List.create(pricedCount);
  marks = blankMarks = allocate((<usize>pricedCount) << MARK_SHIFT);
  for (let condition = 0; condition < pricedCount; condition++) {
    const mark = markOf(condition);
    const isConjunction = conditionKind[condition] == ConditionKind.All;
    mark.price = isConjunction ? 0 : Infinity;
    mark.unmet = isConjunction ? childStart[condition + 1] - childStart[condition] : 1;
  }
  marks = allocate((<usize>pricedCount) << MARK_SHIFT);
}

/** The goal's price, infinite where it cannot be reached. It stops there unless asked for `everything`. */
export function priceConditions(state: usize, everything: bool): f64 {
  memory.copy(marks, blankMarks, (<usize>pricedCount) << MARK_SHIFT);
  spend(50 + pricedCount + 8 * leafCount);
  findHolding(state);
  const target = markOf(goal);
  if (target.unmet == SETTLED) return 0;
  updateFees(state);
  queue.size = 0;
  for (let i = 0; i < holding.size; i++) fire(holding[i], 0, state);
  while (queue.size > 0 && (everything || target.unmet != PRICED)) {
    const condition = <i32>queue.pop();
    const mark = markOf(condition);
    if (mark.unmet == PRICED) continue;
    mark.unmet = PRICED;
    fire(condition, mark.price, state);
    passOn(condition, mark.price, state);
  }
  return target.unmet == PRICED ? target.price : Infinity;
}

function findHolding(state: usize): void {
  holding.size = 0;
  for (let i = 0; i < leafCount; i++) if (holds(leaves[i], state)) settle(leaves[i]);
  for (let next = 0; next < holding.size; next++) {
    const end = parentStart[holding[next] + 1];
    const start = parentStart[holding[next]];
    spend(3 * (end - start));
    for (let i = start; i < end; i++) {
      const parent = parents[i] < 0 ? ~parents[i] : parents[i];
      const mark = markOf(parent);
      if (mark.unmet > 0 && --mark.unmet == 0) settle(parent);
    }
  }
}

function settle(condition: i32): void {
  markOf(condition).price = 0;
  markOf(condition).unmet = SETTLED;
  holding.push(condition);
}

/** A conjunction is final with its last child, so it needs no place in the queue. */
function passOn(child: i32, price: f64, state: usize): void {
  const start = parentStart[child];
  const end = parentStart[child + 1];
  spend(40 + 3 * (end - start));
  for (let i = start; i < end; i++) {
    const parent = parents[i];
    if (parent < 0) {
      offerChild(~parent, child, price);
      continue;
    }
    const mark = markOf(parent);
    mark.price = isBound ? price : mark.price + price;
    if (--mark.unmet != PRICED) continue;
    fire(parent, mark.price, state);
    if (parentStart[parent] != parentStart[parent + 1]) passOn(parent, mark.price, state);
  }
}

function offerChild(disjunction: i32, child: i32, price: f64): void {
  const mark = markOf(disjunction);
  if (mark.unmet <= PRICED || price > mark.price) return;
  if (price < mark.price) queue.push(price, 0, disjunction);
  else if (child > mark.achiever) return;
  mark.price = price;
  mark.achiever = child;
}

function fire(trigger: i32, price: f64, state: usize): void {
  const start = offerStart[trigger];
  const end = offerStart[trigger + 1];
  spend(4 + 4 * (end - start));
  for (let offer = start; offer < end; offer++) {
    if (markOf(offerLeaf[offer]).price > price) consider(offer, price, state);
  }
}

function consider(offer: i32, triggerPrice: f64, state: usize): void {
  const leaf = offerLeaf[offer];
  const mark = markOf(leaf);
  let total = fees[offerOperator[offer]];
  if (triggerPrice + total > mark.price) return;
  if (offerRate[offer] >= 0) {
    spend(15);
    total = isBound ? leastCost(leaf, total, state) : total * repetitions(offer, state);
  }
  total += triggerPrice;
  if (total < mark.price) queue.push(total, 0, leaf);
  else if (total > mark.price || !precedes(offer, triggerPrice, mark.achiever)) return;
  mark.price = total;
  mark.achiever = offer;
}

/** The first step towards a numeric leaf is paid in full, and no unit of its gap comes cheaper than the least. */
function leastCost(leaf: i32, fee: f64, state: usize): f64 {
  const whole = (-evaluate(conditionSubject[leaf], state) - TOLERANCE) * leastUnitCost[leaf];
  return whole > fee && isFinite(whole) ? whole : fee;
}

/** Of two offers at one price the easier to trigger wins, and then the first, whichever is met first. */
function precedes(offer: i32, triggerPrice: f64, rival: i32): bool {
  const rivalPrice = markOf(offerTrigger[rival]).price;
  if (triggerPrice != rivalPrice) return triggerPrice < rivalPrice;
  return triggerPrice > 0 ? offer < rival : offerEffect[offer] < offerEffect[rival];
}
