import { ROOT_TYPE, type Typed } from './syntax.ts';

export class TypeHierarchy {
  private readonly parents = new Map<string, string[]>();
  private readonly ancestors = new Map<string, ReadonlySet<string>>();

  constructor(types: readonly Typed[]) {
    for (const it of types) {
      if (!this.parents.get(it.name)?.push(...it.types)) this.parents.set(it.name, [...it.types]);
    }
  }

  /** The type itself too. */
  ancestorsOf(type: string): ReadonlySet<string> {
    const known = this.ancestors.get(type);
    if (known) return known;
    // A set visits what is added during the walk, and visits a cycle only once.
    const found = new Set([type, ROOT_TYPE]);
    for (const it of found) for (const parent of this.parents.get(it) ?? []) found.add(parent);
    this.ancestors.set(type, found);
    return found;
  }

  /** Whether some one of `types` lies within some one of `wanted`. */
  isWithin(types: readonly string[], wanted: readonly string[]): boolean {
    return types.some((type) => wanted.some((it) => this.ancestorsOf(type).has(it)));
  }

  /** Whether one object could be of both. */
  overlaps(a: readonly string[], b: readonly string[]): boolean {
    if (this.isWithin(a, b) || this.isWithin(b, a)) return true;
    return [...this.parents.keys()].some((it) => this.isWithin([it], a) && this.isWithin([it], b));
  }
}
