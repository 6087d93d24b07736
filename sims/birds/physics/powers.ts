/** What a tap does to a bird in flight. */
import { cos, DEGREE, hypot, sin } from '../../../engine/base/trig.ts';
import { EGG, traitsOf } from '../kinds.ts';
import type { BirdsRules } from '../rulebook.ts';
import type { Motion } from './flight.ts';

/** In degrees, for a bird that flies to the right. The bird itself takes the first. */
const SPLIT_TURNS = [5, 15, -5];
const EGG_IMPULSE = 6;

export interface Flyer extends Motion {
  readonly kind: string;
}

/** What is in the air after a tap: the bird itself, then any newcomers. Nothing where it explodes. */
export function afterTap(rules: BirdsRules, bird: Flyer): Flyer[] {
  const { power, impulse, mass } = traitsOf(rules, bird.kind);
  const { vx, vy } = bird;
  switch (power) {
    case 'none':
      return [bird];
    case 'blast':
      return [];
    case 'boost': {
      const gain = 1 + impulse / mass / (hypot(vx, vy) || 1);
      return [{ ...bird, vx: vx * gain, vy: vy * gain }];
    }
    case 'egg':
      return [
        { ...bird, vy: vy + impulse / mass },
        { ...bird, kind: EGG, vx: 0, vy: -EGG_IMPULSE / traitsOf(rules, EGG).mass },
      ];
    case 'split':
      return SPLIT_TURNS.map((degrees) => {
        const turn = (vx < 0 ? -degrees : degrees) * DEGREE;
        return {
          ...bird,
          vx: vx * cos(turn) - vy * sin(turn),
          vy: vx * sin(turn) + vy * cos(turn),
        };
      });
  }
}
