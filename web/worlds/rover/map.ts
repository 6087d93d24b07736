/** Between metres, whose y grows to the north, and the drawing. */
import type { Point } from '../../../engine/rules/lens.ts';

export const METRE = 40;
/** The least that is shown on each side of the origin, and round each thing, in metres. */
const LEAST = { east: 12, north: 7.5, margin: 1.2 };

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function drawn([x, y]: Point): { x: number; y: number } {
  return { x: x * METRE, y: -y * METRE };
}

export function placeOf({ x, y }: { x: number; y: number }): Point {
  return [x / METRE, -y / METRE];
}

/** It grows by whole metres, so that a drifting thing does not keep the view moving. */
export function boxRound(places: readonly Point[]): Box {
  const reach = (axis: 0 | 1, sign: number, least: number): number =>
    METRE * Math.max(least, ...places.map((it) => Math.ceil(sign * it[axis] + LEAST.margin)));
  const [west, north] = [reach(0, -1, LEAST.east), reach(1, 1, LEAST.north)];
  return {
    x: -west,
    y: -north,
    width: west + reach(0, 1, LEAST.east),
    height: north + reach(1, -1, LEAST.north),
  };
}
