import { within } from '../../engine/base/errors.ts';
import { isJsonObject, type JsonObject } from '../../engine/base/json.ts';
import { checkModel } from '../../engine/tsal/check.ts';
import { rulebookOf } from '../../engine/rules/rulebook.ts';
import { DOMAIN_WORLD } from '../../engine/world/registry.ts';
import type { World } from '../../engine/world/world.ts';
import { ACTIONS, CAUSES, type DomainAction } from './actions.ts';
import { AGENTS } from './agents.ts';
import { VOCABULARY } from './events.ts';
import { DomainGame } from './game.ts';
import { NOVELTIES } from './novelties/index.ts';
import type { DomainObservation } from './observation.ts';
import { DEFAULT_RULES, PRESETS } from './presets.ts';
import { domainSchema, type DomainRules } from './rulebook.ts';

type DomainWorld = World<DomainRules, DomainObservation, DomainAction>;

export const domainWorld: DomainWorld = {
  id: DOMAIN_WORLD,
  title: 'Planning domains',
  rulesVersion: 1,
  schema: domainSchema,
  defaults: DEFAULT_RULES,
  presets: PRESETS,
  startKeys: ['problem', 'layout'],
  actions: ACTIONS,
  causes: CAUSES,
  vocabulary: VOCABULARY,
  senses: ['rename', 'hide', 'ghosts'],
  novelties: NOVELTIES,
  agents: AGENTS,
  checkRules: checkModel,
  createGame: (rules, seed, chance) => new DomainGame(rules, seed, chance),
  withDomain,
  phrasebook: async () => (await import('./phrasebook.ts')).PHRASEBOOK,
  lexicon: async () => (await import('./novelties/lexicon.ts')).LEXICON,
};

function withDomain(domain: JsonObject): DomainWorld {
  const { name } = isJsonObject(domain.domain) ? domain.domain : {};
  const title = typeof name === 'string' ? name : DOMAIN_WORLD;
  const world = {
    ...domainWorld,
    domain,
    presets: { [title]: { title, rules: domain } },
    novelties: {},
  };
  within('its domain', () => rulebookOf(world));
  return world;
}
