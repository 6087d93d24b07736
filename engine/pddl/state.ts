import { Derivation } from './derivation.ts';
import { bindingOf, changesOf, holds, updated, type Change, type Situation } from './evaluate.ts';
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

/** A state of a lifted task. Atoms and fluents are keyed by `keyOf`. */
export class State implements Situation {
  private derivation: Derivation | undefined;

  /** `facts` holds no derived atoms. */
  private constructor(
    private readonly axioms: readonly Axiom[] | undefined,
    private readonly lazyUniverse: () => Universe,
    readonly facts: ReadonlySet<string>,
    readonly values: ReadonlyMap<string, number>,
    /** A fluent that the step to this state made undefined. */
    readonly undefinedKey?: string,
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
    const changes = changesOf(action.effects, this, bindingOf(action, args));
    return this.changed(changes, new Set(this.facts), new Map(this.values));
  }

  /** The state after some changes, without copying. This state must not be used again. */
  becoming(changes: readonly Change[]): State {
    return this.changed(changes, this.facts as Set<string>, this.values as Map<string, number>);
  }

  private changed(
    given: readonly Change[],
    facts: Set<string>,
    values: Map<string, number>,
  ): State {
    // Scaling reads the old value, like every other amount.
    const changes = given.map((it): Change =>
      'target' in it && !isAdditive(it.kind)
        ? { ...it, kind: 'assign', amount: updated(this.valueOf(it.target), it.kind, it.amount) }
        : it,
    );
    let undefinedKey: string | undefined;
    for (const change of changes) {
      if (change.kind === 'delete') facts.delete(keyOf(change.atom));
    }
    for (const change of changes) {
      if (change.kind === 'add') facts.add(keyOf(change.atom));
      if ('target' in change) {
        const key = keyOf(change.target);
        const value = updated(values.get(key) ?? NaN, change.kind, change.amount);
        values.set(key, value);
        if (!Number.isFinite(value)) undefinedKey ??= key;
      }
    }
    return new State(this.axioms, this.lazyUniverse, facts, values, undefinedKey);
  }
}
