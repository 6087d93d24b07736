import { catalogOf } from '../../../engine/rules/catalog.ts';
import { ENVIRONMENTS, EVENTS } from './nature.ts';
import { ACTIONS, AGENTS, GOALS, INTERACTIONS, RELATIONS } from './others.ts';
import { ATTRIBUTES, OBJECTS, REPRESENTATIONS } from './things.ts';

export const NOVELTIES = catalogOf('craft', {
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
});
