/** What each step of a plan changes. */
import { bindings, holds } from './evaluate.ts';
import { State } from './state.ts';
import { conjuncts, keyOf, TOTAL_COST, type ActionSchema, type Call, type Task } from './syntax.ts';
import { numberInWords } from './write.ts';

export interface Moment {
  readonly step: number;
  /** Against the step before; at step 0, all that holds. */
  readonly changes: readonly {
    readonly kind: 'added' | 'removed' | 'changed';
    readonly text: string;
  }[];
  /** Of the goal's conjuncts. */
  readonly goals: number;
  readonly goalsMet: number;
}

const CHECKPOINT_STEPS = 64;
/** A derived predicate with more atoms than this is too slow to list. */
const MOST_DERIVED_ATOMS = 500;

export class Walkthrough {
  private readonly checkpoints: State[];
  private readonly derived: Call[];

  /** Every step must apply. */
  constructor(
    private readonly task: Task,
    private readonly steps: readonly Call[],
  ) {
    const start = State.initial(task);
    this.checkpoints = [start];
    this.derived = (task.domain.axioms ?? []).flatMap(({ name, parameters }) => {
      const count = parameters.reduce((all, { types }) => all * start.objectsOf(types).length, 1);
      const all = count > MOST_DERIVED_ATOMS ? [] : [...bindings(parameters, start, {})];
      return all.map((binding) => ({
        name,
        args: parameters.map((it) => binding[it.name] as string),
      }));
    });
  }

  momentAt(wanted: number): Moment {
    const step = Math.min(wanted, this.steps.length);
    const [before, after] = [step > 0 ? this.stateAt(step - 1) : undefined, this.stateAt(step)];
    const [old, now] = [this.atomsOf(before), this.atomsOf(after)];
    const only = (
      some: Set<string>,
      others: Set<string>,
      kind: 'added' | 'removed',
    ): Moment['changes'] =>
      [...some].filter((key) => !others.has(key)).map((key) => ({ kind, text: `(${key})` }));
    const numbers = [...after.values].flatMap(([key, value]): Moment['changes'] => {
      const was = before?.values.get(key);
      if (was === value || (!before && key === TOTAL_COST && value === 0)) return [];
      if (was === undefined) return [{ kind: 'added', text: `(${key}) = ${numberInWords(value)}` }];
      return [
        { kind: 'changed', text: `(${key}) ${numberInWords(was)} → ${numberInWords(value)}` },
      ];
    });
    const goals = conjuncts(this.task.problem.goal);
    return {
      step,
      changes: [...only(now, old, 'added'), ...only(old, now, 'removed'), ...numbers],
      goals: goals.length,
      goalsMet: goals.filter((goal) => holds(goal, after)).length,
    };
  }

  private atomsOf(state: State | undefined): Set<string> {
    if (!state) return new Set();
    return new Set([...state.facts, ...this.derived.filter((it) => state.holds(it)).map(keyOf)]);
  }

  private stateAt(step: number): State {
    const { checkpoints, steps, task } = this;
    const nearest = Math.min(Math.floor(step / CHECKPOINT_STEPS), checkpoints.length - 1);
    let state = checkpoints[nearest] as State;
    for (let done = nearest * CHECKPOINT_STEPS; done < step;) {
      const { name, args } = steps[done++] as Call;
      state = state.after(task.domain.actions.find((it) => it.name === name) as ActionSchema, args);
      if (done % CHECKPOINT_STEPS === 0) checkpoints[done / CHECKPOINT_STEPS] = state;
    }
    return state;
  }
}
