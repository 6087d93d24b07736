// Best-first search in resumable slices. All its state lives in the arena between calls.
import { allocate } from './arena';
import { testConditions, TOLERANCE } from './formulas';
import { Heap } from './heap';
import { preparePricing } from './pricing';
import { Node, nodeOf, resetRegistry } from './registry';
import { estimate, prepareRelaxedPlans, timesPlanned } from './relaxed-plan';
import { stateBytes, writeInitialState } from './state';
import { applyOperator } from './successors';
import { newTable, noTable } from './tables';
import { goal, conditionCount, operatorCount, precondition } from './task';

export const enum Status {
  Searching,
  Solved,
  Exhausted,
}

/** Turns that the preferred queue gains whenever the best estimate improves. */
const BOOST = 1000;

let greedy = true;
let weight: f64 = 1;
let bound: f64 = Infinity;
let trust: f64 = 0;
let everything = changetype<Heap>(0);
let preferred = changetype<Heap>(0);
let preferredTurns = 0;
let bestEstimate: f64 = Infinity;
let unmet = noTable<i32>();
let isPreferred = noTable<u8>();
let successor: usize = 0;

export let solution = changetype<Node>(0);
export let expansions: f64 = 0;
export let evaluations: f64 = 0;

/**
 * An infinite `estimateWeight` gives greedy search on plan length; any other gives weighted A* on
 * cost. Paths are cut where cost + `estimateTrust` x estimate reaches `costBound`, so with no trust
 * an exhausted search proves that nothing is cheaper than the bound.
 */
export function startSearch(estimateWeight: f64, costBound: f64, estimateTrust: f64): void {
  greedy = !isFinite(estimateWeight);
  weight = estimateWeight;
  bound = costBound - TOLERANCE;
  trust = estimateTrust;
  expansions = 0;
  evaluations = 0;
  preferredTurns = 0;
  bestEstimate = Infinity;
  preparePricing(greedy);
  prepareRelaxedPlans();
  unmet = newTable<i32>(conditionCount);
  isPreferred = newTable<u8>(operatorCount);
  successor = allocate(stateBytes);
  everything = Heap.create(1024);
  preferred = Heap.create(1024);
  resetRegistry();
  writeInitialState(successor);
  reach(0, 0, -1, false);
}

/** Runs until either total is reached. Where slices end has no effect on the search. */
export function continueSearch(expansionLimit: f64, evaluationLimit: f64): Status {
  while (expansions < expansionLimit && evaluations < evaluationLimit) {
    // The preferred queue holds a subset of the other, so only the other need run empty.
    if (everything.size == 0) return Status.Exhausted;
    const takePreferred = preferredTurns > 0 && preferred.size > 0;
    preferredTurns = takePreferred ? preferredTurns - 1 : max(preferredTurns, 1);
    const node = changetype<Node>(<usize>(takePreferred ? preferred.pop() : everything.pop()));
    if (node.expanded != 0) continue;
    node.expanded = 1;
    testConditions(node.state, unmet);
    if (unmet[goal] == 0) {
      solution = node;
      return Status.Solved;
    }
    expand(node);
  }
  return Status.Searching;
}

function expand(node: Node): void {
  expansions++;
  if (greedy) {
    // Estimating again costs one evaluation in many, and saves storing a relaxed plan per node.
    estimate(node.state);
    evaluations++;
    for (let i = 0; i < operatorCount; i++) isPreferred[i] = <u8>(timesPlanned[i] > 0);
  }
  for (let operator = 0; operator < operatorCount; operator++) {
    if (unmet[precondition[operator]] != 0) continue;
    const cost = node.cost + applyOperator(operator, node.state, unmet, successor);
    reach(cost, changetype<usize>(node), operator, isPreferred[operator] != 0);
  }
}

/** Records a path to the state in `successor`, and queues that state if the path is news. */
function reach(cost: f64, parent: usize, operator: i32, byPreferred: bool): void {
  if (!(cost < bound)) return;
  const node = nodeOf(successor);
  const isNew = node.estimate < 0;
  if (!isNew && (greedy || cost >= node.cost - TOLERANCE)) return;
  node.cost = cost;
  node.parent = parent;
  node.operator = operator;
  node.expanded = 0;
  if (isNew) {
    node.estimate = estimate(node.state);
    evaluations++;
  }
  if (!isFinite(node.estimate) || cost + trust * node.estimate >= bound) return;
  const key = greedy ? node.estimate : cost + weight * node.estimate;
  const tieBreak: f32 = greedy ? 0 : <f32>node.estimate;
  everything.push(key, tieBreak, <u32>changetype<usize>(node));
  if (byPreferred) preferred.push(key, tieBreak, <u32>changetype<usize>(node));
  if (greedy && node.estimate < bestEstimate) {
    bestEstimate = node.estimate;
    preferredTurns = BOOST;
  }
}
