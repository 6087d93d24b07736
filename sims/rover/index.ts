import { conform } from '../../engine/base/schema.ts';
import type { World } from '../../engine/world/world.ts';
import { ACTIONS, CAUSES, type RoverAction } from './actions.ts';
import { AGENTS } from './agents.ts';
import { VOCABULARY } from './events.ts';
import { RoverGame } from './game.ts';
import { checkLevel, LEVEL_FORMAT, levelSchema } from './level.ts';
import { NOVELTIES } from './novelties/index.ts';
import type { RoverObservation } from './observation.ts';
import { DEFAULT_RULES, PRESETS } from './presets.ts';
import { checkRules, roverSchema, type RoverRules } from './rulebook.ts';

export const rover: World<RoverRules, RoverObservation, RoverAction> = {
  id: 'rover',
  title: 'Rover',
  rulesVersion: 1,
  schema: roverSchema,
  defaults: DEFAULT_RULES,
  presets: PRESETS,
  startKeys: ['layout'],
  actions: ACTIONS,
  causes: CAUSES,
  vocabulary: VOCABULARY,
  naming: {
    sources: ['layout.placed.*', 'layout.placed.*.kind', 'layout.scattered.*', 'discoveries.*'],
    ids: /^[A-Z]\d+$/,
  },
  novelties: NOVELTIES,
  agents: AGENTS,
  checkRules,
  levels: {
    schema: levelSchema,
    check: checkLevel,
    loadFormat: () => Promise.resolve(LEVEL_FORMAT),
  },
  phrasebook: async () => (await import('./phrasebook.ts')).PHRASEBOOK,
  lexicon: async () => (await import('./novelties/lexicon.ts')).LEXICON,
  benchmarks: async () => (await import('./benchmarks.ts')).benchmarksFor(rover),
  createGame: (rules, seed, chance, level) =>
    new RoverGame(
      rules,
      seed,
      chance,
      level === undefined ? undefined : conform(levelSchema, level),
    ),
};
