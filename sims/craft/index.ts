import { adaptiveAgent } from '../../engine/agents/planners.ts';
import type { World } from '../../engine/world/world.ts';
import { ACTIONS, CAUSES, type CraftAction } from './actions.ts';
import { baseline, oracle, random } from './baseline.ts';
import { craftBridge } from './bridge/index.ts';
import { VOCABULARY } from './events.ts';
import { CraftGame } from './game.ts';
import { NOVELTIES } from './novelties/index.ts';
import type { CraftObservation } from './observation.ts';
import { DEFAULT_RULES, PRESETS } from './presets.ts';
import { checkRules, craftSchema, type CraftRules } from './rulebook.ts';

export const craft: World<CraftRules, CraftObservation, CraftAction> = {
  id: 'craft',
  title: 'Crafting',
  rulesVersion: 1,
  schema: craftSchema,
  defaults: DEFAULT_RULES,
  presets: PRESETS,
  startKeys: ['map', 'layout', 'inventory'],
  actions: ACTIONS,
  causes: Object.keys(CAUSES),
  vocabulary: VOCABULARY,
  novelties: NOVELTIES,
  agents: { adaptive: adaptiveAgent(craftBridge), baseline, oracle, random },
  checkRules,
  lexicon: async () => (await import('./novelties/lexicon.ts')).LEXICON,
  createGame: (rules, seed, chance) => new CraftGame(rules, seed, chance),
};
