// All memory comes from one bump allocator: the task first, then the search. Nothing is freed
// singly. A restart rewinds to the end of the task, and a new task rewinds to the start.

const PAGE_BITS = 16;
/** Blocks start on 16 bytes, which vector loads prefer. */
const ALIGNMENT: u64 = 15;

let top: usize = 0;
let limit: u64 = 0;
let exhausted = false;

export function resetArena(limitBytes: f64): void {
  top = <usize>((<u64>__heap_base + ALIGNMENT) & ~ALIGNMENT);
  limit = <u64>limitBytes;
  exhausted = false;
}

/** Uninitialised memory. Past the limit it traps, and `isOutOfMemory` tells the host why. */
export function allocate(bytes: usize): usize {
  const start = top;
  const end = (<u64>start + <u64>bytes + ALIGNMENT) & ~ALIGNMENT;
  if (end > limit || !reserve(end)) {
    exhausted = true;
    unreachable();
  }
  top = <usize>end;
  return start;
}

export function allocateZeroed(bytes: usize): usize {
  const start = allocate(bytes);
  memory.fill(start, 0, bytes);
  return start;
}

function reserve(end: u64): bool {
  const pages = memory.size();
  const missing = <i32>(end >> PAGE_BITS) + 1 - pages;
  // Growing is slow in some hosts, so take a quarter more at a time where that is granted.
  return missing <= 0 || memory.grow(max(missing, pages >> 2)) >= 0 || memory.grow(missing) >= 0;
}

export function arenaTop(): usize {
  return top;
}

export function rewindArena(mark: usize): void {
  top = mark;
}

export function isOutOfMemory(): bool {
  return exhausted;
}
