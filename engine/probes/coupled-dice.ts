import { deriveSeed, Random } from '../base/random.ts';
import type { Binding } from '../pddl/evaluate.ts';
import type { RuleDice } from '../world/event-runner.ts';

/**
 * Common random numbers: a draw depends on the step alone, never on which rule asks or in what
 * order. Two wordings of a rule then fire alike, and two chances disagree as often as they differ.
 */
export function coupledDice(seed: number): RuleDice {
  return {
    chance: (probability, step) => new Random(seed, 'chance', step).next() < probability,
    pick(choices, step) {
      const shared = choices.reduce(
        (keys, it) => keys.filter((key) => it[key] === choices[0]?.[key]),
        Object.keys(choices[0] ?? {}),
      );
      const rank = (choice: Binding): number => {
        const own = Object.keys(choice).flatMap((key) =>
          shared.includes(key) ? [] : (choice[key] ?? ''),
        );
        return deriveSeed(seed, step, own.sort().join());
      };
      const ranks = choices.map(rank);
      return choices[ranks.indexOf(ranks.reduce((a, b) => Math.min(a, b)))] as Binding;
    },
  };
}
