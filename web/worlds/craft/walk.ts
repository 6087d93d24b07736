import type { Point } from '../../../engine/rules/lens.ts';
import { distance, neighbours, samePoint } from '../../../sims/craft/geometry.ts';
import type { CraftObservation } from '../../../sims/craft/observation.ts';
import { roomAt, WALL } from '../../../sims/craft/rooms.ts';

/** Corners of a way on foot between two cells, for showing a teleport. Undefined if there is none. */
export function wayBetween(
  from: Point,
  to: Point,
  { blocks, actors, rooms }: CraftObservation,
): Point[] | undefined {
  const taken = new Set([...blocks, ...actors].map(({ at }) => at.join()));
  const isFree = (cell: Point): boolean => roomAt(cell, rooms) !== WALL && !taken.has(cell.join());
  const cameFrom = new Map<string, Point>([[to.join(), to]]);
  const frontier = [to];
  for (const cell of frontier) {
    for (const next of neighbours(cell)) {
      if (!isFree(next) || cameFrom.has(next.join())) continue;
      cameFrom.set(next.join(), cell);
      frontier.push(next);
    }
  }
  if (!cameFrom.has(from.join())) return undefined;
  const cells = [from];
  for (let cell = from; !samePoint(cell, to); cells.push(cell))
    cell = cameFrom.get(cell.join()) as Point;

  const corners = [from];
  for (let index = 0; index < cells.length - 1;) {
    const here = cells[index] as Point;
    index = Math.max(
      index + 1,
      cells.findLastIndex((cell) => isClear(here, cell, isFree)),
    );
    corners.push(cells[index] as Point);
  }
  return corners;
}

function isClear(from: Point, to: Point, isFree: (cell: Point) => boolean): boolean {
  const samples = Math.ceil(distance(from, to) * 4);
  for (let i = 1; i < samples; i++) {
    const [x, y] = between(from, to, i / samples);
    if (!isFree([Math.round(x), Math.round(y)])) return false;
  }
  return true;
}

function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function lengthOf(way: readonly Point[]): number {
  return way.reduce((sum, corner, index) => sum + distance(way[index - 1] ?? corner, corner), 0);
}

/** The point that lies `travelled` cells along a way, and the heading there. */
export function along(way: readonly Point[], travelled: number): { at: Point; heading: Point } {
  let left = travelled;
  for (let i = 1; i < way.length; i++) {
    const [from, to] = [way[i - 1] as Point, way[i] as Point];
    const length = distance(from, to);
    if (left <= length || i === way.length - 1) {
      return {
        at: between(from, to, Math.min(1, left / length)),
        heading: [to[0] - from[0], to[1] - from[1]],
      };
    }
    left -= length;
  }
  return { at: way[0] as Point, heading: [0, 1] };
}
