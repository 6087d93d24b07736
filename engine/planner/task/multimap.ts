/** Lists of integers by small integer keys, filled once and then read. It makes no object a list. */
export class Multimap {
  private readonly keys: number[] = [];
  private readonly values: number[] = [];
  private table: readonly [starts: Int32Array, entries: Int32Array] | undefined;

  constructor(private readonly keyCount: number) {}

  add(key: number, value: number): void {
    this.keys.push(key);
    this.values.push(value);
  }

  /** The entries of key k lie from `starts[k]` up to `starts[k + 1]`, in the order of their adding. */
  get rows(): readonly [starts: Int32Array, entries: Int32Array] {
    return (this.table ??= this.sorted());
  }

  forEach(key: number, visit: (value: number) => void): void {
    const { 0: starts, 1: entries } = this.rows;
    for (let i = starts[key] as number; i < (starts[key + 1] as number); i++)
      visit(entries[i] as number);
  }

  private sorted(): readonly [Int32Array, Int32Array] {
    const { keys, values, keyCount } = this;
    const [starts, entries] = [new Int32Array(keyCount + 1), new Int32Array(values.length)];
    for (let i = 0; i < keys.length; i++) (starts[keys[i] as number] as number)++;
    for (let key = 1; key <= keyCount; key++) (starts[key] as number) += starts[key - 1] as number;
    for (let i = keys.length - 1; i >= 0; i--)
      entries[--(starts[keys[i] as number] as number)] = values[i] as number;
    return [starts, entries];
  }
}
