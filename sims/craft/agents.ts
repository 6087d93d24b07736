import type { AgentDefinition } from '../../engine/agents/agent.ts';
import { adaptiveAgent, baselineAgent, oracleAgent } from '../../engine/agents/planners.ts';
import { randomAgent } from '../../engine/agents/random-agent.ts';
import type { Random } from '../../engine/base/random.ts';
import type { CraftAction } from './actions.ts';
import { craftBridge } from './bridge/index.ts';
import { DIRECTIONS } from './geometry.ts';
import { thingsIn, type CraftObservation } from './observation.ts';
import type { CraftRules } from './rulebook.ts';

type CraftAgent = AgentDefinition<CraftRules, CraftObservation, CraftAction>;

const VERBS = [
  'move',
  'turn',
  'teleport',
  'break',
  'select',
  'craft',
  'place',
  'extract',
  'use',
  'trade',
  'perform',
] as const;

export const AGENTS: Record<string, CraftAgent> = {
  adaptive: adaptiveAgent(craftBridge),
  baseline: baselineAgent(craftBridge),
  oracle: oracleAgent(craftBridge),
  random: randomAgent(randomAction),
};

/** Any verb but giving up, with arguments drawn from what is in view. */
function randomAction(observation: CraftObservation, dice: Random): CraftAction {
  const verb = dice.pick(VERBS);
  const nameFrom = (names: object): string =>
    dice.pick([observation.goal.item, ...Object.keys(names)]);
  switch (verb) {
    case 'move':
    case 'turn':
      return { verb, direction: dice.pick(DIRECTIONS) };
    case 'teleport': {
      const [x, y] = dice.pick([observation.player, ...thingsIn(observation)]).at;
      return { verb, x, y };
    }
    case 'select':
    case 'place':
      return { verb, item: nameFrom(observation.inventory) };
    case 'craft':
      return { verb, recipe: nameFrom(observation.recipes) };
    case 'trade':
      return {
        verb,
        offer: nameFrom(
          Object.assign({}, ...observation.actors.map(({ offers }) => offers)) as object,
        ),
      };
    case 'perform':
      return { verb, action: dice.pick([observation.goal.item, ...observation.actions]) };
    default:
      return { verb };
  }
}
