import type { Json } from '../base/json.ts';
import { wholeNumber } from '../base/text.ts';
import { bindings, changesOf, holds, updated, type Binding } from '../pddl/evaluate.ts';
import type { Call, Effect } from '../pddl/syntax.ts';
import { ANY_VERB, type CompiledEvent, type Guard, type Program } from '../rules/compile.ts';
import type { Vocabulary } from '../rules/vocabulary.ts';
import type { Action } from './messages.ts';
import { RuleStage, type RuleMemory, type StageSetting } from './rule-stage.ts';
import type { EventStage, Herald } from './world.ts';

/** For one step. The rule that passes either is switched off for the rest of the game. */
export const MAX_FIRINGS = 10_000;
const MAX_OBJECTS_VISITED = 250_000;
const MAX_DELAYED = 10_000;

class CutOff extends Error {}

/** One action of the player, as `events` rules see it. Steps count from 1. */
export interface Deed {
  readonly verb: string;
  readonly binding: Binding;
  readonly step: number;
  /** With its arguments, where they are known. */
  readonly action?: Action;
}

/** A moment at which a rule could fire. At a `step`, those whose period divides its number do. */
export type Moment =
  | { readonly before: string }
  | { readonly after: string }
  | { readonly on: string }
  | { readonly step: number };

/** What decides a rule's `chance` and `pick`. */
export interface RuleDice {
  chance(probability: number, step: number): boolean;
  pick(choices: readonly Binding[], step: number): Binding;
}

/** What one rule did at one moment. */
export interface Firing {
  readonly rule: string;
  /** `delayed` is the coming due of effects that an earlier firing put off. */
  readonly branch: 'do' | 'else' | 'delayed';
  readonly forbids: boolean;
  /** In steps, where its effects are put off. */
  readonly delay?: number;
  /** A verb, or a quantity with the value that it had, that the rule asked for, and that it has now. */
  readonly changes: readonly (Call & { readonly values?: readonly [number, number, number] })[];
}

interface Delayed {
  readonly due: number;
  readonly rule: Guard;
  readonly effects: readonly Effect[];
  readonly binding: Binding;
}

/** Fires a rulebook's `events` on a game, real or imagined. */
export class EventRunner implements Herald {
  /** Told of each moment before its rules fire, whether there are any or not. */
  witness: ((moment: Moment, binding: Binding) => void) | undefined;
  onFiring: ((firing: Firing) => void) | undefined;
  readonly stage: RuleStage;
  /** One for each rule that had to be cut off. */
  readonly warnings = new Set<string>();
  private readonly cutOff = new Set<string>();
  private delayed: readonly Delayed[] = [];
  /** Those that have derived terms, and so may look back. */
  private deriving: readonly (Guard & Pick<CompiledEvent, 'before' | 'after'>)[] = [];
  private isApplying = false;
  private firings = 0;
  private visited = 0;

  constructor(
    private readonly world: EventStage,
    private readonly vocabulary: Vocabulary,
    private readonly dice: RuleDice,
    private program: Program,
    setting: Omit<StageSetting, 'meter'> = {},
  ) {
    this.stage = new RuleStage(world, vocabulary, {
      ...setting,
      meter: (objects) => {
        if ((this.visited += objects) > MAX_OBJECTS_VISITED)
          throw new CutOff(`looked at more than ${wholeNumber(MAX_OBJECTS_VISITED)} objects`);
      },
    });
    this.load(program);
  }

  /** Counters keep their values, and delayed effects stay due. */
  load(program: Program): void {
    const { events, goals, senseGuards } = (this.program = program);
    this.deriving = [...events, ...goals, ...senseGuards].filter(({ derived }) => derived.size > 0);
    this.stage.load(program);
  }

  /** Takes over the counters and the delayed effects of a runner of the same program. */
  continueFrom({ stage, delayed }: EventRunner): void {
    const memory: RuleMemory = { ...stage.memory, verdict: this.stage.memory.verdict };
    [this.stage.memory, this.delayed] = [memory, delayed];
  }

  /** For the game's hash. Empty where the rules keep nothing. */
  snapshot(): Json[] {
    return [...this.stage.values, ...this.delayed.map(({ rule, due }) => [rule.name, due])];
  }

