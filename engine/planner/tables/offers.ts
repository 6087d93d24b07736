/** Which effect can make which leaf true, and how fast: what the estimates run on. */
import type { Work } from '../../base/pace.ts';
import { ABOVE_ZERO, ALL, ALWAYS, NEVER, signHolds, type Formula } from '../task/formulas.ts';
import {
  DOWN,
  forEachMove,
  forEachNeed,
  rulesOf,
  thingCount,
  UP,
  type GroundEffect,
  type GroundTask,
  type GroundUpdate,
  type Rule,
} from '../task/ground-task.ts';
import { Multimap } from '../task/multimap.ts';
import { combine, constant, constantValue, type Linear, type Numeric } from '../task/numeric.ts';
import { inSlices } from '../task/slices.ts';
import type { Numbering } from './numbering.ts';
import { floats, ints, type Table } from './pack.ts';

/** As in wasm/task.ts. */
const RATES = { fact: -1, varying: 0 };

/** An effect, with the numbers that the core has for it and for its operator. */
interface Source {
  readonly rule: Rule;
  readonly effect: GroundEffect;
  readonly trigger: Formula;
  readonly operator: number;
  readonly index: number;
}

interface Offer {
  readonly source: Source;
  readonly trigger: number;
  readonly leaf: number;
  readonly rate: number;
}

export class Offers {
  private readonly sources: Source[] = [];
  private readonly offers: Offer[] = [];
  private readonly leastUnitCosts = new Map<Formula, number>();

  constructor(
    private readonly task: GroundTask,
    private readonly numbering: Numbering,
  ) {}

  /** Numbers every condition that the relaxation prices. */
  *gather(): Work<void> {
    const { task, numbering, sources } = this;
    yield* inSlices(rulesOf(task), (rule, position) => {
      const operator = Math.min(position, task.operators.length);
      for (const effect of rule.effects) {
        const trigger =
          effect.condition === ALWAYS
            ? rule.precondition
            : task.formulas.join(ALL, [rule.precondition, effect.condition]);
        numbering.condition(trigger);
        sources.push({ rule, effect, trigger, operator, index: sources.length });
      }
    });
    const stated = numbering.conditions.olds.slice();
    yield* this.offerTo(stated, true);
    yield* this.offerTo(numbering.conditions.olds.slice(stated.length), false);
  }

  tables(pricedCount: number): Table[] {
    const byTrigger = new Multimap(pricedCount);
    this.offers.forEach(({ trigger }, index) => byTrigger.add(trigger, index));
    const [starts, order] = byTrigger.rows;
    const offers = Array.from(order, (index) => this.offers[index] as Offer);
    return [
      starts,
      ints(offers, ({ trigger }) => trigger),
      ints(offers, ({ leaf }) => leaf),
      ints(offers, ({ source }) => source.operator),
      ints(offers, ({ source }) => source.index),
      floats(offers, ({ rate }) => rate),
      floats(this.numbering.conditions.olds, (leaf) => this.leastUnitCosts.get(leaf) ?? 0),
    ];
  }

  private *offerTo(conditions: readonly Formula[], mayAskForGain: boolean): Work<void> {
    const { formulas } = this.task;
    const leaves = conditions.filter((it) => formulas.kindOf(it) < ALL);
    if (leaves.length === 0) return;
    const rising = new Multimap(thingCount(this.task));
    const falling = new Multimap(thingCount(this.task));
    for (const leaf of leaves) {
      forEachNeed(formulas, leaf, (thing, ways) => {
        if (ways & UP) rising.add(thing, leaf);
        if (ways & DOWN) falling.add(thing, leaf);
      });
    }
    const lastOffered = new Int32Array(formulas.size).fill(-1);
    let source: Source;
    const offerOnce = (leaf: Formula): void => {
      if (lastOffered[leaf] !== source.index) this.offer(source, leaf, mayAskForGain);
      lastOffered[leaf] = source.index;
    };
    const offerMove = (thing: number, ways: number): void => {
      if (ways & UP) rising.forEach(thing, offerOnce);
      if (ways & DOWN) falling.forEach(thing, offerOnce);
    };
    yield* inSlices(this.sources, (it) => forEachMove((source = it).effect, offerMove));
  }

  private offer(source: Source, leaf: Formula, mayAskForGain: boolean): void {
    const { formulas } = this.task;
    const value = formulas.valueOf(leaf);
    if (!value) return this.add(source, source.trigger, leaf, RATES.fact);
    const { updates } = source.effect;
    const gain = value.kind === 'linear' ? gainOf(value, updates) : undefined;
    const rate = gain && constantValue(gain);
    if (rate !== undefined && !(rate > 0)) return;
    const [{ cost }, other] = source.rule.effects as [GroundEffect, GroundEffect?];
    const unitCost = rate === undefined || other ? 0 : (constantValue(cost) ?? 0) / rate;
    this.leastUnitCosts.set(leaf, Math.min(unitCost, this.leastUnitCosts.get(leaf) ?? Infinity));

    if (rate !== undefined) return this.add(source, source.trigger, leaf, rate);
    if (!signHolds(assignedValue(value, updates) ?? 1, formulas.kindOf(leaf) === ABOVE_ZERO))
      return;
    // Where the gain depends on the state, making it positive is a subgoal of its own.
    const gains = gain && mayAskForGain ? formulas.sign(gain, true) : ALWAYS;
    this.add(source, formulas.join(ALL, [source.trigger, gains]), leaf, RATES.varying);
  }

  private add(source: Source, when: Formula, leaf: Formula, rate: number): void {
    if (when === NEVER) return;
    const { numbering } = this;
    this.offers.push({
      source,
      trigger: numbering.condition(when),
      leaf: numbering.condition(leaf),
      rate,
    });
  }
}

/** How much the updates add to `value`. Undefined where one assigns to a variable of it. */
function gainOf({ terms }: Linear, updates: readonly GroundUpdate[]): Numeric | undefined {
  let [fixed, varying]: [number, Numeric | undefined] = [0, undefined];
  for (const { variable, assigns, amount } of updates) {
    const weight = terms.get(variable);
    if (weight === undefined) continue;
    if (assigns) return undefined;
    const step = constantValue(amount);
    if (step !== undefined) fixed += weight * step;
    else varying = combine('+', varying ?? constant(0), combine('*', amount, constant(weight)));
  }
  return varying ? combine('+', varying, constant(fixed)) : constant(fixed);
}

/** What a `value` of one variable becomes, where that variable is set to a constant. */
function assignedValue(value: Numeric, updates: readonly GroundUpdate[]): number | undefined {
  if (value.kind !== 'linear' || value.terms.size !== 1) return undefined;
  const [update, other] = updates.filter(({ variable }) => value.terms.has(variable));
  const amount = update?.assigns && !other ? constantValue(update.amount) : undefined;
  if (amount === undefined) return undefined;
  return value.constant + amount * (value.terms.get(update?.variable ?? -1) as number);
}
