/** A plan as it is to be carried out: what is expected of each step. */
import type { Goal, Model, Operator } from './model.ts';
import { simulate, type Leg } from './simulate.ts';
import type { Command } from './syntax.ts';
import type { State } from './terms.ts';

export interface Beat {
  readonly operator: Operator;
  /** The operator's place in the whole plan. */
  readonly index: number;
  readonly command: Command;
  /** After it. */
  readonly state: State;
  readonly gains: readonly (readonly [Goal, number])[];
  /** Whether the operator's results come with it. */
  readonly isLast: boolean;
}

export interface Course {
  readonly model: Model;
  readonly start: State;
  readonly legs: readonly Leg[];
  readonly beats: readonly Beat[];
}

export function courseOf(model: Model, start: State, legs: readonly Leg[]): Course {
  const beats: Beat[] = [];
  let gains: [Goal, number][] = [];
  for (const [index, operator] of legs.flatMap(({ operators }) => operators).entries()) {
    simulate(model, operator, beats.at(-1)?.state ?? start, false, {
      onGoal: (goal, utility) => void gains.push([goal, utility]),
      onStep(command, state) {
        beats.push({
          operator,
          index,
          command,
          state: state.slice(),
          gains,
          isLast: operator.isDone(state) !== 0,
        });
        gains = [];
      },
    });
  }
  return { model, start, legs, beats };
}

/** For each goal that counts at all: its utility, and in how many steps. */
export function totalsOf({ beats }: Course): Map<Goal, { utility: number; steps: number }> {
  const totals = new Map<Goal, { utility: number; steps: number }>();
  for (const [goal, gain] of beats.flatMap(({ gains }) => gains)) {
    const { utility = 0, steps = 0 } = totals.get(goal) ?? {};
    totals.set(goal, { utility: utility + gain, steps: steps + 1 });
  }
  return totals;
}

export function utilityOf({ legs }: Course): number {
  return legs.reduce((sum, { utility }) => sum + utility, 0);
}

/** "place a sensor at T1, then collect S2" */
export function planInWords(legs: readonly Leg[]): string {
  return legs.map(({ operators }) => operators.at(-1)?.says).join(', then ') || 'do nothing more';
}
