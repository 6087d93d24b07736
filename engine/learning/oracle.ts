import type { AgentDefinition, ImaginedGame } from '../agents/agent.ts';
import { BUILT_IN_VERSION } from '../agents/build/version.ts';
import { verdictOfOracle } from '../agents/oracle.ts';
import { canonicalJson } from '../base/json.ts';
import { Random } from '../base/random.ts';
import type { CommonRules } from '../rules/common.ts';
import type { Terrain } from './terrain.ts';

/** By state, then action: all that may come of it. */
export type Dynamics = readonly (readonly (readonly {
  readonly chance: number;
  readonly reward: number;
  readonly next: number;
}[])[])[];

/** So near 1 that the best policy is that of the best average reward. */
const DISCOUNT = 0.99;
const ROUNDS = 400;
const REHEARSED_STEPS = 40_000;

/** Plays the best policy of the true rules. It cannot read `events`, so it measures those in imagined games. */
export function tabularOracle<Rules extends CommonRules, Observation, Act>(
  terrain: Terrain<Observation, Act>,
  dynamicsOf: (rules: Rules) => Dynamics,
): AgentDefinition<Rules, Observation, Act> {
  return {
    summary:
      'Is told the true rules, and works out the best move for each place: the ceiling for the others.',
    version: BUILT_IN_VERSION,
    isOracle: true,
    create({ rules: normal, seed, record }) {
      let truth = normal;
      let policy: readonly number[] | undefined;
      return {
        learnRules(rules, imagine) {
          if (policy && canonicalJson(rules) === canonicalJson(truth)) return;
          const isWritten = Object.keys(rules.events).length === 0;
          truth = rules;
          policy = bestPolicy(
            isWritten ? dynamicsOf(rules) : rehearse(terrain, imagine, new Random(seed)),
          );
        },
        startGame: () => undefined,
        decide: (observation) =>
          terrain.actions[policy?.[terrain.stateOf(observation)] ?? 0]?.action as Act,
        observe: () => undefined,
        endGame: () => verdictOfOracle(truth, { rules: normal, record }),
      };
    },
  };
}

function bestPolicy(dynamics: Dynamics): number[] {
  const worth = dynamics.map(() => 0);
  const valuesOf = (actions: Dynamics[number]): number[] =>
    actions.map((outcomes) =>
      outcomes.reduce(
        (sum, { chance, reward, next }) => sum + chance * (reward + DISCOUNT * (worth[next] ?? 0)),
        0,
      ),
    );
  for (let round = 0; round < ROUNDS; round++)
    for (const [state, actions] of dynamics.entries())
      worth[state] = Math.max(...valuesOf(actions));
  return dynamics.map(valuesOf).map((values) => values.indexOf(Math.max(...values)));
}

/** Counts what comes of random moves. */
function rehearse<Observation, Act>(
  terrain: Terrain<Observation, Act>,
  imagine: (index: number) => ImaginedGame<Observation, Act>,
  dice: Random,
): Dynamics {
  const tallies = Array.from({ length: terrain.states }, () =>
    terrain.actions.map(() => new Map<number, { count: number; total: number }>()),
  );
  for (let steps = 0, index = 0; steps < REHEARSED_STEPS; index++) {
    const game = imagine(index);
    for (let state = terrain.stateOf(game.observe()); !game.outcome; steps++) {
      const action = dice.between(0, terrain.actions.length - 1);
      game.act(terrain.actions[action]?.action as Act);
      const [observation, tally] = [game.observe(), tallies[state]?.[action]];
      state = terrain.stateOf(observation);
      const { count = 0, total = 0 } = tally?.get(state) ?? {};
      tally?.set(state, { count: count + 1, total: total + terrain.paymentIn(observation).reward });
    }
  }
  return tallies.map((actions) =>
    actions.map((tally) => {
      const tries = [...tally.values()].reduce((sum, { count }) => sum + count, 0);
      return [...tally].map(([next, { count, total }]) => ({
        next,
        chance: count / tries,
        reward: total / count,
      }));
    }),
  );
}
