import type { AgentDefinition } from '../../engine/agents/agent.ts';
import { randomAgent } from '../../engine/agents/random-agent.ts';
import { inductiveAgents } from '../../engine/induction/agents.ts';
import { DEEDS, type ArenaAction } from './actions.ts';
import { HABITAT } from './bridge/index.ts';
import type { ArenaObservation } from './observation.ts';
import type { ArenaRules } from './rulebook.ts';

export const AGENTS: Record<string, AgentDefinition<ArenaRules, ArenaObservation, ArenaAction>> = {
  ...inductiveAgents(HABITAT),
  random: randomAgent((_observation, dice) => ({ verb: dice.pick(DEEDS) })),
};
