import type { Novelty, NoveltyLevel } from '../../../engine/rules/novelty.ts';
import type { Cards } from './card.ts';
import { ENVIRONMENTS, EVENTS } from './nature.ts';
import { ACTIONS, AGENTS, GOALS, INTERACTIONS, RELATIONS } from './others.ts';
import { ATTRIBUTES, OBJECTS, REPRESENTATIONS } from './things.ts';

const BY_LEVEL: Readonly<Record<NoveltyLevel, Cards>> = {
  objects: OBJECTS,
  attributes: ATTRIBUTES,
  representations: REPRESENTATIONS,
  agents: AGENTS,
  actions: ACTIONS,
  relations: RELATIONS,
  interactions: INTERACTIONS,
  environments: ENVIRONMENTS,
  goals: GOALS,
  events: EVENTS,
};

export const NOVELTIES: Readonly<Record<string, Novelty>> = Object.fromEntries(
  Object.entries(BY_LEVEL).flatMap(([level, cards]) =>
    Object.entries(cards).map(([id, { title, ...card }]) => [
      id,
      { world: 'craft', title, level: level as NoveltyLevel, ...card },
    ]),
  ),
);
