/** What one step does to a state, by the actions and processes of some knowledge. */
import { FIRST_ARGUMENT, type Bindings, type Inference } from './inference.ts';
import type { ChangeRule, Command, Effect, Knowledge, Percept } from './syntax.ts';
import { applied, getterOf, type Getter, type State } from './terms.ts';

/** Its values are all worked out before any is written. */
export interface Change {
  readonly test: Getter;
  readonly slots: readonly number[];
  readonly values: readonly Getter[];
}

export class Dynamics {
  private readonly actions = new Map<string, readonly Change[]>();
  private readonly processes: readonly Change[];
  private readonly scratch: number[] = [];
  private stamp = 0;

  constructor(
    private readonly knowledge: Knowledge,
    readonly inference: Inference,
  ) {
    this.processes = knowledge.processes.flatMap((it) => this.changesOf(it));
  }

  /** The percept must fit the inference. `spare` slots follow its own. */
  stateOf({ objects }: Percept, spare = 0): State {
    const state = new Float64Array(this.inference.size + spare);
    const byId = new Map(objects.map(({ id, attributes }) => [id, attributes]));
    for (const { id, attribute, slot } of this.inference.variables)
      state[slot] = byId.get(id)?.[attribute] ?? 0;
    state[0] = ++this.stamp;
    return state;
  }

  /** Changes the state. Returns whether the command could be carried out; time passes either way. */
  step(state: State, { verb, args }: Command): boolean {
    for (let index = 0; index < args.length; index++)
      state[FIRST_ARGUMENT + index] = args[index] as number;
    state[0] = ++this.stamp;
    const action = this.actionsFor(verb).find(({ test }) => test(state));
    if (action) this.apply(action, state);
    for (const process of this.processes) if (process.test(state)) this.apply(process, state);
    return action !== undefined;
  }

  apply({ slots, values }: Change, state: State): void {
    const { scratch } = this;
    for (let index = 0; index < slots.length; index++)
      scratch[index] = (values[index] as Getter)(state);
    for (let index = 0; index < slots.length; index++)
      state[slots[index] as number] = scratch[index] as number;
    state[0] = ++this.stamp;
  }

  changeOf(effects: readonly Effect[], bindings: Bindings, test: Getter): Change {
    const writes = effects.flatMap(({ adds, object, attribute, value }) => {
      const slot = this.inference.slotOf(bindings.get(object) as string, attribute);
      if (slot === undefined) return [];
      const term = this.inference.termOf(value, bindings);
      return {
        slot,
        value: getterOf(adds ? applied('+', [(s) => s[slot] as number, term]) : term),
      };
    });
    return {
      test,
      slots: writes.map(({ slot }) => slot),
      values: writes.map(({ value }) => value),
    };
  }

  private actionsFor(verb: string): readonly Change[] {
    let changes = this.actions.get(verb);
    if (!changes) {
      const rule = this.knowledge.actions.get(verb);
      this.actions.set(verb, (changes = rule ? this.changesOf(rule) : []));
    }
    return changes;
  }

  private changesOf({ parameters, clause, effects }: ChangeRule): Change[] {
    const bindings = new Map(
      parameters.map((it, index): [string, Getter] => [
        it,
        (s) => s[FIRST_ARGUMENT + index] as number,
      ]),
    );
    return this.inference
      .matches(clause, { bindings, test: 1 })
      .map((match) => this.changeOf(effects, match.bindings, getterOf(match.test)));
  }
}
