import type { AgentDefinition } from '../../engine/agents/agent.ts';
import { BUILT_IN_VERSION } from '../../engine/agents/build/version.ts';
import { adaptiveAgent, baselineAgent, oracleAgent } from '../../engine/agents/planners.ts';
import { randomAgent } from '../../engine/agents/random-agent.ts';
import { doing, type DomainAction } from './actions.ts';
import { Believer } from './bridge/believed.ts';
import { domainBridge, DOMAIN_KINDS } from './bridge/index.ts';
import type { DomainObservation } from './observation.ts';
import type { DomainRules } from './rulebook.ts';

type DomainAgent = AgentDefinition<DomainRules, DomainObservation, DomainAction>;

const MOST_STEPS_WEIGHED = 200;

const random: DomainAgent = {
  summary: 'Takes any step that the normal rules allow, and never reports.',
  version: BUILT_IN_VERSION,
  create(context) {
    const believer = new Believer(context.rules);
    return randomAgent<DomainRules, DomainObservation, DomainAction>((observation, dice) =>
      dice.pick([
        { verb: 'wait' },
        ...believer.simulationOf(observation).steps(MOST_STEPS_WEIGHED).map(doing),
      ]),
    ).create(context);
  },
};

export const AGENTS: Record<string, DomainAgent> = {
  adaptive: adaptiveAgent(domainBridge, DOMAIN_KINDS),
  baseline: baselineAgent(domainBridge),
  oracle: oracleAgent(domainBridge, DOMAIN_KINDS),
  random,
};
