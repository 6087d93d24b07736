/** Works out the derived atoms of one lifted state, and only those that are asked for. */
import { bindingOf, holds, type Situation } from './evaluate.ts';
import { strataOf } from './strata.ts';
import { keyOf, type Axiom, type Call } from './syntax.ts';
import type { Universe } from './universe.ts';

export class Derivation {
  private readonly strata: ReadonlyMap<string, number>;
  private readonly known = new Map<string, boolean>();

  /** `state` asks this for its derived atoms. */
  constructor(
    private readonly axioms: readonly Axiom[],
    private readonly state: Situation & { readonly universe: Universe },
  ) {
    this.strata = strataOf(axioms);
  }

  /** Undefined for an atom that is not derived. */
  holds(atom: Call): boolean | undefined {
    if (!this.strata.has(atom.name)) return undefined;
    if (!this.known.has(keyOf(atom))) this.settle(atom);
    return this.known.get(keyOf(atom));
  }

  /** Atoms of one stratum start as false, and one is tried again when something that it read turns true. */
  private settle(first: Call): void {
    const { known, state, strata } = this;
    const readers = new Map<string, Call[]>([[keyOf(first), []]]);
    const agenda = [first];
    for (let atom: Call | undefined; (atom = agenda.pop());) {
      const reader = atom;
      const soFar: Situation = {
        valueOf: (fluent) => state.valueOf(fluent),
        objectsOf: (types) => state.objectsOf(types),
        holds(read) {
          if (strata.get(read.name) !== strata.get(first.name)) return state.holds(read);
          const key = keyOf(read);
          if (known.has(key)) return known.get(key) as boolean;
          if (!readers.get(key)?.push(reader)) {
            readers.set(key, [reader]);
            agenda.push(read);
          }
          return false;
        },
      };
      if (known.has(keyOf(atom)) || !this.follows(atom, soFar)) continue;
      known.set(keyOf(atom), true);
      for (const it of readers.get(keyOf(atom)) ?? []) agenda.push(it);
    }
    for (const key of readers.keys()) if (!known.has(key)) known.set(key, false);
  }

  private follows({ name, args }: Call, situation: Situation): boolean {
    return this.axioms.some(
      (axiom) =>
        axiom.name === name &&
        axiom.parameters.every(({ types }, i) => this.state.universe.isA(args[i] ?? '', types)) &&
        holds(axiom.body, situation, bindingOf(axiom, args)),
    );
  }
}
