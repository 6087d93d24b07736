/** What a person's keys and taps mean. */
import type { Deed } from '../../../sims/arena/actions.ts';
import {
  across,
  along,
  bearing,
  distance,
  signed,
  wayOf,
  type Spot,
} from '../../../sims/arena/geometry.ts';
import type { ArenaObservation } from '../../../sims/arena/observation.ts';
import { arrowOfKey, type Arrow } from '../Pad.tsx';
import type { Wish } from '../view.ts';

type ArenaWish = Wish<ArenaObservation, { verb: Deed }>;

export const ARROWS: Readonly<Record<Arrow, Deed>> = {
  north: 'forward',
  south: 'backward',
  west: 'turn-left',
  east: 'turn-right',
};
const KEYS = new Map<string, Deed>([
  ['q', 'left'],
  ['e', 'right'],
  ['f', 'shoot'],
  ['x', 'nothing'],
]);
/** A tap this near a target means the target. */
const FINGER = 45;
/** As under the usual rules. */
const [STEP, HALF_A_TURN] = [16, 23];
const MOST_STEPS = 8;

export const doing =
  (verb: Deed): ArenaWish =>
  () => [{ verb }];

export function wishOfKey(key: string): ArenaWish | undefined {
  const arrow = arrowOfKey(key);
  const verb = arrow ? ARROWS[arrow] : KEYS.get(key.toLowerCase());
  return verb && doing(verb);
}

/** At an enemy: turn, line up or shoot, whichever comes next. Elsewhere: a few steps that way. */
export function touch(spot: Spot): ArenaWish {
  return ({ player, enemies, enemyRadius }) => {
    const enemy = enemies.find((it) => distance(it, spot) < FINGER);
    const way = wayOf(player.angle);
    const [ahead, aside] = [along(player, way, enemy ?? spot), across(player, way, enemy ?? spot)];
    const sidestep = aside > 0 ? 'left' : 'right';
    if (enemy) {
      const off = signed(bearing(player, enemy) - player.angle);
      if (ahead > 0 && Math.abs(aside) < enemyRadius) return [{ verb: 'shoot' }];
      return [{ verb: Math.abs(off) > HALF_A_TURN ? `turn-${sidestep}` : sidestep }];
    }
    const verb = Math.abs(aside) > Math.abs(ahead) ? sidestep : ahead > 0 ? 'forward' : 'backward';
    const length = Math.min(
      MOST_STEPS,
      Math.round(Math.max(Math.abs(ahead), Math.abs(aside)) / STEP),
    );
    return Array.from({ length }, () => ({ verb }));
  };
}
