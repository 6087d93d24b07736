import type { World } from '../../engine/world/world.ts';
import { ACTIONS, CAUSES, type ArenaAction } from './actions.ts';
import { AGENTS } from './agents.ts';
import { VOCABULARY } from './events.ts';
import { ArenaGame } from './game.ts';
import { NOVELTIES } from './novelties/index.ts';
import type { ArenaObservation } from './observation.ts';
import { DEFAULT_RULES, PRESETS } from './presets.ts';
import { arenaSchema, checkRules, type ArenaRules } from './rulebook.ts';

export const arena: World<ArenaRules, ArenaObservation, ArenaAction> = {
  id: 'arena',
  title: 'Arena',
  rulesVersion: 1,
  schema: arenaSchema,
  defaults: DEFAULT_RULES,
  presets: PRESETS,
  startKeys: ['layout'],
  actions: ACTIONS,
  causes: CAUSES,
  vocabulary: VOCABULARY,
  naming: { sources: ['layout.things.*', 'enemies.kind'], ids: /^[et]\d+$/ },
  novelties: NOVELTIES,
  agents: AGENTS,
  checkRules,
  phrasebook: async () => (await import('./phrasebook.ts')).PHRASEBOOK,
  lexicon: async () => (await import('./novelties/lexicon.ts')).LEXICON,
  benchmarks: async () => (await import('./benchmarks.ts')).benchmarksFor(arena),
  createGame: (rules, seed, chance) => new ArenaGame(rules, seed, chance),
};
