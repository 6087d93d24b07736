/** What follows an action by itself, as operators for the planner: draws, then processes, then events. */
import { READY } from '../../../engine/agents/model/given.ts';
import { charge, requiring } from '../../../engine/agents/model/operators.ts';
import { add, and, atom, not, remove } from '../../../engine/pddl/build.ts';
import type {
  ActionSchema,
  Call,
  Condition,
  Effect,
  Signature,
  Typed,
} from '../../../engine/pddl/syntax.ts';

const LEAST_CHANCE = 1e-3;

/** Of an operator of nature. */
export type Happening = Omit<ActionSchema, 'precondition'> & {
  readonly conditions: readonly Condition[];
};

export class Nature {
  /** The flags that keep its turn in order. */
  readonly flags: Signature[] = [];
  private readonly draws: ActionSchema[] = [];
  private readonly undrawn: Condition[] = [];
  private readonly events: ActionSchema[] = [];
  private readonly done: Condition[] = [];
  private readonly resets: Effect[] = [];
  private processes: readonly Effect[] = [];

  /** A plan may pick any outcome, and pays for the tries that it takes on average. */
  draw(
    parameters: readonly Typed[],
    branches: readonly { chance: number; effects: Effect[] }[],
  ): Effect {
    const flag = this.flag('drawing', parameters);
    const none = { chance: 1 - branches.reduce((total, it) => total + it.chance, 0), effects: [] };
    for (const [index, { chance, effects }] of [...branches, none].entries())
      if (chance >= LEAST_CHANCE)
        this.draws.push({
          name: `${flag.name}-${index + 1}`,
          parameters,
          precondition: flag,
          effects: [charge(1 / chance - 1), remove(flag), ...effects],
        });
    this.undrawn.push(nowhere(parameters, flag));
    return { kind: 'when', condition: and(), effects: [add(flag)] };
  }

  addProcesses(effects: readonly Effect[]): void {
    this.processes = [...this.processes, ...effects];
  }

  /** It fires at most once a turn. With a `chance` under 1 a plan may hope for it, and need not fear it. */
  addEvent({ name, parameters, conditions, effects }: Happening, chance: number): void {
    if (chance < LEAST_CHANCE) return;
    const fired = this.flag('fired', parameters);
    const precondition = and(...conditions, not(fired));
    this.events.push({
      name: `event-${name}`,
      parameters,
      precondition,
      effects: [charge(1 / chance - 1), add(fired), ...effects],
    });
    this.resets.push({ kind: 'forall', variables: parameters, effects: [remove(fired)] });
    if (chance === 1) this.done.push(nowhere(parameters, precondition));
  }

  /** None where nothing happens by itself. */
  operators(): ActionSchema[] {
    const { draws, undrawn, events, processes } = this;
    if (draws.length + events.length + processes.length === 0) return [];
    const elapsed = processes.length > 0 ? [this.flag('elapsed', [])] : [];
    const inTurn = [not(READY), ...undrawn];
    const simple = (name: string, conditions: Condition[], effects: Effect[]): ActionSchema => ({
      name,
      parameters: [],
      precondition: and(...inTurn, ...conditions),
      effects,
    });
    return [
      ...draws,
      ...elapsed.map((it) => simple('time-elapses', [not(it)], [add(it), ...processes])),
      ...events.map((it) => requiring(it, ...inTurn, ...elapsed)),
      simple(
        'turn-ends',
        [...elapsed, ...this.done],
        [add(READY), ...elapsed.map(remove), ...this.resets],
      ),
    ];
  }

  private flag(stem: string, parameters: readonly Typed[]): Condition & Call {
    const name = `${stem}-${this.flags.length + 1}`;
    this.flags.push({ name, parameters });
    return atom(name, ...parameters.map((it) => it.name));
  }
}

function nowhere(variables: readonly Typed[], body: Condition): Condition {
  return not({ kind: 'exists', variables, body });
}
