// A walk from a node through one or many steps, whose end may become a node of its own.
import { allocate } from './arena';
import { derive } from './axioms';
import { holds } from './formulas';
import { MOST_TIMES, Node, waypoint } from './registry';
import { copyState, stateBytes, writeInitialState } from './state';
import { applyOperator } from './successors';
import { goal, precondition } from './task';

/** Where the walk stands, and what the way there costs from the initial state. */
export let here: usize = 0;
export let costHere: f64 = 0;
let spare: usize = 0;
/** The last leg. */
let parent: usize = 0;
let operator = -1;
let times = 0;

export function prepareWalks(): void {
  here = allocate(stateBytes);
  spare = allocate(stateBytes);
}

export function standAtStart(): void {
  writeInitialState(here);
  derive(here);
  costHere = 0;
  setLeg(0, -1, 0);
}

export function standAt(node: Node): void {
  copyState(here, node.state);
  costHere = node.cost;
  setLeg(changetype<usize>(node), -1, 0);
}

/** `standAt` and one step of an operator that is known to apply. The cost is NaN if it fails. */
export function stepFrom(node: Node, step: i32): void {
  costHere = node.cost + applyOperator(step, node.state, here);
  setLeg(changetype<usize>(node), step, 1);
}

/** Applies an operator up to `most` times, while it applies and the goal is not met. Returns how often. */
export function repeat(step: i32, most: f64): i32 {
  let count = 0;
  while (count < MOST_TIMES && <f64>count < most && tryStep(step)) {
    count++;
    if (holds(goal, here)) break;
  }
  if (count > 0) setLeg(times > 0 ? waypoint(parent, operator, times) : parent, step, count);
  return count;
}

/** Moves on without noting the way. Returns false, and stays, where the operator does not apply. */
export function tryStep(step: i32): bool {
  if (!holds(precondition[step], here)) return false;
  const cost = applyOperator(step, here, spare);
  if (isNaN(cost)) return false;
  const left = here;
  here = spare;
  spare = left;
  costHere += cost;
  return true;
}

/** Makes this walk the node's path. */
export function arriveAt(node: Node): void {
  node.cost = costHere;
  node.link(parent, operator, times);
}

function setLeg(from: usize, step: i32, count: i32): void {
  parent = from;
  operator = step;
  times = count;
}
