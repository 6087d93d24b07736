import type { World } from '../../engine/world/world.ts';
import { ACTIONS, CAUSES, type CornersAction } from './actions.ts';
import { AGENTS } from './agents.ts';
import { VOCABULARY } from './events.ts';
import { CornersGame } from './game.ts';
import { NOVELTIES } from './novelties/index.ts';
import type { CornersObservation } from './observation.ts';
import { DEFAULT_RULES, PRESETS } from './presets.ts';
import { checkRules, cornersSchema, type CornersRules } from './rulebook.ts';

export const corners: World<CornersRules, CornersObservation, CornersAction> = {
  id: 'corners',
  title: 'Corners',
  rulesVersion: 1,
  schema: cornersSchema,
  defaults: DEFAULT_RULES,
  presets: PRESETS,
  startKeys: ['layout'],
  warmup: 5,
  actions: ACTIONS,
  causes: CAUSES,
  vocabulary: VOCABULARY,
  senses: ['rotate'],
  novelties: NOVELTIES,
  agents: AGENTS,
  checkRules,
  phrasebook: async () => (await import('./phrasebook.ts')).PHRASEBOOK,
  lexicon: async () => (await import('./novelties/lexicon.ts')).LEXICON,
  benchmarks: async () => (await import('./benchmarks.ts')).benchmarksFor(corners),
  createGame: (rules, _seed, chance) => new CornersGame(rules, chance),
};
