import { parseTerm } from './formula-reader.ts';
import { writeUse, type Fluent, type Value } from './formulas.ts';

/** True for a fact, and otherwise a fluent's value. */
export type Entry = Value | true;
/** By fact or fluent, as in `(on a b)`. */
export type Entries = Readonly<Record<string, Entry>>;

export interface Row {
  readonly args: readonly Value[];
  readonly entry: Entry;
}

export function parseKey(key: string): { name: string; args: readonly Value[] } {
  return parseTerm(key) as Fluent & { args: Value[] };
}

/** The facts that hold and the fluents that have a value. A copy shares each table until it writes to it. */
export class Facts {
  /** Raised by every change. */
  version = 0;
  private readonly owned = new Set<string>();

  constructor(private readonly tables = new Map<string, Map<string, Row>>()) {}

  static of(entries: Entries): Facts {
    const facts = new Facts();
    for (const [key, entry] of Object.entries(entries)) {
      const { name, args } = parseKey(key);
      facts.set(name, args, entry);
    }
    return facts;
  }

  get(name: string, args: readonly Value[]): Entry | undefined {
    return this.tables.get(name)?.get(args.join(' '))?.entry;
  }

  /** In no order that may be relied on. */
  rows(name: string): Iterable<Row> {
    return this.tables.get(name)?.values() ?? [];
  }

  set(name: string, args: readonly Value[], entry: Entry | undefined): void {
    if (this.get(name, args) === entry) return;
    if (!this.owned.has(name)) this.tables.set(name, new Map(this.tables.get(name)));
    this.owned.add(name);
    this.version++;
    if (entry === undefined) this.tables.get(name)?.delete(args.join(' '));
    else this.tables.get(name)?.set(args.join(' '), { args, entry });
  }

  copy(): Facts {
    this.owned.clear();
    return new Facts(new Map(this.tables));
  }

  /** In the order of their keys. */
  entries(): Entries {
    const entries = [...this.tables].flatMap(([name, table]) =>
      [...table.values()].map(({ args, entry }) => [writeUse({ name, args }), entry] as const),
    );
    return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  /** Where `other` has something else, with what each has there. */
  differences(
    other: Facts,
  ): { name: string; args: readonly Value[]; here?: Entry; there?: Entry }[] {
    return [...new Set([...this.tables.keys(), ...other.tables.keys()])].sort().flatMap((name) => {
      const [mine, its] = [this.tables.get(name), other.tables.get(name)];
      if (mine === its) return [];
      return [...new Map([...(mine ?? []), ...(its ?? [])])]
        .filter(([key]) => mine?.get(key)?.entry !== its?.get(key)?.entry)
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([key, { args }]) => ({
          name,
          args,
          here: mine?.get(key)?.entry,
          there: its?.get(key)?.entry,
        }));
    });
  }
}
