/** Distances and directions, for a world whose things have places. */
import { hypot } from '../base/trig.ts';
import { BEARINGS, COMPASS, PLAYER } from '../rules/common-terms.ts';
import { turned, type Point } from '../rules/lens.ts';

/** x grows to the east and y to the south. */
export interface Space {
  /** Of an object, or of `player`. Undefined for one that is nowhere. */
  placeOf(object: string): Point | undefined;
  /** The way that the player faces. */
  heading(): Point;
}

const NORTH: Point = [0, -1];

function offset(space: Space | undefined, from: string, to: string): Point {
  const [a, b] = [space?.placeOf(from), space?.placeOf(to)];
  return a && b ? [b[0] - a[0], b[1] - a[1]] : [NaN, NaN];
}

export function distanceBetween(space: Space | undefined, one: string, other = PLAYER): number {
  return hypot(...offset(space, one, other));
}

/** Whether an object lies within 45 degrees of a direction from the player. */
export function lies(space: Space | undefined, object: string, direction: string): boolean {
  const [compass, bearing] = [COMPASS, BEARINGS].map((it) =>
    it.findIndex((word) => word === direction),
  ) as [number, number];
  if (!space || Math.max(compass, bearing) < 0) return false;
  const [x, y] = offset(space, PLAYER, object);
  const [dx, dy] = compass < 0 ? turned(space.heading(), bearing) : turned(NORTH, compass);
  const along = x * dx + y * dy;
  return along > 0 && along >= Math.abs(x * dy - y * dx);
}
