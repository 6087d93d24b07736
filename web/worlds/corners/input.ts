/** What a person's keys and taps mean. */
import type { Point } from '../../../engine/rules/lens.ts';
import type { CornersAction, Direction } from '../../../sims/corners/actions.ts';
import type { CornersPicture } from '../../../sims/corners/observation.ts';
import { arrowOfKey } from '../Pad.tsx';

type Wish = (picture: CornersPicture) => CornersAction[];

export function move(direction: Direction): Wish {
  return () => [{ verb: 'move', direction }];
}

/** One move, along whichever axis has further to go. */
export function stepTowards([x, y]: Point): Wish {
  return (picture) => {
    const [dx, dy] = [x - picture.at[0], y - picture.at[1]];
    if (dx === 0 && dy === 0) return [];
    if (Math.abs(dx) >= Math.abs(dy)) return move(dx > 0 ? 'east' : 'west')(picture);
    return move(dy > 0 ? 'south' : 'north')(picture);
  };
}

export function wishOfKey(key: string): Wish | undefined {
  const arrow = arrowOfKey(key);
  return arrow && move(arrow);
}
