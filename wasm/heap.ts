import { allocate } from './arena';

const ENTRY_BYTES: usize = 16;

/** A binary min-heap of 32-bit values, ordered by key, then by tie-break, then by value. */
@unmanaged
@final
export class Heap {
  size: u32;
  private capacity: u32;
  /** Entries are a key (f64) and a rank (u64: the tie-break's bits above the value). */
  private entries: usize;

  static create(capacity: u32): Heap {
    const heap = changetype<Heap>(allocate(offsetof<Heap>()));
    heap.size = 0;
    heap.capacity = max(capacity, 16);
    heap.entries = allocate(<usize>heap.capacity * ENTRY_BYTES);
    return heap;
  }

  @inline
  peek(): u32 {
    return <u32>this.rankAt(0);
  }

  /** `tieBreak` must not be negative: its bits are compared as an integer. */
  push(key: f64, tieBreak: f32, value: u32): void {
    if (this.size == this.capacity) this.grow();
    const rank = ((<u64>reinterpret<u32>(tieBreak)) << 32) | (<u64>value);
    let hole = this.size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (this.precedes(parent, key, rank)) break;
      this.put(hole, this.keyAt(parent), this.rankAt(parent));
      hole = parent;
    }
    this.put(hole, key, rank);
  }

  /** The heap must not be empty. */
  pop(): u32 {
    const least = <u32>this.rankAt(0);
    const size = --this.size;
    const key = this.keyAt(size);
    const rank = this.rankAt(size);
    let hole: u32 = 0;
    for (let child: u32 = 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && this.precedes(child + 1, this.keyAt(child), this.rankAt(child))) {
        child++;
      }
      if (!this.precedes(child, key, rank)) break;
      this.put(hole, this.keyAt(child), this.rankAt(child));
      hole = child;
    }
    this.put(hole, key, rank);
    return least;
  }

  private grow(): void {
    const bytes = <usize>this.capacity * ENTRY_BYTES;
    const larger = allocate(2 * bytes);
    memory.copy(larger, this.entries, bytes);
    this.entries = larger;
    this.capacity *= 2;
  }

  @inline
  private keyAt(index: u32): f64 {
    return load<f64>(this.entries + <usize>index * ENTRY_BYTES);
  }

  @inline
  private rankAt(index: u32): u64 {
    return load<u64>(this.entries + <usize>index * ENTRY_BYTES, 8);
  }

  @inline
  private put(index: u32, key: f64, rank: u64): void {
    store<f64>(this.entries + <usize>index * ENTRY_BYTES, key);
    store<u64>(this.entries + <usize>index * ENTRY_BYTES, rank, 8);
  }

  @inline
  private precedes(index: u32, key: f64, rank: u64): bool {
    const own = this.keyAt(index);
    return own < key || (own == key && this.rankAt(index) < rank);
  }
}
