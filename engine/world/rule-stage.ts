/** A game as its rules see it: the world's own stage, with the common words, counters and derived terms added. */
import { clamp } from '../base/numbers.ts';
import {
  bindingOf,
  bindings,
  evaluate,
  holds,
  type Binding,
  type Situation,
} from '../pddl/evaluate.ts';
import { keyOf, ROOT_TYPE, type Call, type Condition, type Typed } from '../pddl/syntax.ts';
import { commonTermsOf, NO_TINT, type CommonTerms } from '../rules/common-terms.ts';
import type { Guard, Program } from '../rules/compile.ts';
import { applyFunction, readsThePast, type DerivedTerm } from '../rules/derived-terms.ts';
import type { Point } from '../rules/lens.ts';
import type { Vocabulary } from '../rules/vocabulary.ts';
import type { Action } from './messages.ts';
import type { Signs } from './signs.ts';
import { distanceBetween, lies } from './space.ts';
import type { EventStage } from './world.ts';

const MOST_SIGNS = 100;

/** What the rules of one game keep from step to step. */
export interface RuleMemory {
  readonly counters: Map<string, number>;
  step: number;
  action?: Action;
  hasSucceeded?: boolean;
  /** The last before this one that succeeded. */
  previous?: Action;
  verdict?: 'won' | 'lost';
  tint?: string;
}

export interface StageSetting {
  /** From 1. */
  readonly game?: number;
  /** Where the player sees an object. */
  readonly locate?: (object: string) => Point | undefined;
  /** Told how many objects each quantifier ranges over. */
  readonly meter: (objects: number) => void;
}

export class RuleStage implements Situation {
  memory: RuleMemory = { counters: new Map(), step: 0 };
  private counters: Program['counters'] = new Map();
  /** Of earlier programs too, whose delayed effects may still be due. */
  private readonly derived = new Map<string, DerivedTerm>();
  /** The values of the `was` terms at the start of this step. */
  private readonly past = new Map<string, number>();
  private readonly common: CommonTerms;
  private words: string[] = [];
  private flashes: (Point | null)[] = [];

  constructor(
    private readonly world: EventStage,
    vocabulary: Vocabulary,
    private readonly setting: StageSetting,
  ) {
    this.common = commonTermsOf(vocabulary);
  }

  get signs(): Signs | undefined {
    const { words, flashes, memory } = this;
    const shown = [...this.counters].filter(([, it]) => it.shown);
    const signs: Signs = {
      ...(shown.length > 0 && {
        counters: Object.fromEntries(shown.map(([key, { name }]) => [name, this.counter(key)])),
      }),
      ...(words.length > 0 && { words: words.toSorted() }),
      ...(flashes.length > 0 && { flashes: [...flashes] }),
      ...(memory.tint && { tint: memory.tint }),
    };
    return Object.keys(signs).length > 0 ? signs : undefined;
  }

  /** The counters' values, in order of name. */
  get values(): number[] {
    return [...this.counters.keys()].map((it) => this.counter(it));
  }

  load({ counters, events, goals, senseGuards }: Program): void {
    this.counters = counters;
    for (const { derived } of [...events, ...goals, ...senseGuards])
      for (const [name, term] of derived) this.derived.set(name, term);
  }

  beginStep(step: number, action: Action): void {
    const { memory } = this;
    if (memory.hasSucceeded) memory.previous = memory.action;
    [memory.action, memory.step] = [action, step];
    if (this.words.length + this.flashes.length > 0) [this.words, this.flashes] = [[], []];
    if (this.past.size > 0) this.past.clear();
  }

  /** Notes the values that a rule's `was` terms will ask for later in this step. */
  remember({ derived }: Guard, action: Binding): void {
    for (const [name, term] of derived) {
      if (!readsThePast(term)) continue;
      const open = term.parameters.filter(({ types }) => !types.includes(ROOT_TYPE));
      for (const binding of bindings(open, this, action)) {
        const args = term.parameters.map((it) => binding[it.name] ?? it.name);
        this.past.set(keyOf({ name, args }), this.derive(term, binding));
      }
    }
  }

