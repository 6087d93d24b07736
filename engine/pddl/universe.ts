import type { Domain, Problem } from './syntax.ts';
import { TypeHierarchy } from './type-hierarchy.ts';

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
    const hierarchy = new TypeHierarchy(domain.types);
    for (const { name, types } of [...domain.constants, ...problem.objects]) {
      for (const type of types.flatMap((it) => [...hierarchy.ancestorsOf(it)]))
        this.members.set(type, (this.members.get(type) ?? new Set<string>()).add(name));
    }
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
}
