import type { Habitat } from '../../../engine/induction/player.ts';
import type { ArenaAction } from '../actions.ts';
import type { ArenaObservation } from '../observation.ts';
import type { ArenaRules } from '../rulebook.ts';
import { sightings } from './sightings.ts';
import { SIMULATOR, stateIn, type Tick } from './simulator.ts';
import { Tactician } from './tactician.ts';

export const HABITAT: Habitat<ArenaRules, ArenaObservation, ArenaAction, Tick> = {
  simulator: SIMULATOR,
  sightings,
  episodes: (before, { action: { verb }, result, observation }) =>
    verb === 'give-up'
      ? []
      : [
          {
            rooms: before.rooms,
            before: stateIn(before),
            verb,
            isDone: result.ok,
            after: stateIn(observation),
          },
        ],
  player: (context) => new Tactician(context),
};
