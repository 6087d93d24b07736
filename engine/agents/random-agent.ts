import { Random } from '../base/random.ts';
import type { AgentDefinition } from './agent.ts';
import { BUILT_IN_VERSION } from './build/version.ts';

/** An agent that takes whatever action `sample` draws, and never reports. */
export function randomAgent<Rules, Observation, Act>(
  sample: (observation: Observation, random: Random) => Act,
): AgentDefinition<Rules, Observation, Act> {
  return {
    summary: 'Acts at random and never reports.',
    version: BUILT_IN_VERSION,
    create({ seed }) {
      let random = new Random(seed);
      return {
        startGame: ({ game }) => void (random = new Random(seed, game)),
        decide: (observation) => sample(observation, random),
        observe: () => undefined,
        endGame: () => undefined,
      };
    },
  };
}
