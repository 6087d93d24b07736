/** What a step of a TSAL or PDDL model does. docs/domains.md says it in words. */
import { exp } from '../base/exp.ts';
import { quote } from '../base/errors.ts';
import { clamp } from '../base/numbers.ts';
import { wholeNumber } from '../base/text.ts';
import { Facts } from './facts.ts';
import type { Value } from './formulas.ts';
import type { Machine, Query, Rule } from './machine.ts';
import { SELF } from './model.ts';
import {
  MAX_LOOKS,
  Situation,
  TooMuchWork,
  type Binding,
  type Change,
  type Choose,
} from './situation.ts';

export interface Step {
  readonly name: string;
  readonly args: readonly Value[];
}

/** In one step. The event that passes it is switched off for the rest of the game. */
export const MAX_FIRINGS = 1000;
/** In units of time. */
const MAX_DURATION = 1000;

export class Simulation extends Situation {
  /** By the rule that had to be cut off. */
  warnings: ReadonlyMap<string, string> = new Map();
  /** The changes of events that take time, and when they are due. */
  pending: readonly { readonly at: number; readonly changes: readonly Change[] }[] = [];

  /** As the problem has it, before anything has happened. */
  static of(machine: Machine): Simulation {
    return new Simulation(machine, Facts.of(machine.model.problem.init));
  }

  copy(): Simulation {
    const { time, warnings, pending } = this;
    return Object.assign(new Simulation(this.machine, this.facts.copy()), {
      time,
      warnings,
      pending,
    });
  }

  /** What is due at time 0 happens before the first action. */
  begin(choose: Choose): void {
    this.happen(-1, 0, choose);
  }

  meets(goal: Query): boolean {
    return this.guarded('the goal', () => this.matches(goal, {}, 1).length > 0) ?? false;
  }

  /** Undefined where the step cannot be taken. Of several ways to bind its other variables, the first. */
  bindingFor({ name, args }: Step): Binding | undefined {
    const action = this.machine.actions.get(name);
    if (action?.parameters.length !== args.length) return undefined;
    return this.guarded(
      `the action ${quote(name)}`,
      () => this.matches(action, givenBy(action, args))[0],
    );
  }

  /** The steps that can be taken, up to `most` of each action. */
  steps(most: number, actions: Iterable<Rule> = this.machine.actions.values()): Step[] {
    return [...actions].flatMap((action) => {
      const { name, parameters } = action;
      this.looks = 0;
      const matches = unlessTooMuch(() => this.matches(action)) ?? [];
      const lists = new Map(
        matches
          .map((it) => parameters.map((one) => it[one.name] ?? ''))
          .map((it) => [it.join(' '), it]),
      );
      return [...lists.values()].slice(0, most).map((args) => ({ name, args }));
    });
  }

  /** An action's own effects. Gives the time that it takes. */
  perform(name: string, binding: Binding, choose: Choose): number {
    const action = this.machine.actions.get(name) as Rule;
    const duration = this.durationOf(action, binding) ?? 1;
    this.guarded(`the action ${quote(name)}`, () =>
      this.make(this.outcomeOf(action, binding, choose)),
    );
    return duration;
  }

  /** Processes, then timed facts, then events. */
  elapse(duration: number, choose: Choose): void {
    const [since, until] = [this.time, this.time + duration];
    for (
      let unit = Math.floor(since) + 1;
      unit <= until && this.machine.processes.length > 0;
      unit++
    ) {
      this.time = unit;
      this.guarded('the processes', () =>
        this.make(this.machine.processes.flatMap((it) => this.outcomeOf(it, {}, choose))),
      );
    }
    this.time = until;
    this.happen(since, duration, choose);
  }

