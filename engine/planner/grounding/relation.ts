import { Tuples } from '../task/tuples.ts';

type Row = readonly number[];

const NO_ROWS: readonly number[] = [];

/** The atoms of one predicate that have been reached, in that order. */
export class Relation {
  private readonly indexes = new Map<string, Index>();

  constructor(readonly rows: Row[] = []) {}

  indexOn(columns: readonly number[]): Index {
    let index = this.indexes.get(columns.join());
    if (!index) this.indexes.set(columns.join(), (index = new Index(this.rows, columns)));
    return index;
  }
}

/** Finds rows by their values in some columns. It catches up with new rows when asked. */
export class Index {
  private readonly keys = new Tuples();
  private readonly lists: number[][] = [];
  private indexed = 0;

  constructor(
    private readonly rows: readonly Row[],
    private readonly columns: readonly number[],
  ) {}

  /** The numbers of the rows, ascending. */
  matching(key: Row): readonly number[] {
    for (; this.indexed < this.rows.length; this.indexed++) {
      const row = this.rows[this.indexed] as Row;
      const id = this.keys.idOf(
        0,
        this.columns.map((column) => row[column] as number),
      );
      (this.lists[id] ??= []).push(this.indexed);
    }
    const id = this.keys.find(0, key);
    return id < 0 ? NO_ROWS : (this.lists[id] as number[]);
  }
}
