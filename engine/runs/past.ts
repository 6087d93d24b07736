import type { Novelty } from '../rules/novelty.ts';
import type { GameRecord, Scenario } from './recording.ts';
import type { Past } from './run.ts';

/** With this a run can begin after these games, without playing them. */
export function pastOf(scenario: Scenario, games: readonly Pick<GameRecord, 'injections'>[]): Past {
  const novelties: Novelty[] = [];
  for (const [position, { injections = [] }] of games.entries()) {
    for (const { novelty, onset } of scenario.novelties)
      if (onset === position - scenario.warmup) novelties.push(novelty);
    for (const { novelty } of injections) novelties.push(novelty);
  }
  return { games: games.length, novelties };
}
