import { List, noList } from './list';
import { Node } from './registry';
import { costHere, standAtStart, tryStep } from './walk';

/** The operators of the plan just found. */
export let solution = noList();
export let solutionCost: f64 = 0;

export function setSolution(steps: List, cost: f64): void {
  solution = steps;
  solutionCost = cost;
}

/** Takes the path to a goal node as the solution. */
export function traceSolution(end: Node): void {
  let length = 0;
  for (let node = end; node.parent != 0; node = changetype<Node>(node.parent)) length += node.times;
  const steps = List.create(length);
  steps.size = length;
  for (let node = end; node.parent != 0; node = changetype<Node>(node.parent)) {
    for (let i = 0; i < <i32>node.times; i++) steps[--length] = node.operator;
  }
  // A cheaper way to a node on the path may have been found since the end was reached.
  setSolution(steps, costOf(steps));
}

function costOf(steps: List): f64 {
  standAtStart();
  for (let i = 0; i < steps.size; i++) tryStep(steps[i]);
  return costHere;
}
