import { conform } from '../../engine/base/schema.ts';
import type { World } from '../../engine/world/world.ts';
import { ACTIONS, CAUSES, type BirdsAction } from './actions.ts';
import { AGENTS } from './agents.ts';
import { checkRules } from './check-rules.ts';
import { VOCABULARY } from './events.ts';
import { BirdsGame } from './game.ts';
import { checkLevel, levelSchema } from './level.ts';
import { makeLevel } from './levels/index.ts';
import { NOVELTIES } from './novelties/index.ts';
import type { BirdsObservation } from './observation.ts';
import { DEFAULT_RULES, PRESETS } from './presets.ts';
import { birdsSchema, type BirdsRules } from './rulebook.ts';

export const birds: World<BirdsRules, BirdsObservation, BirdsAction> = {
  id: 'birds',
  title: 'Birds',
  rulesVersion: 1,
  schema: birdsSchema,
  defaults: DEFAULT_RULES,
  presets: PRESETS,
  startKeys: ['layout', 'shapes'],
  actions: ACTIONS,
  causes: CAUSES,
  vocabulary: VOCABULARY,
  naming: {
    sources: ['layout.swap.*', 'layout.extras.*', 'layout.extras.*.shape', '*.*.like'],
    declaredBy: 'like',
    groups: ['birds', 'blocks', 'pigs'],
    swappable: [['wood', 'ice', 'stone']],
    ids: /^#\d+$/,
  },
  novelties: NOVELTIES,
  agents: AGENTS,
  checkRules,
  phrasebook: async () => (await import('./phrasebook.ts')).PHRASEBOOK,
  lexicon: async () => (await import('./novelties/lexicon.ts')).LEXICON,
  benchmarks: async () => (await import('./benchmarks/index.ts')).benchmarksFor(birds),
  createGame: (rules, seed, chance, given) =>
    new BirdsGame(
      rules,
      makeLevel(rules, seed, given === undefined ? undefined : conform(levelSchema, given)),
      chance,
    ),
  levels: {
    schema: levelSchema,
    check: (level, rules) => checkLevel(rules, conform(levelSchema, level)),
    loadFormat: async () => (await import('./levels/xml/index.ts')).XML_LEVELS,
  },
};
