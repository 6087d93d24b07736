import { adaptiveAgent } from '../../engine/agents/planners.ts';
import { conform } from '../../engine/base/schema.ts';
import type { World } from '../../engine/world/world.ts';
import { ACTIONS, CAUSES, type BirdsAction } from './actions.ts';
import { baseline, oracle, pigShooter, random } from './baseline.ts';
import { birdsBridge, BIRDS_KINDS } from './bridge/index.ts';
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
  causes: Object.keys(CAUSES),
  vocabulary: VOCABULARY,
  novelties: NOVELTIES,
  agents: {
    adaptive: adaptiveAgent(birdsBridge, BIRDS_KINDS),
    baseline,
    oracle,
    random,
    'pig-shooter': pigShooter,
  },
  checkRules,
  lexicon: async () => (await import('./novelties/lexicon.ts')).LEXICON,
  benchmarks: async () => (await import('./benchmarks/index.ts')).benchmarksOf(birds),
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
