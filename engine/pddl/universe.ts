import { ROOT_TYPE, type Domain, type Problem, type Typed } from './syntax.ts';

/** A task's objects by type, through the type hierarchy. */
export class Universe {
  private readonly members = new Map<string, Set<string>>();
  private readonly lists = new Map<string, string[]>();

  constructor({
    domain,
    problem,
  }: {
    domain: Pick<Domain, 'types' | 'constants'>;
    problem: Pick<Problem, 'objects'>;
  }) {
    const parents = new Map<string, string[]>();
    for (const { name, types } of domain.types) {
      parents.set(name, [...(parents.get(name) ?? []), ...types]);
    }
    for (const object of [...domain.constants, ...problem.objects]) this.enrol(object, parents);
  }

  /** The objects of any of `types`, in the order of their declaration within each type. */
  objectsOf(types: readonly string[]): readonly string[] {
    const key = types.join(' ');
    let list = this.lists.get(key);
    if (!list) {
      list = [...new Set(types.flatMap((type) => [...(this.members.get(type) ?? [])]))];
      this.lists.set(key, list);
    }
    return list;
  }

  isA(object: string, types: readonly string[]): boolean {
    return types.some((type) => this.members.get(type)?.has(object));
  }

  private enrol({ name, types }: Typed, parents: Map<string, string[]>): void {
    // A set visits what is added during the walk, and visits a cycle only once.
    const ancestors = new Set([...types, ROOT_TYPE]);
    for (const type of ancestors) {
      for (const parent of parents.get(type) ?? []) ancestors.add(parent);
      this.members.set(type, (this.members.get(type) ?? new Set<string>()).add(name));
    }
  }
}
