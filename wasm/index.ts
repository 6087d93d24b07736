// The search core's exports. engine/planner/core.ts is the only caller.
import { allocate, arenaTop, resetArena, rewindArena } from './arena';
import { Node } from './registry';
import { evaluations, expansions, solution, startSearch } from './search';
import { layOutStates } from './state';
import { newTable } from './tables';
import { readTask } from './task';

export { isOutOfMemory } from './arena';
export { continueSearch } from './search';

let taskAddress: usize = 0;
let taskEnd: usize = 0;

/** Forgets everything and returns where the host must write the encoded task. */
export function reserveTask(bytes: usize, memoryLimit: f64): usize {
  resetArena(memoryLimit);
  taskAddress = allocate(bytes);
  taskEnd = arenaTop();
  return taskAddress;
}

/** Starts a search of the task, in the memory of any earlier one. See `startSearch`. */
export function beginSearch(weight: f64, bound: f64, trust: f64): void {
  rewindArena(taskEnd);
  readTask(taskAddress);
  layOutStates();
  startSearch(weight, bound, trust);
}

export function expansionCount(): f64 {
  return expansions;
}

export function evaluationCount(): f64 {
  return evaluations;
}

export function planCost(): f64 {
  return solution.cost;
}

/** The address of the solution: its length, then its operators in order, all as i32. */
export function tracePlan(): usize {
  let length = 0;
  for (let node = solution; node.parent != 0; node = changetype<Node>(node.parent)) length++;
  const plan = newTable<i32>(length + 1);
  plan[0] = length;
  for (let node = solution; node.parent != 0; node = changetype<Node>(node.parent)) {
    plan[length--] = node.operator;
  }
  return changetype<usize>(plan);
}
