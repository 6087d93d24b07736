// Drops from a plan each step that the goal can do without, together with the later ones that then no
// longer apply, or that only undid it.
import { allocate } from './arena';
import { SOLVED, UNFINISHED } from './features';
import { holds, TOLERANCE } from './formulas';
import { List, noList } from './list';
import { Node } from './registry';
import { setSolution } from './solution';
import { copyState, hashState, stateBytes } from './state';
import { spend } from './strategy';
import { newTable, noTable } from './tables';
import { goal } from './task';
import { arriveAt, costHere, here, standAt, standAtStart, tryStep } from './walk';

let plan = noList();
let cost: f64 = 0;
/** The steps before this one stay, and lead to `prefix`. */
let doubted = 0;
let prefix = changetype<Node>(0);
let kept = noList();
/** By step: the hash of the state after it. */
let hashes = noTable<u32>();

export function startElimination(steps: List): void {
  plan = steps;
  doubted = 0;
  kept = List.create(steps.size);
  prefix = changetype<Node>(allocate(offsetof<Node>() + stateBytes));
  standAtStart();
  markPrefix();
  hashes = newTable<u32>(steps.size);
  followPlan();
}

/** Tries to do without one step. It ends in a solution, which may be the plan as it was. */
export function advanceElimination(): i32 {
  if (doubted >= plan.size) {
    setSolution(plan, cost);
    return SOLVED;
  }
  standAt(prefix);
  kept.size = 0;
  for (let i = doubted + 1; i < plan.size; i++) {
    if (hashState(here) != hashes[i] && tryStep(plan[i])) kept.push(plan[i]);
  }
  spend((plan.size - doubted) * <i32>(stateBytes >> 1));
  if (costHere <= cost + TOLERANCE && holds(goal, here)) {
    plan.size = doubted;
    for (let i = 0; i < kept.size; i++) plan.push(kept[i]);
    followPlan();
  } else {
    standAt(prefix);
    tryStep(plan[doubted++]);
    markPrefix();
  }
  return UNFINISHED;
}

function followPlan(): void {
  standAt(prefix);
  for (let i = doubted; i < plan.size; i++) {
    tryStep(plan[i]);
    hashes[i] = hashState(here);
  }
  cost = costHere;
}

function markPrefix(): void {
  copyState(prefix.state, here);
  arriveAt(prefix);
}
