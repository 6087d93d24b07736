/** How the other agents of a TSAL problem play: each takes a step that leaves it nearest to its own goal. */
import { allIn, isUse } from './formulas.ts';
import type { Query } from './machine.ts';
import { SELF } from './model.ts';
import type { Simulation, Step } from './simulation.ts';
import type { Choose } from './situation.ts';

const MOST_WEIGHED = 50;

export interface RivalTurn {
  readonly agent: string;
  readonly step: Step;
}

export const likeliest: Choose = (chances) => {
  const all = [...chances, 1 - chances.reduce((total, it) => total + it, 0)];
  return all.indexOf(Math.max(...all));
};

/** Is given an agent's equally good steps, and says which it takes, if any. */
export type PickStep = (agent: string, best: readonly Step[]) => Step | undefined;

export function playRivals(simulation: Simulation, pick: PickStep, choose: Choose): RivalTurn[] {
  const { machine, facts } = simulation;
  const player = facts.get(SELF, []);
  if (machine.rivals.length === 0 || player === undefined) return [];
  // An action that does not ask who is acting is the player's alone.
  const shared = [...machine.actions.values()].filter(({ precondition }) =>
    allIn(precondition).some((it) => isUse(it) && it.name === SELF),
  );
  const turns = machine.rivals.flatMap(([agent, goal]) => {
    if (!machine.isA(agent, [machine.fluents.get(SELF)?.type ?? ''])) return [];
    facts.set(SELF, [], agent);
    const steps = simulation.meets(goal) ? [] : simulation.steps(MOST_WEIGHED, shared);
    const distances = steps.map((step) => {
      const after = simulation.copy();
      after.perform(step.name, after.bindingFor(step) ?? {}, likeliest);
      return distanceTo(goal, after);
    });
    const least = Math.min(...distances);
    const step = pick(
      agent,
      steps.filter((_it, index) => distances[index] === least),
    );
    const binding = step && simulation.bindingFor(step);
    if (binding) simulation.perform(step.name, binding, choose);
    return binding ? [{ agent, step }] : [];
  });
  facts.set(SELF, [], player);
  return turns;
}

/** 1 for each unmet conjunct, and up to 1 more for a number that is far off. */
function distanceTo({ precondition, locals }: Query, simulation: Simulation): number {
  return precondition.reduce((total, test) => {
    if (simulation.meets({ parameters: [], locals, precondition: [test] })) return total;
    const gap =
      test.kind === 'compare'
        ? Math.abs(Number(simulation.value(test.left)) - Number(simulation.value(test.right)))
        : 0;
    return total + 1 + (gap / (1 + gap) || 0);
  }, 0);
}
