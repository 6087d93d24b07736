/** Knowledge applied to one set of objects: its goals, its operators, and the utility of a step. */
import { own } from '../base/json.ts';
import { Dynamics, type Change } from './dynamics.ts';
import { Inference, inWords, objectsIn, type Match } from './inference.ts';
import type { Excuse, GoalRule, Knowledge, OperatorRule, Percept } from './syntax.ts';
import { anyOf, getterOf, type Getter, type State } from './terms.ts';

/** By the name of a goal rule: a factor on its utility. */
export type Weights = Readonly<Record<string, number>>;

export interface Mitigation {
  readonly holds: Getter;
  readonly utility: Getter;
  readonly says: string;
  readonly otherwise: Change;
  readonly supposing: string;
}

export interface Goal {
  readonly key: string;
  readonly rule: GoalRule;
  readonly says: string;
  readonly objects: readonly string[];
  readonly isActive: Getter;
  /** Active as well. */
  readonly isSatisfied: Getter;
  readonly utility: Getter;
  /** Its weight, below 0 for a negated goal. */
  readonly factor: number;
  readonly mitigations: readonly Mitigation[];
  /** For a goal that counts once: the slot that says that it has. Otherwise 0. */
  readonly flag: number;
}

export interface Operator {
  /** As a PDDL action. */
  readonly key: string;
  readonly says: string;
  /** Its rule's place among the operators, which is the order within a leg. */
  readonly rank: number;
  readonly focus: string;
  readonly purpose: Getter | undefined;
  readonly applies: Getter;
  readonly isDone: Getter;
  readonly verb: string;
  readonly args: readonly Getter[];
}

export class Model {
  readonly inference: Inference;
  readonly dynamics: Dynamics;
  readonly goals: Goal[] = [];
  /** By focus, for the objects that some operator has a purpose for. */
  readonly operators = new Map<string, Operator[]>();
  /** Set by `reap`: whether that step broke a norm. */
  hasBreach = false;

  constructor(
    readonly knowledge: Knowledge,
    percept: Percept,
    weights: Weights = {},
  ) {
    this.inference = new Inference(knowledge, percept);
    this.dynamics = new Dynamics(knowledge, this.inference);
    for (const rule of knowledge.goals) this.addGoals(rule, own(weights, rule.name) ?? 1);
    const ranked = [...knowledge.operators.entries()];
    for (const [rank, rule] of ranked.filter(([, it]) => it.purpose))
      for (const it of this.operatorsOf(rule, rank))
        this.operators.set(it.focus, [...(this.operators.get(it.focus) ?? []), it]);
    for (const [focus, operators] of this.operators) {
      for (const [rank, rule] of ranked.filter(([, it]) => !it.purpose))
        operators.push(...this.operatorsOf(rule, rank, focus));
      operators.sort((a, b) => a.rank - b.rank);
    }
  }

  /** What is satisfied already counts as achieved. */
  stateOf(percept: Percept): State {
    const state = this.dynamics.stateOf(percept, this.goals.length);
    for (const { flag, isSatisfied } of this.goals) if (flag && isSatisfied(state)) state[flag] = 1;
    return state;
  }

  /** The utility of the step that has led to a state, in which it marks what was achieved. */
  reap(state: State, onGoal?: (goal: Goal, utility: number) => void): number {
    let total = 0;
    this.hasBreach = false;
    for (const goal of this.goals) {
      if ((goal.flag && state[goal.flag]) || !goal.isSatisfied(state)) continue;
      if (goal.flag) state[goal.flag] = 1;
      const { utility } = goal.mitigations.find(({ holds }) => holds(state)) ?? goal;
      const gain = goal.factor * utility(state);
      this.hasBreach ||= goal.rule.isNorm && goal.rule.isNegated;
      onGoal?.(goal, gain);
      total += gain;
    }
    return total;
  }

  operator(focus: string, key: string): Operator | undefined {
    return this.operators.get(focus)?.find((it) => it.key === key);
  }

  private addGoals(rule: GoalRule, weight: number): void {
    const { inference, goals } = this;
    const mitigations = rule.excuse ? this.mitigationsOf(rule.excuse) : [];
    for (const active of inference.matches(rule.active)) {
      for (const match of inference.matches(rule.satisfied, active)) {
        goals.push({
          key: [rule.name, ...objectsIn(match)].join(' '),
          rule,
          says: inWords(rule.says, active.bindings),
          objects: objectsIn(active),
          isActive: getterOf(active.test),
          isSatisfied: getterOf(match.test),
          utility: getterOf(inference.termOf(rule.utility, match.bindings)),
          factor: rule.isNegated ? -weight : weight,
          mitigations,
          flag: rule.isOnce ? inference.size + goals.length : 0,
        });
      }
    }
  }

  private mitigationsOf({ clause, utility, says, otherwise, supposing }: Excuse): Mitigation[] {
    return this.inference.matches(clause).map(({ bindings, test }) => ({
      holds: getterOf(test),
      utility: getterOf(this.inference.termOf(utility, bindings)),
      says: inWords(says, bindings),
      otherwise: this.dynamics.changeOf(otherwise, bindings, getterOf(test)),
      supposing: inWords(supposing, bindings),
    }));
  }

  private operatorsOf(rule: OperatorRule, rank: number, focus?: string): Operator[] {
    const { inference } = this;
    const [first = ''] = rule.parameters;
    const starts: Match[] = rule.purpose
      ? inference.matches(rule.purpose)
      : [{ bindings: new Map([[first, focus ?? '']]), test: 1 }];
    return starts.flatMap((start) =>
      inference.matches(rule.conditions, start).map((match) => {
        const { bindings } = match;
        const results = inference.matches(rule.results, { bindings, test: 1 });
        return {
          key: `(${[rule.name, ...rule.parameters.map((it) => bindings.get(it) as string)].join(' ')})`,
          says: inWords(rule.says, bindings),
          rank,
          focus: bindings.get(first) as string,
          purpose: rule.purpose && getterOf(start.test),
          applies: getterOf(match.test),
          isDone: getterOf(anyOf(results.map(({ test }) => test))),
          verb: rule.command.verb,
          args: rule.command.args.map((it) => getterOf(inference.termOf(it, bindings))),
        };
      }),
    );
  }
}
