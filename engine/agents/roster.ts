import { own } from '../base/json.ts';
import { lookUp } from '../base/suggest.ts';
import type { AgentDefinition } from './agent.ts';
import { DETECTORS, withDetector } from './detectors.ts';

export type Roster = Readonly<Record<string, AgentDefinition>>;

/** An agent by its id. `baseline+mann-whitney` is that agent with that detector reporting for it. */
export function agentOf(roster: Roster, id: string): AgentDefinition {
  const [player = '', ...rest] = id.split('+');
  const definition = lookUp(roster, player, 'agent');
  return rest.length > 0
    ? withDetector(definition, lookUp(DETECTORS, rest.join('+'), 'detector'))
    : definition;
}

/** Undefined for an agent that is not on the roster, such as someone's own program. */
export function findAgent(roster: Roster, id: string): AgentDefinition | undefined {
  return own(roster, id.split('+')[0] ?? '') && agentOf(roster, id);
}
