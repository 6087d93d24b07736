import type { Work } from '../../base/pace.ts';
import {
  ABOVE_ZERO,
  ALL,
  ALWAYS,
  FACT_TRUE,
  NEVER,
  signHolds,
  truth,
  type Formula,
} from './formulas.ts';
import {
  BOTH_WAYS,
  forEachMove,
  forEachNeed,
  rulesOf,
  thingCount,
  type GroundEffect,
  type GroundTask,
} from './ground-task.ts';
import { Multimap } from './multimap.ts';
import { valueAt } from './numeric.ts';
import { inSlices } from './slices.ts';

/** Drops rules and effects that can never fire, and folds conditions that can never change. */
export function* dropUnreachable(task: GroundTask): Work<void> {
  const moves = new Moves(task);
  yield* moves.explore();
  const { formulas } = task;
  const folded = new Int32Array(formulas.size).fill(-1);
  const foldAnew = (formula: Formula): Formula => {
    const kind = formulas.kindOf(formula);
    if (kind < ALL) return moves.canFlip(formula) ? formula : truth(moves.holdsInitially(formula));
    const children = formulas.childrenOf(formula);
    return children.every(isKept) ? formula : formulas.join(kind, children.map(fold));
  };
  const fold = (formula: Formula): Formula =>
    folded[formula] === -1 ? (folded[formula] = foldAnew(formula)) : (folded[formula] as Formula);
  const isKept = (formula: Formula): boolean => fold(formula) === formula;

  yield* inSlices(rulesOf(task), (rule) => {
    rule.precondition = fold(rule.precondition);
    if (rule.effects.length === 1) return;
    rule.effects = rule.effects.filter((it) => (it.condition = fold(it.condition)) !== NEVER);
  });
  task.operators = task.operators.filter(({ precondition }) => precondition !== NEVER);
  task.axioms = task.axioms.filter(({ precondition }) => precondition !== NEVER);
  task.goal = fold(task.goal);
}

/** The ways in which each fact and variable can ever move, ignoring what moves undo each other. */
class Moves {
  private readonly ways: Uint8Array;
  private readonly effects: GroundEffect[] = [];
  /** For each formula and then each effect, how many of its parts are not yet known to be possible. */
  private readonly unmet: number[] = [];
  private readonly waiting: Multimap;
  /** By thing: the leaves that read it and are false at the start. */
  private readonly readers: Multimap;
  private readonly possible: number[] = [ALWAYS];

  constructor(private readonly task: GroundTask) {
    this.ways = new Uint8Array(thingCount(task));
    this.waiting = new Multimap(task.formulas.size);
    this.readers = new Multimap(thingCount(task));
  }

  *explore(): Work<void> {
    const { task, unmet, waiting, effects } = this;
    const { size } = task.formulas;
    yield* inSlices(new Array<undefined>(size), (_it, formula) => this.enrol(formula));
    yield* inSlices(rulesOf(task), (rule) => {
      for (const effect of rule.effects) {
        waiting.add(rule.precondition, unmet.length);
        waiting.add(effect.condition, unmet.length);
        unmet.push(2);
        effects.push(effect);
      }
    });
    yield* inSlices(this.possible, (node) => {
      if (node < size) waiting.forEach(node, this.meetPart);
      else forEachMove(effects[node - size] as GroundEffect, this.move);
    });
  }

  holdsInitially(leaf: Formula): boolean {
    const { formulas, initialFactCount, initialValues } = this.task;
    const [kind, value] = [formulas.kindOf(leaf), formulas.valueOf(leaf)];
    if (value) return signHolds(valueAt(value, initialValues), kind === ABOVE_ZERO);
    return formulas.factOf(leaf) < initialFactCount === (kind === FACT_TRUE);
  }

  /** Whether a leaf can ever differ from its initial truth value. */
  canFlip(leaf: Formula): boolean {
    const isTrue = this.holdsInitially(leaf);
    let can = false;
    forEachNeed(this.task.formulas, leaf, (thing, needed) => {
      const flipping = isTrue && needed !== BOTH_WAYS ? needed ^ BOTH_WAYS : needed;
      can ||= ((this.ways[thing] as number) & flipping) !== 0;
    });
    return can;
  }

  private enrol(formula: Formula): void {
    const { formulas } = this.task;
    const [kind, children] = [formulas.kindOf(formula), formulas.childrenOf(formula)];
    this.unmet.push(kind === ALL ? children.length : 1);
    if (kind >= ALL) for (const child of children) this.waiting.add(child, formula);
    else if (this.holdsInitially(formula)) this.meetPart(formula);
    else forEachNeed(formulas, formula, (thing) => this.readers.add(thing, formula));
  }

  private readonly meetPart = (node: number): void => {
    if (--(this.unmet[node] as number) === 0) this.possible.push(node);
  };

  private readonly move = (thing: number, ways: number): void => {
    if ((ways & ~(this.ways[thing] as number)) === 0) return;
    (this.ways[thing] as number) |= ways;
    this.readers.forEach(thing, (leaf) => {
      if (this.unmet[leaf] === 1 && this.canFlip(leaf)) this.meetPart(leaf);
    });
  };
}
