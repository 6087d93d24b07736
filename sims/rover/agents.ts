import type { AgentDefinition } from '../../engine/agents/agent.ts';
import { randomAgent } from '../../engine/agents/random-agent.ts';
import { adaptivePug, baselinePug, oraclePug } from '../../engine/pug/agents.ts';
import { FULL, type RoverAction } from './actions.ts';
import { BODY } from './bridge/index.ts';
import type { RoverObservation } from './observation.ts';
import type { RoverRules } from './rulebook.ts';

type RoverAgent = AgentDefinition<RoverRules, RoverObservation, RoverAction>;

/** It mostly drives, and ends the mission when its tank is empty. */
const random: RoverAgent = randomAgent(({ rover }, dice): RoverAction => {
  if (rover.fuel === 0) return { verb: 'finish' };
  return dice.chance(0.9)
    ? { verb: 'drive', power: FULL.power, steer: dice.between(-FULL.steer, FULL.steer) }
    : { verb: dice.pick(['deposit', 'collect', 'refuel', 'rescue', 'wait'] as const) };
});

export const AGENTS: Record<string, RoverAgent> = {
  adaptive: adaptivePug(BODY),
  baseline: baselinePug(BODY),
  oracle: oraclePug(BODY),
  random,
};
