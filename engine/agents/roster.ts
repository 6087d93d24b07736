import { InputError, quote } from '../base/errors.ts';
import { own } from '../base/json.ts';
import { lookUp } from '../base/suggest.ts';
import type { AgentDefinition } from './agent.ts';
import { DETECTORS, withDetector } from './detectors.ts';

export type Roster = Readonly<Record<string, AgentDefinition>>;

const ABLATION = 'no-';

/**
 * An agent by its id. `baseline+mann-whitney` is that agent with that detector reporting for it,
 * and `adaptive+no-retry` is that agent with that part switched off.
 */
export function agentOf(roster: Roster, id: string): AgentDefinition {
  const [player = '', ...extras] = id.split('+');
  return extras.reduce(
    (definition, extra) => {
      if (!extra.startsWith(ABLATION))
        return withDetector(definition, lookUp(DETECTORS, extra, 'detector'));
      if (!definition.without)
        throw new InputError(`the agent ${quote(player)} of this world has no parts to switch off`);
      return definition.without(extra.slice(ABLATION.length));
    },
    lookUp(roster, player, 'agent'),
  );
}

/** The agent that plays, without the detectors and switches after "+". */
export function playerOf(id: string): string {
  return id.split('+')[0] ?? '';
}

/** Undefined for an agent that is not on the roster, such as someone's own program. */
export function findAgent(roster: Roster, id: string): AgentDefinition | undefined {
  return own(roster, playerOf(id)) && agentOf(roster, id);
}
