import { TOTAL_COST } from '../pddl/syntax.ts';
import type { Model } from './model.ts';
import { playRivals, type PickStep, type RivalTurn } from './rivals.ts';
import type { Simulation } from './simulation.ts';
import type { Binding, Choose } from './situation.ts';

export interface TurnResult {
  readonly cost: number;
  readonly rivals: readonly RivalTurn[];
}

/** Whether steps cost what they add to `total-cost`, rather than the time that they take. */
export function hasActionCosts({ problem: { metric } }: Model): boolean {
  return metric?.direction === 'minimize' && metric.of === `(${TOTAL_COST})`;
}

/** The player's action, then the other agents', and then time passes. With no `deed`, one unit of it. */
export function takeTurn(
  simulation: Simulation,
  deed: { readonly name: string; readonly binding: Binding } | undefined,
  pick: PickStep,
  choose: Choose,
): TurnResult {
  const spent = (): number => Number(simulation.facts.get(TOTAL_COST, []) ?? 0);
  const before = spent();
  const duration = deed ? simulation.perform(deed.name, deed.binding, choose) : 1;
  const rivals = playRivals(simulation, pick, choose);
  simulation.elapse(duration, choose);
  return {
    cost: hasActionCosts(simulation.machine.model) ? Math.max(0, spent() - before) : duration,
    rivals,
  };
}
