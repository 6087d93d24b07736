import { Derivation } from './derivation.ts';
import { bindingOf, changesOf, holds, updated, type Situation } from './evaluate.ts';
import {
  isAdditive,
  keyOf,
  TOTAL_COST,
  type ActionSchema,
  type Axiom,
  type Call,
  type Task,
} from './syntax.ts';
import { Universe } from './universe.ts';

/** An immutable state of a lifted task. Atoms and fluents are keyed by `keyOf`. */
export class State implements Situation {
  private derivation: Derivation | undefined;

  /** `facts` holds no derived atoms. */
  private constructor(
    private readonly axioms: readonly Axiom[] | undefined,
    private readonly lazyUniverse: () => Universe,
    readonly facts: ReadonlySet<string>,
    readonly values: ReadonlyMap<string, number>,
  ) {}

  static initial(task: Task): State {
    const values = new Map([[TOTAL_COST, 0]]);
    for (const entry of task.problem.values) values.set(keyOf(entry), entry.value);
    let universe: Universe | undefined;
    const facts = new Set(task.problem.facts.map(keyOf));
    return new State(task.domain.axioms, () => (universe ??= new Universe(task)), facts, values);
  }

  get universe(): Universe {
    return this.lazyUniverse();
  }

  holds(atom: Call): boolean {
    if (this.axioms) this.derivation ??= new Derivation(this.axioms, this);
    return this.derivation?.holds(atom) ?? this.facts.has(keyOf(atom));
  }

  valueOf(fluent: Call): number {
    return this.values.get(keyOf(fluent)) ?? NaN;
  }

  objectsOf(types: readonly string[]): readonly string[] {
    return this.universe.objectsOf(types);
  }

  allows(action: ActionSchema, args: readonly string[]): boolean {
    return holds(action.precondition, this, bindingOf(action, args));
  }

  /** The state after an action's effects, whatever its precondition says. Adding beats deleting. */
  after(action: ActionSchema, args: readonly string[]): State {
    const facts = new Set(this.facts);
    const values = new Map(this.values);
    const changes = changesOf(action.effects, this, bindingOf(action, args));
    for (const change of changes) {
      if (change.kind === 'delete') facts.delete(keyOf(change.atom));
    }
    for (const change of changes) {
      if (change.kind === 'add') facts.add(keyOf(change.atom));
      if ('target' in change) {
        const key = keyOf(change.target);
        const old = (isAdditive(change.kind) ? values : this.values).get(key);
        values.set(key, updated(old ?? NaN, change.kind, change.amount));
      }
    }
    return new State(this.axioms, this.lazyUniverse, facts, values);
  }
}
