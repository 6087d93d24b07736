import type { Work } from '../../base/pace.ts';

/** Items between two pauses: a few milliseconds' worth. */
const SLICE = 512;

/** Visits every item, also those added meanwhile. */
export function* inSlices<Item>(
  items: readonly Item[],
  visit: (item: Item, index: number) => void,
): Work<void> {
  for (let from = 0; from < items.length;) {
    from = visitSlice(items, from, visit);
    if (from < items.length) yield;
  }
}

function visitSlice<Item>(
  items: readonly Item[],
  from: number,
  visit: (item: Item, index: number) => void,
): number {
  let index = from;
  for (; index < items.length && index < from + SLICE; index++) visit(items[index] as Item, index);
  return index;
}
