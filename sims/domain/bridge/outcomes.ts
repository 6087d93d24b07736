/** Holds an observation against all that the known rules could have made of a step. */
import { TOLERANCE, TOTAL_COST } from '../../../engine/pddl/syntax.ts';
import type { Facts } from '../../../engine/tsal/facts.ts';
import type { Simulation } from '../../../engine/tsal/simulation.ts';
import type { Choose } from '../../../engine/tsal/situation.ts';

export type Difference = ReturnType<Facts['differences']>[number];

export interface Nearest<Extra> {
  readonly simulation: Simulation;
  readonly extra: Extra;
  /** `here` is what was expected, and `there` what is seen. It holds only what chance cannot account for. */
  readonly differences: readonly Difference[];
  readonly hadChance: boolean;
}

const MOST_OUTCOMES = 300;

/** `play` takes a copy of `start` through the step. Outcomes are tried best first, by changing one draw of a near one. */
export function nearestOutcome<Extra>(
  start: Simulation,
  seen: Facts,
  play: (simulation: Simulation, choose: Choose) => Extra,
  faultsIn: (extra: Extra) => number = () => 0,
): Nearest<Extra> {
  const waiting = [{ picks: [] as number[], distance: 0 }];
  const outcomes: (Omit<Nearest<Extra>, 'hadChance'> & { distance: number })[] = [];
  let hadChance = false;
  for (let next; outcomes.length < MOST_OUTCOMES && (next = waiting.shift());) {
    const [given, simulation] = [next.picks, start.copy()];
    const [picks, others]: [number[], number[][]] = [[], []];
    const extra = play(simulation, (chances) => {
      const all = [...chances, 1 - chances.reduce((total, it) => total + it, 0)];
      const [likeliest = 0, ...rest] = [...all.keys()]
        .filter((it) => (all[it] ?? 0) > TOLERANCE)
        .sort((a, b) => (all[b] ?? 0) - (all[a] ?? 0));
      if (picks.length >= given.length) others.push(...rest.map((it) => [...picks, it]));
      picks.push(given[picks.length] ?? likeliest);
      return picks.at(-1) as number;
    });
    hadChance ||= others.length > 0;
    const differences = simulation.facts.differences(seen).filter(isReal);
    const distance = differences.length + faultsIn(extra);
    if (distance === 0) return { simulation, extra, differences, hadChance };
    outcomes.push({ simulation, extra, differences, distance });
    waiting.push(...others.map((it) => ({ picks: it, distance })));
    waiting.sort((a, b) => a.distance - b.distance);
  }
  const nearest = outcomes.reduce((best, it) => (it.distance < best.distance ? it : best));
  // With outcomes left untried, a difference in a symbol that chance has been seen to move proves nothing.
  const chancy = new Set(
    waiting.length === 0
      ? []
      : outcomes.flatMap(({ simulation }) =>
          simulation.facts.differences(nearest.simulation.facts).map(({ name }) => name),
        ),
  );
  return {
    ...nearest,
    hadChance,
    differences: nearest.differences.filter(({ name }) => !chancy.has(name)),
  };
}

function isReal({ name, here, there }: Difference): boolean {
  return (
    name !== TOTAL_COST &&
    !(typeof here === 'number' && typeof there === 'number' && Math.abs(here - there) <= TOLERANCE)
  );
}
