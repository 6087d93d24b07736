import type { World } from '../../engine/world/world.ts';
import { ACTIONS, CAUSES, type BoardAction } from './actions.ts';
import { AGENTS } from './agents.ts';
import { VOCABULARY } from './events.ts';
import { BoardGame } from './game.ts';
import { NOVELTIES } from './novelties/index.ts';
import type { BoardObservation } from './observation.ts';
import { DEFAULT_RULES, PRESETS } from './presets.ts';
import { boardSchema, checkRules, type BoardRules } from './rulebook.ts';

export const board: World<BoardRules, BoardObservation, BoardAction> = {
  id: 'board',
  title: 'Board game',
  rulesVersion: 1,
  schema: boardSchema,
  defaults: DEFAULT_RULES,
  presets: PRESETS,
  startKeys: ['layout'],
  actions: ACTIONS,
  causes: CAUSES,
  vocabulary: VOCABULARY,
  naming: {
    sources: ['layout.track.*', 'squares.*.set', 'squares.*.deck', 'decks.*.*'],
    ids: /^player-\d$/,
  },
  senses: ['rename', 'hide', 'recolour'],
  novelties: NOVELTIES,
  agents: AGENTS,
  checkRules,
  phrasebook: async () => (await import('./phrasebook.ts')).PHRASEBOOK,
  lexicon: async () => (await import('./novelties/lexicon.ts')).LEXICON,
  benchmarks: async () => (await import('./benchmarks.ts')).benchmarksFor(board),
  createGame: (rules, seed, chance) => new BoardGame(rules, seed, chance),
};
