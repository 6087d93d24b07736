import type { Random } from '../base/random.ts';
import { wholeNumber } from '../base/text.ts';
import {
  bindings,
  changesOf,
  holds,
  updated,
  type Binding,
  type Situation,
} from '../pddl/evaluate.ts';
import type { Call } from '../pddl/syntax.ts';
import { ANY_VERB, type CompiledEvent } from '../rules/compile-events.ts';
import type { Vocabulary } from '../rules/vocabulary.ts';
import type { EventStage, Herald } from './world.ts';

/** For one step. The rule that passes either is switched off for the rest of the game. */
export const MAX_FIRINGS = 10_000;
const MAX_OBJECTS_VISITED = 250_000;

class CutOff extends Error {}

/** One action of the player, as `events` rules see it. Steps count from 1. */
export interface Deed {
  readonly verb: string;
  readonly binding: Binding;
  readonly step: number;
}

/** A moment at which a rule could fire. At a `step`, those whose period divides its number do. */
export type Moment =
  | { readonly before: string }
  | { readonly after: string }
  | { readonly on: string }
  | { readonly step: number };

/** Fires a rulebook's `events` on a game, real or imagined. */
export class EventRunner implements Herald {
  /** Told of each moment before its rules fire, whether there are any or not. */
  witness: ((moment: Moment, binding: Binding) => void) | undefined;
  /** One for each rule that had to be cut off. */
  readonly warnings = new Set<string>();
  private readonly cutOff = new Set<string>();
  private isApplying = false;
  private firings = 0;
  private visited = 0;
  private readonly metered: Situation;

  constructor(
    private readonly stage: EventStage,
    private readonly vocabulary: Vocabulary,
    private readonly random: Random,
    public events: readonly CompiledEvent[],
  ) {
    this.metered = {
      holds: (atom) => stage.holds(atom),
      valueOf: (fluent) => stage.valueOf(fluent),
      objectsOf: (types) => {
        const objects = stage.objectsOf(types);
        if ((this.visited += objects.length) > MAX_OBJECTS_VISITED) {
          throw new CutOff(`looked at more than ${wholeNumber(MAX_OBJECTS_VISITED)} objects`);
        }
        return objects;
      },
    };
  }

  /** `act` is told whether a rule forbids the action, and returns the cause if it fails. */
  step<Cause>(
    { verb, binding, step }: Deed,
    act: (isForbidden: boolean) => Cause | undefined,
  ): Cause | undefined {
    this.refill();
    this.witness?.({ before: verb }, binding);
    let isForbidden = false;
    for (const event of this.events) {
      if (event.before !== verb && event.before !== ANY_VERB) continue;
      if (this.fire(event, binding) && event.forbid) isForbidden = true;
    }
    const cause = act(isForbidden);
    if (cause === undefined) this.witness?.({ after: verb }, binding);
    this.witness?.({ step }, binding);
    for (const event of this.events) {
      const follows = cause === undefined && (event.after === verb || event.after === ANY_VERB);
      if (follows || (event.every && step % event.every === 0)) this.fire(event, binding);
    }
    for (let raised: readonly Call[]; (raised = this.stage.takeEvents()).length > 0;)
      for (const { name, args } of raised) this.announce(name, ...args);
    return cause;
  }

  announce(name: string, ...args: string[]): boolean {
    if (this.isApplying) return true;
    let binding: Binding | undefined;
    this.witness?.({ on: name }, (binding = this.bind(name, args)));
    let isAllowed = true;
    for (const event of this.events) {
      if (event.on !== name) continue;
      if (this.fire(event, (binding ??= this.bind(name, args))) && event.forbid) isAllowed = false;
    }
    return isAllowed;
  }

  /** Renews the allowance of firings, as each step does. */
  refill(): void {
    this.firings = this.visited = 0;
  }

  private bind(name: string, args: readonly string[]): Binding {
    const binding: Record<string, string> = {};
    for (const [index, parameter] of this.vocabulary.worldEvents[name]?.parameters.entries() ?? [])
      binding[parameter] = args[index] ?? '';
    return binding;
  }

  /** Returns whether the rule fired. */
  private fire(event: CompiledEvent, binding: Binding): boolean {
    if (this.cutOff.has(event.name)) return false;
    try {
      const choices = (
        event.picked.length > 0 ? [...bindings(event.picked, this.metered, binding)] : [binding]
      ).filter((choice) => holds(event.condition, this.metered, choice));
      if (choices.length === 0 || (event.chance < 1 && !this.random.chance(event.chance))) {
        return false;
      }
      if (++this.firings > MAX_FIRINGS) {
        throw new CutOff(`was still firing after ${wholeNumber(MAX_FIRINGS)} firings`);
      }
      this.isApplying = true;
      this.apply(event, event.picked.length > 0 ? this.random.pick(choices) : binding);
      return true;
    } catch (error) {
      if (!(error instanceof CutOff)) throw error;
      this.cutOff.add(event.name);
      this.refill();
      this.warnings.add(`events.${event.name} ${error.message} in one step, and was cut off`);
      return false;
    } finally {
      this.isApplying = false;
    }
  }

  private apply(event: CompiledEvent, binding: Binding): void {
    for (const change of changesOf(event.effects, this.metered, binding)) {
      if ('atom' in change) {
        this.stage.perform(change.atom);
        continue;
      }
      const value = updated(this.stage.valueOf(change.target), change.kind, change.amount);
      if (Number.isFinite(value)) this.stage.setValue(change.target, value);
    }
  }
}