  private happen(since: number, duration: number, choose: Choose): void {
    const { time, machine, pending } = this;
    for (const it of machine.timed.filter(({ at }) => at > since && at <= time))
      this.guarded('the timed facts', () => this.make(this.outcomeOf(it, {}, choose)));
    this.pending = pending.filter(({ at }) => at > time);
    for (const { changes } of pending.filter(({ at }) => at <= time)) this.make(changes);
    const rounds = machine.events.map((event) => this.roundsOf(event, duration, choose));
    for (let before = -1; before !== this.facts.version;) {
      before = this.facts.version;
      for (const round of rounds) round();
    }
  }

  /** Each call fires the event where it applies. Within a step it fires again for the same objects only once it has ceased to apply to them. */
  private roundsOf(event: Rule, duration: number, choose: Choose): () => void {
    const { parameters, locals } = event;
    const odds = oddsOf(event, duration);
    const what = `the event ${quote(event.name)}`;
    const caseOf = (binding: Binding): Binding =>
      Object.fromEntries(
        [...parameters, ...locals.filter(({ name }) => typeof binding[name] === 'string')].map(
          ({ name }) => [name, binding[name]],
        ),
      );
    const keyOf = (binding: Binding): string => Object.values(caseOf(binding)).join(' ');
    const spent = new Set<string>();
    let [firings, looks] = [0, 0];
    const round = (): void => {
      this.looks = looks;
      const cases = new Map(this.matches(event).map((it) => [keyOf(it), caseOf(it)]));
      // What rests on chance gets one draw a step.
      for (const key of spent) if (!cases.has(key) && odds === 1) spent.delete(key);
      for (const [key, objects] of cases) {
        const [binding] = spent.has(key) ? [] : this.matches(event, objects);
        if (!binding) continue;
        spent.add(key);
        if (odds < 1 && choose([odds]) > 0) continue;
        if (++firings > MAX_FIRINGS)
          return this.cutOff(what, `was still firing after ${wholeNumber(MAX_FIRINGS)} firings`);
        const [changes, delay = 0] = [
          this.outcomeOf(event, binding, choose),
          this.durationOf(event, binding),
        ];
        if (delay > 0) this.pending = [...this.pending, { at: this.time + delay, changes }];
        else this.make(changes);
        if (odds === 1 && this.matches(event, objects, 1).length === 0) spent.delete(key);
      }
      ({ looks } = this);
    };
    return () => void (odds > 0 && this.guarded(what, round));
  }

  private outcomeOf({ effects, strays }: Rule, binding: Binding, choose: Choose): Change[] {
    const self = this.facts.get(SELF, []) as Value | undefined;
    return this.changesOf(
      effects,
      { ...binding, ...Object.fromEntries(strays.map((it) => [it, self])) },
      choose,
    );
  }

  private durationOf({ duration }: Rule, binding: Binding): number | undefined {
    const value = duration === undefined ? undefined : this.value(duration, binding);
    return typeof value === 'number' ? clamp(value, 0, MAX_DURATION) : undefined;
  }

  private guarded<Result>(what: string, work: () => Result): Result | undefined {
    if (this.warnings.has(what)) return undefined;
    this.looks = 0;
    const result = unlessTooMuch(work);
    if (this.looks > MAX_LOOKS)
      this.cutOff(what, `looked at more than ${wholeNumber(MAX_LOOKS)} cases`);
    return result;
  }

  private cutOff(what: string, why: string): void {
    this.warnings = new Map([
      ...this.warnings,
      [what, `${what} ${why} in one step, and was cut off`],
    ]);
  }
}

/** That an event which applies fires in a step of this length. */
export function oddsOf({ chance = 1, interarrival }: Rule, duration: number): number {
  return chance * (interarrival === undefined ? 1 : 1 - exp(-duration / interarrival));
}

export function givenBy({ parameters }: Query, args: readonly Value[]): Binding {
  return Object.fromEntries(parameters.map(({ name }, index) => [name, args[index]]));
}

function unlessTooMuch<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooMuchWork) return undefined;
    throw error;
  }
}
