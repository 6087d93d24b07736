import type { Work } from '../../base/pace.ts';
import { ALL, type Formula } from './formulas.ts';
import {
  BOTH_WAYS,
  forEachMove,
  forEachNeed,
  thingCount,
  thingOf,
  type GroundEffect,
  type GroundOperator,
  type GroundTask,
  type GroundUpdate,
} from './ground-task.ts';
import { Multimap } from './multimap.ts';
import { constantValue, variablesIn, type Numeric } from './numeric.ts';
import { inSlices } from './slices.ts';

/** Keeps the operators that can help towards the goal, and of their effects those that matter. */
export function* dropIrrelevant(task: GroundTask): Work<void> {
  const wants = new Wants(task);
  yield* wants.spread();
  task.wanted = wants.ways;
  task.operators = task.operators.filter((_operator, index) => wants.isHelper[index]);
  task.axioms = task.axioms.filter(({ fact }) => wants.isFactWanted(fact));
  yield* inSlices(task.operators, (operator) => {
    if (operator.effects.length > 1)
      operator.effects = operator.effects.filter((it, index) => index === 0 || wants.matters(it));
    for (const effect of operator.effects) wants.trim(effect);
  });
}

/** The ways in which the goal, directly or through operators and axioms, wants things to move. */
class Wants {
  readonly isHelper: Uint8Array;
  readonly ways: Uint8Array;
  /** By formula: 1 once it is wanted true, 2 once it is wanted both true and false. */
  private readonly formulaLevels: Uint8Array;
  /** By thing: the operators that move it, and after them the axioms that derive it. */
  private readonly movers: Multimap;
  private readonly agenda: number[] = [];
  private readonly isOnAgenda: Uint8Array;

  constructor(private readonly task: GroundTask) {
    this.isHelper = new Uint8Array(task.operators.length);
    this.ways = new Uint8Array(thingCount(task));
    this.formulaLevels = new Uint8Array(task.formulas.size);
    this.movers = new Multimap(thingCount(task));
    this.isOnAgenda = new Uint8Array(task.operators.length + task.axioms.length);
  }

  *spread(): Work<void> {
    const { operators, axioms, goal } = this.task;
    yield* inSlices(operators, ({ effects }, index) => {
      for (const effect of effects) forEachMove(effect, (thing) => this.movers.add(thing, index));
    });
    for (const [index, { fact }] of axioms.entries())
      this.movers.add(thingOf.fact(fact), operators.length + index);
    this.wantFormula(goal, false);
    yield* inSlices(this.agenda, (index) => {
      this.isOnAgenda[index] = 0;
      const axiom = index < operators.length ? undefined : axioms[index - operators.length];
      if (axiom) this.wantFormula(axiom.precondition, true);
      else this.consider(operators[index] as GroundOperator, index);
    });
  }

  readonly isFactWanted = (fact: number): boolean => this.ways[thingOf.fact(fact)] !== 0;

  matters({ adds, deletes, updates, cost }: GroundEffect): boolean {
    return (
      adds.some(this.isFactWanted) ||
      deletes.some(this.isFactWanted) ||
      updates.some(this.isUpdateKept) ||
      constantValue(cost) !== 0
    );
  }

  trim(effect: GroundEffect): void {
    effect.adds = keeping(effect.adds, this.isFactWanted);
    effect.deletes = keeping(effect.deletes, this.isFactWanted);
    effect.updates = keeping(effect.updates, this.isUpdateKept);
  }

  private consider({ precondition, effects }: GroundOperator, index: number): void {
    if (!this.isHelper[index]) {
      if (!effects.some((effect) => this.helps(effect))) return;
      this.isHelper[index] = 1;
      this.wantFormula(precondition, false);
    }
    for (const effect of effects) {
      if (!this.matters(effect)) continue;
      // An effect may do harm as well as good, so its condition is wanted both true and false.
      this.wantFormula(effect.condition, true);
      this.wantRead(effect.cost);
      for (const update of effect.updates) {
        if (this.mayFail(update)) this.want(thingOf.variable(update.variable), BOTH_WAYS);
        if (this.isUpdateKept(update)) this.wantRead(update.amount);
      }
    }
  }

  private helps(effect: GroundEffect): boolean {
    let helps = false;
    forEachMove(effect, (thing, ways) => {
      helps ||= ((this.ways[thing] as number) & ways) !== 0;
    });
    return helps;
  }

  private readonly isUpdateKept = (update: GroundUpdate): boolean =>
    this.ways[thingOf.variable(update.variable)] !== 0 || this.mayFail(update);

  /** An update that can give an undefined number decides whether its operator applies at all. */
  private mayFail({ variable, assigns, amount }: GroundUpdate): boolean {
    if (amount.kind !== 'linear' || Number.isNaN(amount.constant)) return true;
    const isUndefined = (id: number): boolean => Number.isNaN(this.task.initialValues[id]);
    return (!assigns && isUndefined(variable)) || variablesIn(amount).some(isUndefined);
  }

  private wantFormula(formula: Formula, bothWays: boolean): void {
    const { formulas } = this.task;
    const level = bothWays ? 2 : 1;
    if ((this.formulaLevels[formula] as number) >= level) return;
    this.formulaLevels[formula] = level;
    if (formulas.kindOf(formula) >= ALL) {
      for (const child of formulas.childrenOf(formula)) this.wantFormula(child, bothWays);
    } else {
      forEachNeed(formulas, formula, (thing, ways) =>
        this.want(thing, bothWays ? BOTH_WAYS : ways),
      );
    }
  }

  private wantRead(numeric: Numeric): void {
    for (const id of variablesIn(numeric)) this.want(thingOf.variable(id), BOTH_WAYS);
  }

  private want(thing: number, ways: number): void {
    if ((ways & ~(this.ways[thing] as number)) === 0) return;
    (this.ways[thing] as number) |= ways;
    this.movers.forEach(thing, (index) => {
      if (!this.isOnAgenda[index]) this.agenda.push(index);
      this.isOnAgenda[index] = 1;
    });
  }
}

/** The very list, where all of it is kept. */
function keeping<Item>(items: Item[], isKept: (item: Item) => boolean): Item[] {
  return items.every(isKept) ? items : items.filter(isKept);
}
