import {
  BOTH_WAYS,
  directionOf,
  directionOfUpdate,
  DOWN,
  leavesOf,
  UP,
  type Formula,
  type GroundEffect,
  type GroundOperator,
  type GroundTask,
  type GroundUpdate,
} from './ground-task.ts';
import { constantValue, variablesIn, type Numeric } from './numeric.ts';

/** Keeps the operators that can help towards the goal, and of their effects those that matter. */
export function withoutIrrelevant(task: GroundTask): GroundTask {
  const wants = new Wants(task);
  const operators = task.operators
    .filter((operator) => wants.helpers.has(operator))
    .map((operator): GroundOperator => {
      const effects = operator.effects
        .filter((effect, index) => index === 0 || wants.matters(effect))
        .map((effect) => wants.trimmed(effect));
      return { ...operator, effects };
    });
  return { ...task, operators };
}

/** The ways in which the goal, directly or through other operators, wants things to move. */
class Wants {
  readonly helpers = new Set<GroundOperator>();
  private readonly facts: Uint8Array;
  private readonly variables: Uint8Array;
  private changed = true;

  constructor(private readonly task: GroundTask) {
    this.facts = new Uint8Array(task.initialFacts.length);
    this.variables = new Uint8Array(task.initialValues.length);
    this.wantFormula(task.goal, false);
    while (this.changed) {
      this.changed = false;
      for (const operator of task.operators) this.consider(operator);
    }
  }

  matters(effect: GroundEffect): boolean {
    const { adds, deletes, updates, cost } = this.trimmed(effect);
    return adds.length + deletes.length + updates.length > 0 || constantValue(cost) !== 0;
  }

  trimmed(effect: GroundEffect): GroundEffect {
    return {
      ...effect,
      adds: effect.adds.filter((fact) => this.facts[fact]),
      deletes: effect.deletes.filter((fact) => this.facts[fact]),
      updates: effect.updates.filter((it) => this.variables[it.variable] || this.mayFail(it)),
    };
  }

  private consider(operator: GroundOperator): void {
    if (!this.helpers.has(operator)) {
      if (!operator.effects.some((effect) => this.helps(effect))) return;
      this.helpers.add(operator);
      this.wantFormula(operator.precondition, false);
    }
    for (const effect of operator.effects) {
      if (!this.matters(effect)) continue;
      // An effect may do harm as well as good, so its condition is wanted both true and false.
      this.wantFormula(effect.condition, true);
      this.wantRead(effect.cost);
      for (const update of this.trimmed(effect).updates) {
        this.wantRead(update.amount);
        if (this.mayFail(update)) this.want(this.variables, update.variable, BOTH_WAYS);
      }
    }
  }

  private helps({ adds, deletes, updates }: GroundEffect): boolean {
    return (
      adds.some((fact) => (this.facts[fact] ?? 0) & UP) ||
      deletes.some((fact) => (this.facts[fact] ?? 0) & DOWN) ||
      updates.some((update) => (this.variables[update.variable] ?? 0) & directionOfUpdate(update))
    );
  }

  /** An update that can give an undefined number decides whether its operator applies at all. */
  private mayFail({ variable, assigns, amount }: GroundUpdate): boolean {
    if (amount.kind !== 'linear' || Number.isNaN(amount.constant)) return true;
    const read = assigns ? variablesIn(amount) : [variable, ...variablesIn(amount)];
    return read.some((id) => Number.isNaN(this.task.initialValues[id]));
  }

  private wantFormula(formula: Formula, bothWays: boolean): void {
    for (const leaf of leavesOf(formula)) {
      if (leaf.kind === 'fact') {
        this.want(this.facts, leaf.fact, bothWays ? BOTH_WAYS : directionOf(leaf.wanted ? 1 : -1));
      } else if (bothWays || leaf.value.kind !== 'linear') {
        this.wantRead(leaf.value);
      } else {
        for (const [id, weight] of leaf.value.terms) {
          this.want(this.variables, id, directionOf(weight) || BOTH_WAYS);
        }
      }
    }
  }

  private wantRead(numeric: Numeric): void {
    for (const id of variablesIn(numeric)) this.want(this.variables, id, BOTH_WAYS);
  }

  private want(table: Uint8Array, id: number, ways: number): void {
    const known = table[id] ?? 0;
    table[id] = known | ways;
    if (table[id] !== known) this.changed = true;
  }
}
