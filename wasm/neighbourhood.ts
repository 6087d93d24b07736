// Finds the cheapest plan among the states that lie within a few steps of a given plan's: first it
// gathers them breadth first, then it runs Dijkstra's algorithm on them alone.
import { EXHAUSTED, SOLVED, UNFINISHED } from './features';
import { holds, TOLERANCE } from './formulas';
import { Heap } from './heap';
import { List, noList } from './list';
import { knownNode, Node, nodeCount, nodeOf } from './registry';
import { traceSolution } from './solution';
import { applicable, findApplicable } from './successors';
import { goal, operatorCount } from './task';
import { arriveAt, costHere, here, standAtStart, stepFrom, tryStep } from './walk';

let gathered = noList();
let nextGathered = 0;
let wanted = 0;
let queue = changetype<Heap>(0);

export function startNeighbourhood(steps: List, size: i32): void {
  wanted = size + steps.size;
  gathered = List.create(wanted + operatorCount + 1);
  nextGathered = 0;
  queue = Heap.create(1024);
  standAtStart();
  gather();
  relax(nodeOf(here));
  for (let i = 0; i < steps.size; i++) {
    tryStep(steps[i]);
    gather();
  }
}

export function advanceNeighbourhood(): i32 {
  const isGathering = nextGathered < gathered.size && gathered.size < wanted;
  if (!isGathering && queue.size == 0) return EXHAUSTED;
  const node = changetype<Node>(<usize>(isGathering ? <u32>gathered[nextGathered++] : queue.pop()));
  if (!isGathering) {
    if (node.isExpanded) return UNFINISHED;
    node.isExpanded = true;
    if (holds(goal, node.state)) {
      traceSolution(node);
      return SOLVED;
    }
  }
  findApplicable(node.state);
  for (let i = 0; i < applicable.size; i++) {
    stepFrom(node, applicable[i]);
    if (isNaN(costHere)) continue;
    if (isGathering) {
      gather();
    } else {
      const known = knownNode(here);
      if (known != 0) relax(changetype<Node>(known));
    }
  }
  return UNFINISHED;
}

function gather(): void {
  const node = nodeOf(here);
  if (nodeCount() > gathered.size) gathered.push(changetype<i32>(node));
}

function relax(node: Node): void {
  if (costHere >= node.cost - TOLERANCE) return;
  arriveAt(node);
  queue.push(costHere, 0, changetype<u32>(node));
}
