import { allocate } from './arena';

/** A stack of 32-bit integers with a fixed capacity. */
@unmanaged
@final
export class List {
  size: i32;

  static create(capacity: i32): List {
    const list = changetype<List>(allocate((<usize>(capacity + 1)) << 2));
    list.size = 0;
    return list;
  }

  @inline
  @operator('[]')
  get(index: i32): i32 {
    return load<i32>(changetype<usize>(this) + ((<usize>index) << 2), 4);
  }

  @inline
  @operator('[]=')
  set(index: i32, value: i32): void {
    store<i32>(changetype<usize>(this) + ((<usize>index) << 2), value, 4);
  }

  /** With no room to grow. */
  copy(): List {
    const list = List.create(this.size);
    memory.copy(changetype<usize>(list), changetype<usize>(this), (<usize>(this.size + 1)) << 2);
    return list;
  }

  @inline
  push(value: i32): void {
    this[this.size++] = value;
  }

  @inline
  pop(): i32 {
    return this[--this.size];
  }
}

/** For a global that is set before use. */
export function noList(): List {
  return changetype<List>(0);
}
