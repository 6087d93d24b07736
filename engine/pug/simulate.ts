/** Mental simulation: operators step by step, and the legs that plans are made of. */
import type { Goal, Model, Operator } from './model.ts';
import type { Command } from './syntax.ts';
import type { State } from './terms.ts';

/** An operator that has not reached its results by then never will. */
const MOST_STEPS = 400;
const MOST_OPERATORS = 6;
/** In one leg, of all its variants together. */
const MOST_SIMULATIONS = 60;

export interface Stretch {
  readonly state: State;
  readonly utility: number;
  readonly steps: number;
}

/** Operators on one object, in the order of their rules, up to one that has a purpose. */
export interface Leg extends Stretch {
  readonly focus: string;
  readonly operators: readonly Operator[];
}

export interface Watcher {
  onGoal(goal: Goal, utility: number): void;
  /** After the goals of that step. The state will change. */
  onStep(command: Command, state: State): void;
}

/** Undefined where its conditions fail before its results come, or with `isLawful` where it breaks a norm. */
export function simulate(
  model: Model,
  operator: Operator,
  from: State,
  isLawful: boolean,
  watcher?: Watcher,
): Stretch | undefined {
  const state = from.slice();
  const command = { verb: operator.verb, args: operator.args.map(() => 0) };
  const onGoal = watcher && ((goal: Goal, gain: number): void => watcher.onGoal(goal, gain));
  let utility = 0;
  for (let steps = 1; steps <= MOST_STEPS && operator.applies(state); steps++) {
    // Actions are quantised.
    for (let index = 0; index < command.args.length; index++)
      command.args[index] = Math.round(operator.args[index]?.(state) ?? 0) + 0;
    if (!model.dynamics.step(state, command)) return undefined;
    utility += model.reap(state, onGoal);
    if (isLawful && model.hasBreach) return undefined;
    watcher?.onStep({ ...command, args: [...command.args] }, state);
    if (operator.isDone(state))
      return Number.isFinite(utility) ? { state, utility, steps } : undefined;
  }
  return undefined;
}

/** The way of greatest utility to do something with an object. */
export function bestLeg(
  model: Model,
  focus: string,
  from: State,
  isLawful: boolean,
): Leg | undefined {
  const operators = model.operators.get(focus) ?? [];
  if (!operators.some(({ purpose }) => purpose?.(from))) return undefined;
  let best: Leg | undefined;
  let simulations = 0;
  const extend = (leg: Leg): void => {
    const last = leg.operators.at(-1);
    for (const operator of operators) {
      if (last && (operator.rank < last.rank || leg.operators.includes(operator))) continue;
      if (
        !operator.applies(leg.state) ||
        operator.isDone(leg.state) ||
        ++simulations > MOST_SIMULATIONS
      )
        continue;
      const stretch = simulate(model, operator, leg.state, isLawful);
      if (!stretch) continue;
      const longer = {
        focus,
        operators: [...leg.operators, operator],
        state: stretch.state,
        utility: leg.utility + stretch.utility,
        steps: leg.steps + stretch.steps,
      };
      if (!operator.purpose && longer.operators.length < MOST_OPERATORS) extend(longer);
      else if (operator.purpose && (!best || longer.utility > best.utility)) best = longer;
    }
  };
  extend({ focus, operators: [], state: from, utility: 0, steps: 0 });
  return best;
}
