import type { Habitat } from '../../../engine/induction/player.ts';
import type { BoardAction } from '../actions.ts';
import type { BoardObservation } from '../observation.ts';
import type { BoardRules } from '../rulebook.ts';
import { Broker } from './broker.ts';
import { episodesIn, type Episode } from './episodes.ts';
import { sightings } from './sightings.ts';
import { SIMULATOR } from './simulator.ts';

export const HABITAT: Habitat<BoardRules, BoardObservation, BoardAction, Episode> = {
  simulator: SIMULATOR,
  sightings,
  episodes: (before, { observation }) => episodesIn(before, observation),
  player: (context) => new Broker(context),
};
