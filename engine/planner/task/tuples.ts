/** Numbers tagged lists of integers from 0, in the order in which they are first met. */
export class Tuples {
  readonly tags: number[] = [];
  readonly rows: (readonly number[])[] = [];
  /** The latest id for each hash, and for each id the one before it. */
  private readonly latest = new Map<number, number>();
  private readonly earlier: number[] = [];

  get size(): number {
    return this.rows.length;
  }

  /** -1 where it has no id. */
  find(tag: number, row: readonly number[], hash = hashOf(tag, row)): number {
    let id = this.latest.get(hash) ?? -1;
    while (id >= 0 && !this.isAt(id, tag, row)) id = this.earlier[id] as number;
    return id;
  }

  /** The row is copied, so the caller may reuse it. */
  idOf(tag: number, row: readonly number[]): number {
    const hash = hashOf(tag, row);
    const known = this.find(tag, row, hash);
    if (known >= 0) return known;
    this.earlier.push(this.latest.get(hash) ?? -1);
    this.latest.set(hash, this.rows.length);
    this.tags.push(tag);
    return this.rows.push(row.slice()) - 1;
  }

  private isAt(id: number, tag: number, row: readonly number[]): boolean {
    const own = this.rows[id] as readonly number[];
    if (this.tags[id] !== tag || own.length !== row.length) return false;
    for (let i = 0; i < row.length; i++) if (own[i] !== row[i]) return false;
    return true;
  }
}

/** 30 bits, which engines keep as small integers. */
function hashOf(tag: number, row: readonly number[]): number {
  let hash = tag + 1;
  for (let i = 0; i < row.length; i++) hash = Math.imul(hash, 0x9e3779b1) + (row[i] as number);
  return Math.imul(hash, 0x9e3779b1) >>> 2;
}
