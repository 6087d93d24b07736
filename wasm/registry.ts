// Every state met is stored once, behind its search node. Nodes never move, so an address is an id,
// and a lower address means an earlier node.
import { allocate } from './arena';
import { copyState, hashState, sameState, stateBytes } from './state';
import { spend } from './strategy';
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
  /** The way from the parent: an operator, and how often it is applied. */
  operator: i32;
  times: u16;
  isExpanded: bool;
  hash: u32;

  @inline
  get state(): usize {
    return changetype<usize>(this) + offsetof<Node>();
  }

  @inline
  link(parent: usize, operator: i32, times: i32): void {
    this.parent = parent;
    this.operator = operator;
    this.times = <u16>times;
  }
}

export const MOST_TIMES: i32 = u16.MAX_VALUE;

/** A node on the way to another, with no state of its own. */
export function waypoint(parent: usize, operator: i32, times: i32): usize {
  const node = changetype<Node>(allocate(offsetof<Node>()));
  node.link(parent, operator, times);
  return changetype<usize>(node);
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

export function nodeCount(): i32 {
  return count;
}

/** The address of the node of `state`, or 0. */
export function knownNode(state: usize): usize {
  return slots[slotOf(state, hashState(state))];
}

/** The node of `state`, made if there is none yet. */
export function nodeOf(state: usize): Node {
  const hash = hashState(state);
  const slot = slotOf(state, hash);
  if (slots[slot] != 0) return changetype<Node>(slots[slot]);
  const node = changetype<Node>(allocate(offsetof<Node>() + stateBytes));
  node.cost = Infinity;
  node.estimate = -1;
  node.hash = hash;
  node.isExpanded = false;
  copyState(node.state, state);
  slots[slot] = changetype<usize>(node);
  if (++count * 2 > capacity) grow();
  return node;
}

function slotOf(state: usize, hash: u32): i32 {
  spend(100 + <i32>stateBytes);
  let slot = (<i32>hash) & (capacity - 1);
  for (; slots[slot] != 0; slot = (slot + 1) & (capacity - 1)) {
    const known = changetype<Node>(slots[slot]);
    if (known.hash == hash && sameState(known.state, state)) break;
  }
  return slot;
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
