/** x grows to the east and y to the south. Angles are degrees anticlockwise from the east. */
import { atan2, cos, DEGREE, hypot, sin } from '../../engine/base/trig.ts';

export interface Spot {
  readonly x: number;
  readonly y: number;
}

const exactly = (angle: number): Spot => ({ x: cos(angle * DEGREE), y: -sin(angle * DEGREE) });
const WAYS = Array.from({ length: 360 }, (_, angle) => exactly(angle));

/** From 0 up to 360. */
export const wrapped = (angle: number): number => angle - 360 * Math.floor(angle / 360);
/** From -180 up to 180. */
export const signed = (angle: number): number => wrapped(angle + 180) - 180;
/** Coordinates are kept to hundredths, so that an observation holds them exactly. */
export const rounded = (value: number): number => Math.round(100 * value) / 100 + 0;

/** A unit vector. */
export function wayOf(angle: number): Spot {
  const whole = angle | 0;
  return whole === angle ? (WAYS[((whole % 360) + 360) % 360] as Spot) : exactly(angle);
}

export function bearing(from: Spot, to: Spot): number {
  return wrapped(atan2(from.y - to.y, to.x - from.x) / DEGREE);
}

export function distance(a: Spot, b: Spot): number {
  return hypot(a.x - b.x, a.y - b.y);
}

export function beyond({ x, y }: Spot, way: Spot, length: number): Spot {
  return { x: rounded(x + way.x * length), y: rounded(y + way.y * length) };
}

/** How far along a ray a spot lies. */
export function along(from: Spot, way: Spot, spot: Spot): number {
  return (spot.x - from.x) * way.x + (spot.y - from.y) * way.y;
}

/** How far to the left of a ray a spot lies. */
export function across(from: Spot, way: Spot, spot: Spot): number {
  return (spot.x - from.x) * way.y - (spot.y - from.y) * way.x;
}

/** Where a ray enters a disc whose centre is so far east and south of its start; infinite where it misses. */
export function rangeTo(way: Spot, dx: number, dy: number, radius: number): number {
  const ahead = dx * way.x + dy * way.y;
  const aside = dx * way.y - dy * way.x;
  if (ahead <= 0 || Math.abs(aside) >= radius) return Infinity;
  return Math.max(0, ahead - Math.sqrt(radius * radius - aside * aside));
}

export function nearest<T extends Spot>(from: Spot, spots: readonly T[]): T | undefined {
  let best: T | undefined;
  for (const it of spots) if (!best || distance(from, it) < distance(from, best)) best = it;
  return best;
}
