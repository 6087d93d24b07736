import type { World } from '../../engine/world/world.ts';
import { ACTIONS, CAUSES, type CraftAction } from './actions.ts';
import { AGENTS } from './agents.ts';
import { VOCABULARY } from './events.ts';
import { explore } from './explore.ts';
import { CraftGame } from './game.ts';
import { NOVELTIES } from './novelties/index.ts';
import type { CraftObservation } from './observation.ts';
import { DEFAULT_RULES, PRESETS } from './presets.ts';
import { checkRules, craftSchema, NAMING, type CraftRules } from './rulebook.ts';

export const craft: World<CraftRules, CraftObservation, CraftAction> = {
  id: 'craft',
  title: 'Crafting',
  rulesVersion: 1,
  schema: craftSchema,
  defaults: DEFAULT_RULES,
  presets: PRESETS,
  startKeys: ['map', 'layout', 'inventory'],
  actions: ACTIONS,
  causes: CAUSES,
  vocabulary: VOCABULARY,
  naming: NAMING,
  explore,
  novelties: NOVELTIES,
  agents: AGENTS,
  checkRules,
  phrasebook: async () => (await import('./phrasebook.ts')).PHRASEBOOK,
  lexicon: async () => (await import('./novelties/lexicon.ts')).LEXICON,
  createGame: (rules, seed, chance) => new CraftGame(rules, seed, chance),
};