  /** `act` is told whether a rule forbids the action, and returns the cause if it fails. */
  step<Cause>(
    { verb, binding, step, action = { verb } }: Deed,
    act: (isForbidden: boolean) => Cause | undefined,
  ): Cause | undefined {
    const { stage, program } = this;
    this.refill();
    stage.beginStep(step, action);
    for (const rule of this.deriving)
      if ([verb, ANY_VERB].includes(rule.before ?? rule.after ?? ANY_VERB))
        this.guarded(rule, () => stage.remember(rule, binding));
    this.witness?.({ before: verb }, binding);
    let isForbidden = false;
    for (const event of program.events) {
      if (event.before !== verb && event.before !== ANY_VERB) continue;
      if (this.fire(event, binding) && event.forbid) isForbidden = true;
    }
    const cause = act(isForbidden);
    stage.memory.hasSucceeded = cause === undefined;
    if (cause === undefined) this.witness?.({ after: verb }, binding);
    this.witness?.({ step }, binding);
    stage.runTimers();
    if (this.delayed.length > 0) this.applyDue(step);
    for (const event of program.events) {
      const follows = cause === undefined && (event.after === verb || event.after === ANY_VERB);
      if (follows || (event.every && step % event.every === 0)) this.fire(event, binding);
    }
    for (let raised: readonly Call[]; (raised = this.world.takeEvents()).length > 0;)
      for (const { name, args } of raised) this.announce(name, ...args);
    return cause;
  }

  announce(name: string, ...args: string[]): boolean {
    if (this.isApplying) return true;
    let binding: Binding | undefined;
    this.witness?.({ on: name }, (binding = this.bind(name, args)));
    let isAllowed = true;
    for (const event of this.program.events) {
      if (event.on !== name) continue;
      if (this.fire(event, (binding ??= this.bind(name, args))) && event.forbid) isAllowed = false;
    }
    return isAllowed;
  }

  /** Whether a goal's or a sense's condition holds now. */
  test(guard: Guard): boolean {
    return this.guarded(guard, () => holds(guard.condition, this.stage)) ?? false;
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
    const { stage, dice } = this;
    const { step } = stage.memory;
    const { picked, condition, chance, effects, otherwise } = event;
    const hasFired = this.guarded(event, () => {
      const choices = (
        picked.length > 0 ? [...bindings(picked, stage, binding)] : [binding]
      ).filter((choice) => holds(condition, stage, choice));
      const fires = choices.length > 0 && (chance === 1 || dice.chance(chance, step));
      if (fires)
        this.start(event, 'do', effects, picked.length > 0 ? dice.pick(choices, step) : binding);
      else if (otherwise.length > 0) this.start(event, 'else', otherwise, binding);
      return fires;
    });
    return hasFired ?? false;
  }

  private start(
    rule: CompiledEvent,
    branch: Firing['branch'],
    effects: readonly Effect[],
    binding: Binding,
  ): void {
    if (++this.firings > MAX_FIRINGS)
      throw new CutOff(`was still firing after ${wholeNumber(MAX_FIRINGS)} firings`);
    if (rule.delay) {
      if (this.delayed.length >= MAX_DELAYED)
        throw new CutOff(`had ${wholeNumber(MAX_DELAYED)} delayed effects waiting`);
      const due = this.stage.memory.step + rule.delay;
      this.delayed = [...this.delayed, { due, rule, effects, binding }];
    }
    const atOnce = !rule.delay ? effects : branch === 'do' ? rule.immediate : [];
    const changes = this.apply(atOnce, binding);
    const forbids = rule.forbid && branch === 'do';
    this.onFiring?.({ rule: rule.name, branch, forbids, delay: rule.delay, changes });
  }

  private applyDue(step: number): void {
    const due = this.delayed.filter((it) => it.due <= step);
    this.delayed = this.delayed.filter((it) => it.due > step);
    for (const { rule, effects, binding } of due)
      this.guarded(rule, () => {
        const changes = this.apply(effects, binding);
        this.onFiring?.({ rule: rule.name, branch: 'delayed', forbids: false, changes });
      });
  }

  /** Gives what it changed, where anyone is listening. */
  private apply(effects: readonly Effect[], binding: Binding): Firing['changes'] {
    const { stage, onFiring } = this;
    const changes: Firing['changes'][number][] = [];
    this.isApplying = true;
    for (const change of changesOf(effects, stage, binding)) {
      if ('atom' in change) {
        stage.perform(change.atom);
        if (onFiring) changes.push(change.atom);
        continue;
      }
      const { target } = change;
      const old = stage.valueOf(target);
      const value = updated(old, change.kind, change.amount);
      if (Number.isFinite(value)) stage.setValue(target, value);
      if (onFiring) changes.push({ ...target, values: [old, value, stage.valueOf(target)] });
    }
    return changes;
  }

  /** Undefined where the rule is cut off, now or earlier. */
  private guarded<Result>({ path }: Guard, work: () => Result): Result | undefined {
    if (this.cutOff.has(path)) return undefined;
    try {
      return work();
    } catch (error) {
      if (!(error instanceof CutOff)) throw error;
      this.cutOff.add(path);
      this.refill();
      this.warnings.add(`${path} ${error.message} in one step, and was cut off`);
      return undefined;
    } finally {
      this.isApplying = false;
    }
  }
}
