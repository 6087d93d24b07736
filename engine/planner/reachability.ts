import {
  BOTH_WAYS,
  directionOf,
  directionOfUpdate,
  DOWN,
  mapLeaves,
  signHolds,
  UP,
  type Formula,
  type GroundEffect,
  type GroundOperator,
  type GroundTask,
  type Leaf,
} from './ground-task.ts';
import { valueAt, variablesIn } from './numeric.ts';

/** Drops operators and effects that can never fire, and folds conditions that can never change. */
export function withoutUnreachable(task: GroundTask): GroundTask {
  const moves = new Moves(task);
  const fold = (formula: Formula): Formula =>
    mapLeaves(formula, (leaf) => (moves.canFlip(leaf) ? leaf : moves.holdsInitially(leaf)));
  const operators = task.operators.flatMap((operator): GroundOperator[] => {
    const precondition = fold(operator.precondition);
    if (precondition === false) return [];
    const effects = operator.effects
      .map((effect) => ({ ...effect, condition: fold(effect.condition) }))
      .filter(({ condition }) => condition !== false);
    return [{ step: operator.step, precondition, effects }];
  });
  return { ...task, operators, goal: fold(task.goal) };
}

/** The ways in which each fact and variable can ever move, ignoring what moves undo each other. */
class Moves {
  private readonly facts: Uint8Array;
  private readonly variables: Uint8Array;

  constructor(private readonly task: GroundTask) {
    this.facts = new Uint8Array(task.initialFacts.length);
    this.variables = new Uint8Array(task.initialValues.length);
    let waiting = task.operators.flatMap(({ precondition, effects }) =>
      effects.map((effect) => ({ precondition, effect })),
    );
    for (let before = Infinity; waiting.length < before;) {
      before = waiting.length;
      waiting = waiting.filter(({ precondition, effect }) => {
        const fires = this.canHold(precondition) && this.canHold(effect.condition);
        if (fires) this.fire(effect);
        return !fires;
      });
    }
  }

  holdsInitially(leaf: Leaf): boolean {
    if (leaf.kind === 'fact') return this.task.initialFacts[leaf.fact] === leaf.wanted;
    return signHolds(valueAt(leaf.value, this.task.initialValues), leaf.strict);
  }

  /** Whether a leaf can ever differ from its initial truth value. */
  canFlip(leaf: Leaf): boolean {
    if (leaf.kind === 'fact') {
      return ((this.facts[leaf.fact] ?? 0) & (this.task.initialFacts[leaf.fact] ? DOWN : UP)) !== 0;
    }
    const { value } = leaf;
    const towards = this.holdsInitially(leaf) ? -1 : 1;
    return variablesIn(value).some((id) => {
      const weight = value.kind === 'linear' ? value.terms.get(id) : undefined;
      const needed = weight ? directionOf(weight * towards) : BOTH_WAYS;
      return ((this.variables[id] ?? 0) & needed) !== 0;
    });
  }

  private canHold(formula: Formula): boolean {
    if (typeof formula === 'boolean') return formula;
    if (!('parts' in formula)) return this.holdsInitially(formula) || this.canFlip(formula);
    const test = (part: Formula): boolean => this.canHold(part);
    return formula.kind === 'all' ? formula.parts.every(test) : formula.parts.some(test);
  }

  private fire({ adds, deletes, updates }: GroundEffect): void {
    for (const fact of adds) this.facts[fact] = (this.facts[fact] ?? 0) | UP;
    for (const fact of deletes) this.facts[fact] = (this.facts[fact] ?? 0) | DOWN;
    for (const update of updates) {
      const known = this.variables[update.variable] ?? 0;
      this.variables[update.variable] = known | directionOfUpdate(update);
    }
  }
}
