// Every state met is stored once, behind its search node. Nodes never move, so an address is an id,
// and a lower address means an earlier node.
import { allocate } from './arena';
import { copyState, hashState, sameState, stateBytes } from './state';
import { newTable, noTable } from './tables';

@unmanaged
@final
export class Node {
  /** Of the cheapest path found; infinite for a new node. */
  cost: f64;
  /** Negative until evaluated, infinite for a dead end. */
  estimate: f64;
  /** 0 for the initial state. */
  parent: usize;
  operator: i32;
  hash: u32;
  expanded: u32;

  @inline
  get state(): usize {
    return changetype<usize>(this) + offsetof<Node>();
  }
}

const FIRST_CAPACITY = 1024;

/** Open addressing with linear probing, at most half full. 0 marks an empty slot. */
let slots = noTable<usize>();
let capacity = 0;
let count = 0;

export function resetRegistry(): void {
  capacity = FIRST_CAPACITY;
  count = 0;
  slots = newTable<usize>(capacity);
}

/** The node of `state`, made if there is none yet. */
export function nodeOf(state: usize): Node {
  const hash = hashState(state);
  let slot = (<i32>hash) & (capacity - 1);
  for (; slots[slot] != 0; slot = (slot + 1) & (capacity - 1)) {
    const known = changetype<Node>(slots[slot]);
    if (known.hash == hash && sameState(known.state, state)) return known;
  }
  const node = changetype<Node>(allocate(offsetof<Node>() + stateBytes));
  node.cost = Infinity;
  node.estimate = -1;
  node.hash = hash;
  node.expanded = 0;
  copyState(node.state, state);
  slots[slot] = changetype<usize>(node);
  if (++count * 2 > capacity) grow();
  return node;
}

function grow(): void {
  const larger = newTable<usize>(2 * capacity);
  const mask = 2 * capacity - 1;
  for (let i = 0; i < capacity; i++) {
    if (slots[i] == 0) continue;
    let slot = (<i32>changetype<Node>(slots[i]).hash) & mask;
    while (larger[slot] != 0) slot = (slot + 1) & mask;
    larger[slot] = slots[i];
  }
  slots = larger;
  capacity *= 2;
}
