/** Plane geometry of convex outlines. Here y grows upwards, and outlines run anticlockwise. */
import { clamp } from '../../engine/base/numbers.ts';
import { cos, hypot, sin } from '../../engine/base/trig.ts';
import type { Point } from '../../engine/rules/lens.ts';

export type Outline = readonly Point[];
export type Box = readonly [left: number, bottom: number, right: number, top: number];

/** Where a centre is, and how far the thing is turned anticlockwise, in radians. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

export function placed(outline: Outline, { x, y, angle }: Pose): Point[] {
  const [c, s] = [cos(angle), sin(angle)];
  return outline.map(([px, py]) => [x + c * px - s * py, y + s * px + c * py]);
}

export function rectangle(width: number, height: number): Point[] {
  return cornersOf([-width / 2, -height / 2, width / 2, height / 2]);
}

export function cornersOf([left, bottom, right, top]: Box): Point[] {
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
}

export function boxOf(points: readonly Point[]): Box {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [bottom, top] = [Math.min(bottom, y), Math.max(top, y)];
  }
  return [left, bottom, right, top];
}

export function boxesMeet(a: Box, b: Box, margin = 0): boolean {
  return (
    a[0] - margin < b[2] && b[0] - margin < a[2] && a[1] - margin < b[3] && b[1] - margin < a[3]
  );
}

export function areaOf(outline: Outline): number {
  return edgesOf(outline).reduce((sum, [a, b]) => sum + cross(a, b), 0) / 2;
}

export function centroidOf(outline: Outline): Point {
  const [edges, weight] = [edgesOf(outline), 6 * areaOf(outline)];
  const along = (axis: 0 | 1): number =>
    edges.reduce((sum, [a, b]) => sum + (a[axis] + b[axis]) * cross(a, b), 0) / weight;
  return [along(0), along(1)];
}

/** The radius of the smallest circle about the origin that holds an outline. */
export function reachOf(outline: Outline): number {
  return outline.reduce((most, [x, y]) => Math.max(most, hypot(x, y)), 0);
}

/** From a point to an outline; 0 inside it. */
export function distanceTo(outline: Outline, x: number, y: number): number {
  let nearest = Infinity;
  let from = outline[outline.length - 1] as Point;
  for (const to of outline) {
    const ex = to[0] - from[0];
    const ey = to[1] - from[1];
    const dx = x - from[0];
    const dy = y - from[1];
    if (ex * dy - ey * dx < 0) {
      const share = clamp((dx * ex + dy * ey) / (ex * ex + ey * ey), 0, 1);
      nearest = Math.min(nearest, hypot(dx - share * ex, dy - share * ey));
    }
    from = to;
  }
  return nearest === Infinity ? 0 : nearest;
}

/** The widest gap along any edge's normal. It is negative, by the depth, where the two overlap. */
export function gapBetween(a: Outline, b: Outline): number {
  const oneWay = (own: Outline, other: Outline): number =>
    Math.max(
      ...edgesOf(own).map(([from, to]) => {
        const [ex, ey] = [to[0] - from[0], to[1] - from[1]];
        const outside = other.map(([x, y]) => ey * (x - from[0]) - ex * (y - from[1]));
        return Math.min(...outside) / hypot(ex, ey);
      }),
    );
  return Math.max(oneWay(a, b), oneWay(b, a));
}

function edgesOf(outline: Outline): [Point, Point][] {
  return outline.map((point, index) => [point, outline[(index + 1) % outline.length] as Point]);
}

function cross(a: Point, b: Point): number {
  return a[0] * b[1] - a[1] * b[0];
}
