import type { Random } from '../../engine/base/random.ts';
import type { Point } from '../../engine/rules/lens.ts';
import { samePoint } from './geometry.ts';

/** A rectangle of floor. The first room of a map is the main one; each other has a doorway to it. */
export interface Room {
  /** Its north-west and south-east cells. */
  readonly from: Point;
  readonly to: Point;
  readonly door: Point | null;
}

export const WALL = -1;
/** With its walls, each side of a side room has one of these lengths. */
export const SIDE_LENGTHS = [8, 16] as const;

/** The index of the room that a cell belongs to, or `WALL`. A doorway belongs to its side room. */
export function roomAt(cell: Point, rooms: readonly Room[]): number {
  for (let index = 0; index < rooms.length; index++) {
    const { from, to, door } = rooms[index] as Room;
    const isWithin =
      cell[0] >= from[0] && cell[0] <= to[0] && cell[1] >= from[1] && cell[1] <= to[1];
    if (isWithin || (door && samePoint(cell, door))) return index;
  }
  return WALL;
}

/** A room shows its own cells, and every doorway. */
export function isSensedFrom(room: number, cell: Point, rooms: readonly Room[]): boolean {
  return roomAt(cell, rooms) === room || rooms.some(({ door }) => door && samePoint(door, cell));
}

export function floorOf({ from, to }: Room): Point[] {
  const cells: Point[] = [];
  for (let y = from[1]; y <= to[1]; y++) for (let x = from[0]; x <= to[0]; x++) cells.push([x, y]);
  return cells;
}

export function middleOf({ from, to }: Room): Point {
  return [(from[0] + to[0]) >> 1, (from[1] + to[1]) >> 1];
}

/** The main room, and side rooms one above the other along its east wall. */
export function makeRooms([width, height]: Point, sideRooms: number, random: Random): Room[] {
  const rooms: Room[] = [{ from: [1, 1], to: [width - 2, height - 2], door: null }];
  const band = Math.floor(height / sideRooms);
  for (let index = 0; index < sideRooms; index++) {
    const across = random.pick(SIDE_LENGTHS);
    const down = Math.min(random.pick(SIDE_LENGTHS), band);
    const top = index * band + random.between(0, band - down);
    rooms.push({
      from: [width, top + 1],
      to: [width + across - 3, top + down - 2],
      door: [width - 1, random.between(top + 1, top + down - 2)],
    });
  }
  return rooms;
}

/** The size of the whole map, with the wall round it. */
export function sizeOf(rooms: readonly Room[]): Point {
  const extent = (axis: 0 | 1): number => Math.max(...rooms.map(({ to }) => to[axis])) + 2;
  return [extent(0), extent(1)];
}
