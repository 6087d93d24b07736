// The search core's exports. engine/planner/search/core.ts is the only caller. A job is begun after
// `prepare`, and runs in slices; all its state lives in the arena between calls.
import { allocate, arenaTop, resetArena, rewindArena } from './arena';
import { advanceEagerSearch, startEagerSearch } from './eager-search';
import { advanceElimination, startElimination } from './elimination';
import { prepareEstimates } from './estimates';
import { LAZY, UNFINISHED } from './features';
import { TOLERANCE } from './formulas';
import { prepareFrontier } from './frontier';
import { advanceLazySearch, startLazySearch } from './lazy-search';
import { List, noList } from './list';
import { prepareMoves } from './moves';
import { advanceNeighbourhood, startNeighbourhood } from './neighbourhood';
import { resetRegistry } from './registry';
import { solution, solutionCost } from './solution';
import { layOutStates } from './state';
import { evaluations, expansions, setBound, uses, work } from './strategy';
import { prepareSuccessors } from './successors';
import { readTask } from './task';
import { prepareWalks } from './walk';

export { isOutOfMemory } from './arena';
export { setStrategy } from './strategy';

let taskAddress: usize = 0;
let taskEnd: usize = 0;
let givenPlan = noList();
let advance: () => i32 = advanceEagerSearch;

/** Forgets everything and returns where the host must write the encoded task. */
export function reserveTask(bytes: usize, memoryLimit: f64): usize {
  resetArena(memoryLimit);
  taskAddress = allocate(bytes);
  taskEnd = arenaTop();
  return taskAddress;
}

/** Takes back the memory of any earlier job. Returns where the host may write a plan's operators. */
export function prepare(planLength: i32): usize {
  rewindArena(taskEnd);
  readTask(taskAddress);
  layOutStates();
  prepareSuccessors();
  prepareWalks();
  resetRegistry();
  setBound(Infinity);
  givenPlan = List.create(planLength);
  givenPlan.size = planLength;
  return changetype<usize>(givenPlan) + 4;
}

export function beginSearch(): void {
  prepareEstimates();
  prepareFrontier();
  prepareMoves();
  advance = uses(LAZY) ? advanceLazySearch : advanceEagerSearch;
  if (uses(LAZY)) startLazySearch();
  else startEagerSearch();
}

export function beginElimination(): void {
  advance = advanceElimination;
  startElimination(givenPlan);
}

export function beginNeighbourhood(size: i32): void {
  advance = advanceNeighbourhood;
  startNeighbourhood(givenPlan, size);
}

/** Works until either total is reached. Where slices end has no effect on the result. */
export function carryOn(costBound: f64, workLimit: f64, expansionLimit: f64): i32 {
  setBound(costBound - TOLERANCE);
  let status = UNFINISHED;
  while (status == UNFINISHED && work < workLimit && expansions < expansionLimit)
    status = advance();
  return status;
}

export function workDone(): f64 {
  return work;
}

export function expansionCount(): f64 {
  return expansions;
}

export function evaluationCount(): f64 {
  return evaluations;
}

export function planCost(): f64 {
  return solutionCost;
}

/** The address of the solution: its length, then its operators in order, all as i32. */
export function planAddress(): usize {
  return changetype<usize>(solution);
}
