/** What a person's keys and taps mean. */
import type { Point } from '../../../engine/rules/lens.ts';
import type { CornersAction } from '../../../sims/corners/actions.ts';
import type { Direction } from '../../../sims/corners/geometry.ts';
import type { CornersPicture } from '../../../sims/corners/observation.ts';
import { arrowOfKey } from '../Pad.tsx';
import type { Wish } from '../view.ts';

type CornersWish = Wish<CornersPicture, CornersAction>;

export function move(direction: Direction): CornersWish {
  return () => [{ verb: 'move', direction }];
}

/** One move, along whichever axis has further to go. */
export function stepTowards([x, y]: Point): CornersWish {
  return (picture) => {
    const [dx, dy] = [x - picture.at[0], y - picture.at[1]];
    if (dx === 0 && dy === 0) return [];
    if (Math.abs(dx) >= Math.abs(dy)) return move(dx > 0 ? 'east' : 'west')(picture);
    return move(dy > 0 ? 'south' : 'north')(picture);
  };
}

export function wishOfKey(key: string): CornersWish | undefined {
  const arrow = arrowOfKey(key);
  return arrow && move(arrow);
}
