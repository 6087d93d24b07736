import { allocateZeroed } from './arena';

/** A bare pointer to numbers, indexed without bounds checks. */
@unmanaged
@final
export class Table<T> {
  @inline
  @operator('[]')
  get(index: i32): T {
    return load<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()), value);
  }

  @inline
  clear(length: i32): void {
    memory.fill(changetype<usize>(this), 0, (<usize>length) << alignof<T>());
  }
}

export function tableAt<T>(address: usize): Table<T> {
  return changetype<Table<T>>(address);
}

export function newTable<T>(length: i32): Table<T> {
  return tableAt<T>(allocateZeroed((<usize>length) << alignof<T>()));
}

/** For a global that is set before use. Unlike a nullable type, it costs no check on each read. */
export function noTable<T>(): Table<T> {
  return tableAt<T>(0);
}