  runTimers(): void {
    for (const [name, { perStep }] of this.counters)
      if (perStep !== 0) this.setValue({ name, args: [] }, this.counter(name) + perStep);
  }

  objectsOf(types: readonly string[]): readonly string[] {
    const objects = this.world.objectsOf(types);
    this.setting.meter(objects.length);
    return objects;
  }

  holds(atom: Call): boolean {
    const { name, args } = atom;
    if (this.derived.has(name)) return this.derivedValue(atom) === 1;
    if (!Object.hasOwn(this.common.predicates, name)) return this.world.holds(atom);
    const [first = '', second = ''] = args;
    if (name === 'lies') return lies(this.world.space, first, second);
    if (name === 'you') return first === this.world.player;
    return Object.values(this.memory[name === 'doing' ? 'action' : 'previous'] ?? {}).includes(
      first,
    );
  }

  valueOf(fluent: Call): number {
    const { name, args } = fluent;
    if (this.counters.has(name)) return this.counter(name);
    if (this.derived.has(name)) return this.derivedValue(fluent);
    if (!Object.hasOwn(this.common.quantities, name)) return this.world.valueOf(fluent);
    const [first = '', second] = args;
    if (name === 'step') return this.memory.step;
    if (name === 'game') return this.setting.game ?? 1;
    if (name !== 'arg') return distanceBetween(this.world.space, first, second);
    const value = (this.memory.action as Record<string, unknown> | undefined)?.[first];
    return typeof value === 'number' ? value : NaN;
  }

  setValue(quantity: Call, value: number): void {
    const counter = this.counters.get(quantity.name);
    if (!counter) return this.world.setValue(quantity, value);
    const { min = -Infinity, max = Infinity } = counter;
    this.memory.counters.set(quantity.name, clamp(value, min, max));
  }

  perform(verb: Call): void {
    const {
      name,
      args: [first = ''],
    } = verb;
    if (!Object.hasOwn(this.common.verbs, name)) this.world.perform(verb);
    else if (name === 'tint') this.memory.tint = first === NO_TINT ? undefined : first;
    else if (name === 'say') addSign(this.words, first);
    else if (name === 'flash') addSign(this.flashes, this.setting.locate?.(first) ?? null);
    else this.memory.verdict ??= name === 'win' ? 'won' : 'lost';
  }

  private counter(name: string): number {
    return this.memory.counters.get(name) ?? this.counters.get(name)?.start ?? NaN;
  }

  /** A condition gives 1 or 0. What was not there at the start of the step had no value then. */
  private derivedValue({ name, args }: Call): number {
    const term = this.derived.get(name) as DerivedTerm;
    if (readsThePast(term) && this.memory.action)
      return this.past.get(keyOf({ name, args })) ?? NaN;
    return this.derive(term, bindingOf({ name, parameters: term.parameters }, args));
  }

  private matching(
    { variables, condition }: { variables: readonly Typed[]; condition: Condition },
    binding: Binding,
  ): Binding[] {
    return [...bindings(variables, this, binding)].filter((it) => holds(condition, this, it));
  }

  private derive(term: DerivedTerm, binding: Binding): number {
    switch (term.kind) {
      case 'was':
        return Number(holds(term.condition, this, binding));
      case 'was-value':
        return evaluate(term.expression, this, binding);
      case 'how-many':
        return this.matching(term, binding).length;
      case 'lowest':
      case 'highest': {
        const values = this.matching(term, binding).map((it) =>
          evaluate(term.expression, this, it),
        );
        const better = term.kind === 'lowest' ? Math.min : Math.max;
        return values.reduce((best, it) => better(best, it), values[0] ?? NaN);
      }
      case 'function':
        return applyFunction(
          term.name,
          term.operands.map((it) => evaluate(it, this, binding)),
        );
    }
  }
}

function addSign<Sign>(signs: Sign[], sign: Sign): void {
  if (signs.length < MOST_SIGNS && !signs.includes(sign)) signs.push(sign);
}
