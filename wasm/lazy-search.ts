// Best-first search that estimates a state only when its turn comes. What is queued is not each
// successor, but the parent with its untried moves.
import { allocate } from './arena';
import { firstEstimate } from './estimates';
import { EXHAUSTED, SOLVED, UNFINISHED } from './features';
import { holds, TOLERANCE } from './formulas';
import { appraise, enqueue, isExhausted, isPreferredTurn, nextQueue } from './frontier';
import { List } from './list';
import { listMoves, makeMove, moves, preferredCount } from './moves';
import { Node, nodeOf } from './registry';
import { traceSolution } from './solution';
import { bound, countExpansion, trust, weight } from './strategy';
import { goal } from './task';
import { arriveAt, costHere, here, standAtStart } from './walk';

@unmanaged
@final
class Branching {
  node: Node;
  moves: List;
  preferredCount: i32;
  next: i32;
}

let hasStarted = false;

export function startLazySearch(): void {
  hasStarted = false;
}

export function advanceLazySearch(): i32 {
  if (!hasStarted) {
    hasStarted = true;
    standAtStart();
    return visit(here);
  }
  if (isExhausted()) return EXHAUSTED;
  const queue = nextQueue();
  const branching = changetype<Branching>(<usize>queue.peek());
  if (branching.next >= (isPreferredTurn ? branching.preferredCount : branching.moves.size)) {
    queue.pop();
    return UNFINISHED;
  }
  makeMove(branching.node, branching.moves[branching.next++]);
  return visit(branching.node.state);
}

function visit(before: usize): i32 {
  if (!(costHere < bound)) return UNFINISHED;
  const node = nodeOf(here);
  const isNews = node.estimate < 0 || (isFinite(weight) && costHere < node.cost - TOLERANCE);
  if (!isNews || node.estimate == Infinity) return UNFINISHED;
  arriveAt(node);
  if (holds(goal, node.state)) {
    traceSolution(node);
    return SOLVED;
  }
  node.estimate = firstEstimate(node.state);
  if (!isFinite(node.estimate) || node.cost + trust * node.estimate >= bound) return UNFINISHED;
  countExpansion();
  listMoves(node.state, true);
  const branching = changetype<Branching>(allocate(offsetof<Branching>()));
  branching.node = node;
  branching.moves = moves.copy();
  branching.preferredCount = preferredCount;
  branching.next = 0;
  appraise(node.state, before);
  enqueue(changetype<usize>(branching), node.cost, false);
  if (preferredCount > 0) enqueue(changetype<usize>(branching), node.cost, true);
  return UNFINISHED;
}
