/** Means and ends for a post that the believed rules keep the player from taking. */
import type { Lever } from '../../../engine/induction/levers.ts';
import { DEEDS, MOVES, type Deed } from '../actions.ts';
import { beyond, wayOf } from '../geometry.ts';
import type { ArenaState, Thing } from '../state.ts';
import type { Imagination } from './imagination.ts';

/** What has to be done to a post before it can be taken. */
export interface Siege {
  readonly verb: Deed;
  readonly times: number;
}

const MOST_TIMES = 40;
const RANGE = 70;

/** A deed that is known to reach other things is the likeliest to change one; a move, the least. */
export const LEVERS: readonly Lever[] = DEEDS.map((verb) => [
  verb,
  verb === 'shoot' ? 0.6 : MOVES.includes(verb) ? 0.05 : 0.15,
]);

/** The deed that would lift the bar if done often enough while aiming at the post. */
export function siegeOf(
  state: ArenaState,
  post: Thing,
  imagination: Imagination,
): Siege | undefined {
  const alone = { ...state, enemies: [], things: [post] };
  const player = [0, 90, 180, 270]
    .map((angle) => ({
      ...state.player,
      ...beyond(post, wayOf(angle), -RANGE),
      angle,
      ammo: MOST_TIMES,
    }))
    .find(
      (it) => imagination.floor.fits(it.x, it.y, 1) && imagination.trace(alone, it).hit === post,
    );
  if (!player) return undefined;
  const timesOf = (verb: Deed): number => {
    let now: ArenaState = alone;
    for (let times = 1; times <= MOST_TIMES; times++) {
      now = imagination.after({ ...now, player }, verb);
      if (now.things.every((it) => !imagination.bars(now, it))) return times;
    }
    return Infinity;
  };
  return DEEDS.map((verb) => ({ verb, times: timesOf(verb) }))
    .filter(({ times }) => times < Infinity)
    .sort((a, b) => a.times - b.times)[0];
}
