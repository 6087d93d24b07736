// Best-first search that estimates each state as it is made. One call does one small piece.
import { estimate, estimates, firstEstimate } from './estimates';
import { EXHAUSTED, SOLVED, UNFINISHED, RELAXED_PLAN } from './features';
import { holds, TOLERANCE } from './formulas';
import { appraise, enqueue, isExhausted, nextQueue } from './frontier';
import { listMoves, makeMove, moves, preferredCount } from './moves';
import { Node, nodeOf } from './registry';
import { traceSolution } from './solution';
import { bound, countExpansion, trust, uses, weight } from './strategy';
import { goal } from './task';
import { arriveAt, costHere, here, standAtStart } from './walk';

let expanding = changetype<Node>(0);
let nextMove = 0;

export function startEagerSearch(): void {
  moves.size = nextMove = 0;
  standAtStart();
  reach(here, false);
}

function isExpanding(): bool {
  return nextMove < moves.size;
}

export function advanceEagerSearch(): i32 {
  if (isExpanding()) {
    makeMove(expanding, moves[nextMove]);
    reach(expanding.state, nextMove++ < preferredCount);
    return UNFINISHED;
  }
  if (isExhausted()) return EXHAUSTED;
  const node = changetype<Node>(<usize>nextQueue().pop());
  if (node.isExpanded || node.cost + trust * node.estimate >= bound) return UNFINISHED;
  node.isExpanded = true;
  if (holds(goal, node.state)) {
    traceSolution(node);
    return SOLVED;
  }
  countExpansion();
  // Estimating again costs one evaluation in many, and saves storing a relaxed plan per node.
  const isGuided = !isFinite(weight) && uses(RELAXED_PLAN);
  if (isGuided) estimate(node.state);
  listMoves(node.state, isGuided);
  expanding = node;
  nextMove = 0;
  return UNFINISHED;
}

/** Records the walk, and queues its end if the path is news. */
function reach(before: usize, isPreferred: bool): void {
  if (!(costHere < bound)) return;
  const node = nodeOf(here);
  const isNew = node.estimate < 0;
  if (!isNew && (!isFinite(weight) || costHere >= node.cost - TOLERANCE)) return;
  arriveAt(node);
  node.isExpanded = false;
  if (isNew) node.estimate = firstEstimate(node.state);
  else estimates[0] = node.estimate;
  if (!isFinite(node.estimate) || node.cost + trust * node.estimate >= bound) return;
  appraise(node.state, before);
  enqueue(changetype<usize>(node), node.cost, false);
  if (isPreferred) enqueue(changetype<usize>(node), node.cost, true);
}
