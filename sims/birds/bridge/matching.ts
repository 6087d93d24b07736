/** Lays known outlines over seen ones. */
import { atan2, hypot } from '../../../engine/base/trig.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { centroidOf, placed, reachOf, rectangle, type Outline, type Pose } from '../geometry.ts';

export interface Match extends Pose {
  /** About its centre of mass. */
  readonly outline: Outline;
  /** The root mean square distance between its corners and the seen ones. */
  readonly error: number;
}

export function meanOf(points: readonly Point[]): Point {
  const along = (axis: 0 | 1): number =>
    points.reduce((sum, it) => sum + it[axis], 0) / points.length;
  return [along(0), along(1)];
}

export function centred(outline: Outline): Outline {
  const [x, y] = centroidOf(outline);
  return placed(outline, { x: -x, y: -y, angle: 0 });
}

/** The pose at which `outline` lies best on `seen`. One that is level within the noise is taken to be level. */
export function match(outline: Outline, seen: Outline, noise: number): Match {
  if (outline.length !== seen.length) return { outline, x: 0, y: 0, angle: 0, error: Infinity };
  const [own, centre] = [meanOf(outline), meanOf(seen)];
  let [dot, cross] = [0, 0];
  for (const [index, [x, y]] of outline.entries()) {
    const [sx, sy] = seen[index] as Point;
    dot += (x - own[0]) * (sx - centre[0]) + (y - own[1]) * (sy - centre[1]);
    cross += (x - own[0]) * (sy - centre[1]) - (y - own[1]) * (sx - centre[0]);
  }
  const measured = atan2(cross, dot);
  const level = (Math.round(measured / (Math.PI / 2)) * Math.PI) / 2;
  const isLevel =
    Math.abs(measured - level) * reachOf(outline) * Math.sqrt(seen.length) < 1.5 * noise;
  const angle = isLevel ? level : measured;
  const [offset = own] = placed([own], { x: 0, y: 0, angle });
  const pose = { x: centre[0] - offset[0], y: centre[1] - offset[1], angle };
  const squares = placed(outline, pose).map(([x, y], index) => {
    const [sx, sy] = seen[index] as Point;
    return (x - sx) * (x - sx) + (y - sy) * (y - sy);
  });
  return {
    outline,
    ...pose,
    error: Math.sqrt(squares.reduce((sum, it) => sum + it, 0) / seen.length),
  };
}

export function matchRectangle(seen: Outline, noise: number): Match {
  const side = (from: number): number => {
    const [a = [0, 0], b = a] = [seen[from], seen[(from + 1) % 4]];
    return hypot(a[0] - b[0], a[1] - b[1]);
  };
  return match(rectangle((side(0) + side(2)) / 2, (side(1) + side(3)) / 2), seen, noise);
}

/** An outline that is none of the known ones, taken as it is seen. */
export function asSeen(seen: Outline): Match {
  const [x, y] = centroidOf(seen);
  return { outline: centred(seen), x, y, angle: 0, error: 0 };
}

export function radiusOf(seen: Outline): number {
  const [x, y] = meanOf(seen);
  return seen.reduce((sum, it) => sum + hypot(it[0] - x, it[1] - y), 0) / seen.length;
}
