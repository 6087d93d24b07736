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
import { ANY_VERB, type CompiledEvent } from '../rules/compile-events.ts';
import type { Vocabulary } from '../rules/vocabulary.ts';
import type { EventStage } from './world.ts';

/** For one step. The rule that passes either is switched off for the rest of the game. */
export const MAX_FIRINGS = 10_000;
export const MAX_OBJECTS_VISITED = 250_000;

class CutOff extends Error {}

/** Fires a rulebook's `events` on a game. */
export class EventRunner {
  /** One for each rule that had to be cut off. */
  readonly warnings = new Set<string>();
  private readonly cutOff = new Set<string>();
  private firings = 0;
  private visited = 0;
  private readonly metered: Situation;

  constructor(
    private readonly stage: EventStage,
    private readonly vocabulary: Vocabulary,
    private readonly random: Random,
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

  /** Starts a step. Returns whether a rule forbids the action. */
  before(events: readonly CompiledEvent[], verb: string, binding: Binding): boolean {
    this.firings = this.visited = 0;
    let forbidden = false;
    for (const event of events) {
      if (event.before !== verb && event.before !== ANY_VERB) continue;
      if (this.fire(event, binding) && event.forbid) forbidden = true;
    }
    return forbidden;
  }

  /** Ends step number `step`, counted from 1. `verb` is absent where the action failed. */
  after(
    events: readonly CompiledEvent[],
    verb: string | undefined,
    binding: Binding,
    step: number,
  ): void {
    for (const event of events) {
      const followsAction =
        verb !== undefined && (event.after === verb || event.after === ANY_VERB);
      if (followsAction || (event.every && step % event.every === 0)) this.fire(event, binding);
    }
    for (let raised; (raised = this.stage.takeEvents()).length > 0;) {
      for (const { name, args } of raised) {
        const parameters = this.vocabulary.worldEvents[name]?.parameters ?? [];
        const bound = Object.fromEntries(parameters.map((it, index) => [it, args[index] ?? '']));
        for (const event of events) if (event.on === name) this.fire(event, bound);
      }
    }
  }

  /** Returns whether the rule fired. */
  private fire(event: CompiledEvent, binding: Binding): boolean {
    if (this.cutOff.has(event.name)) return false;
    try {
      const choices = [...bindings(event.picked, this.metered, binding)].filter((choice) =>
        holds(event.condition, this.metered, choice),
      );
      if (choices.length === 0 || (event.chance < 1 && !this.random.chance(event.chance))) {
        return false;
      }
      if (++this.firings > MAX_FIRINGS) {
        throw new CutOff(`was still firing after ${wholeNumber(MAX_FIRINGS)} firings`);
      }
      this.apply(event, event.picked.length > 0 ? this.random.pick(choices) : binding);
      return true;
    } catch (error) {
      if (!(error instanceof CutOff)) throw error;
      this.cutOff.add(event.name);
      this.firings = this.visited = 0;
      this.warnings.add(`events.${event.name} ${error.message} in one step, and was cut off`);
      return false;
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
