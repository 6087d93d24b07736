import type { Point } from '../../engine/rules/lens.ts';

export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const VECTORS: Readonly<Record<Direction, Point>> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
};

export function vectorOf(direction: Direction): Point {
  return VECTORS[direction];
}

/** The direction from one cell to the cell beside it; undefined if they are not side by side. */
export function directionTo(from: Point, to: Point): Direction | undefined {
  return DIRECTIONS.find((direction) => samePoint(neighbour(from, direction), to));
}

export function neighbour(cell: Point, direction: Direction): Point {
  const vector = VECTORS[direction];
  return [cell[0] + vector[0], cell[1] + vector[1]];
}

export function neighbours(cell: Point): Point[] {
  return DIRECTIONS.map((direction) => neighbour(cell, direction));
}

export function samePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function distance(a: Point, b: Point): number {
  const dx = a[0] - b[0];
  const dy = a[1] - b[1];
  return Math.sqrt(dx * dx + dy * dy);
}

/** The larger of the distances along the two axes. */
export function axisDistance(a: Point, b: Point): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
}

/** The cells of the square that reaches `radius` cells out from a cell. */
export function cellsWithin([x, y]: Point, radius: number): Point[] {
  const cells: Point[] = [];
  for (let dy = -radius; dy <= radius; dy++) {
    for (let dx = -radius; dx <= radius; dx++) cells.push([x + dx, y + dy]);
  }
  return cells;
}

/** The first of `things` that is nearest to `from`. */
export function nearest<T>(
  things: readonly T[],
  from: Point,
  placeOf: (thing: T) => Point,
): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const thing of things) {
    const away = distance(from, placeOf(thing));
    if (away < least) [best, least] = [thing, away];
  }
  return best;
}
