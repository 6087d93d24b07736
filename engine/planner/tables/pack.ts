export type Table = Int32Array | Float64Array;

export function ints<Item>(items: readonly Item[], pick: (item: Item) => number): Table {
  return fill(new Int32Array(items.length), items, pick);
}

export function floats<Item>(items: readonly Item[], pick: (item: Item) => number): Table {
  return fill(new Float64Array(items.length), items, pick);
}

function fill<Item>(table: Table, items: readonly Item[], pick: (item: Item) => number): Table {
  for (let i = 0; i < items.length; i++) table[i] = pick(items[i] as Item);
  return table;
}

/** Each item's list, one after the other, and a table of where each begins. */
export function rowsOf<Item, Entry>(
  items: readonly Item[],
  listOf: (item: Item) => Iterable<Entry>,
): [starts: Table, entries: Entry[]] {
  const [starts, entries] = [new Int32Array(items.length + 1), [] as Entry[]];
  for (let i = 0; i < items.length; i++) {
    for (const entry of listOf(items[i] as Item)) entries.push(entry);
    starts[i + 1] = entries.length;
  }
  return [starts, entries];
}

/** Each table is an 8-byte header with its length, then its entries padded to 8 bytes. */
export function pack(tables: readonly Table[]): Uint8Array {
  const sizeOf = (table: Table): number => 8 + Math.ceil(table.byteLength / 8) * 8;
  const bytes = new Uint8Array(tables.reduce((total, table) => total + sizeOf(table), 0));
  const [asInts, asFloats] = [new Int32Array(bytes.buffer), new Float64Array(bytes.buffer)];
  let offset = 0;
  for (const table of tables) {
    asInts[offset / 4] = table.length;
    (table instanceof Int32Array ? asInts : asFloats).set(
      table,
      (offset + 8) / table.BYTES_PER_ELEMENT,
    );
    offset += sizeOf(table);
  }
  return bytes;
}
