import type { AgentContext } from '../../agents/agent.ts';
import type { World } from '../../world/world.ts';

const PROTOCOL_VERSION = 1;

/** The first line that an outside program reads: all that a built-in agent knows too. */
export function helloOf(world: World, context: Pick<AgentContext, 'preset' | 'rules'>): object {
  const verbs = Object.entries(world.actions).map(
    ([verb, { args }]) => [verb, Object.keys(args)] as const,
  );
  return {
    type: 'hello',
    protocol: PROTOCOL_VERSION,
    world: world.id,
    preset: context.preset,
    rules: context.rules,
    actions: Object.fromEntries(verbs),
  };
}
