import { clamp } from '../../engine/base/numbers.ts';
import type { Point } from '../../engine/rules/lens.ts';
import type { Spot } from './geometry.ts';
import { REACH, TILE } from './rulebook.ts';

/** Corners in tiles. */
export interface Room {
  readonly from: Point;
  readonly to: Point;
}

/** A stretch of wall along an axis, from its north or west end. */
export interface Wall {
  readonly from: Spot;
  readonly to: Spot;
}

/** Tiles are numbered row by row, with a rim of wall all round. */
export const SIDE = 2 * REACH + 2;

const lineOf = (coordinate: number): number =>
  clamp((coordinate / TILE + REACH + 1) | 0, 0, SIDE - 1);
const edgeOf = (line: number): number => (line - REACH - 1) * TILE;

export const tileOf = ({ x, y }: Spot): number => lineOf(y) * SIDE + lineOf(x);

export function centreOf(tile: number): Spot {
  return { x: edgeOf(tile % SIDE) + TILE / 2, y: edgeOf(Math.floor(tile / SIDE)) + TILE / 2 };
}

const FLOORS = new Map<string, Floor>();
const BY_IDENTITY = new WeakMap<readonly Room[], Floor>();
const MOST_KEPT = 16;
/** So that no ray slips through a corner. */
const SEAM = 0.001;

/** Games share a floor, and hand its rooms to agents. */
function frozen(rooms: readonly Room[]): readonly Room[] {
  const corner = ([x, y]: Point): Point => Object.freeze([x, y] as const);
  return Object.freeze(
    rooms.map(({ from, to }) => Object.freeze({ from: corner(from), to: corner(to) })),
  );
}

/** Where one can walk and shoot, things aside. */
export class Floor {
  readonly tiles: readonly number[];
  readonly walls: readonly Wall[];
  private readonly open = new Uint8Array(SIDE * SIDE);

  private constructor(readonly rooms: readonly Room[]) {
    for (const { from, to } of rooms)
      for (let y = Math.min(from[1], to[1]); y < Math.max(from[1], to[1]); y++)
        for (let x = Math.min(from[0], to[0]); x < Math.max(from[0], to[0]); x++)
          this.open[tileOf({ x: x * TILE, y: y * TILE })] = 1;
    this.tiles = [...this.open.keys()].filter((tile) => this.isOpen(tile));
    this.walls = [...this.wallsAlong(1, SIDE), ...this.wallsAlong(SIDE, 1)];
  }

  static of(rooms: readonly Room[]): Floor {
    const known = BY_IDENTITY.get(rooms);
    if (known) return known;
    const key = JSON.stringify(rooms);
    if (FLOORS.size > MOST_KEPT) FLOORS.clear();
    const floor = FLOORS.get(key) ?? new Floor(frozen(rooms));
    FLOORS.set(key, floor);
    BY_IDENTITY.set(rooms, floor);
    return floor;
  }

  isOpen(tile: number): boolean {
    return this.open[tile] === 1;
  }

  /** Bodies meet walls as squares. */
  fits(x: number, y: number, radius: number): boolean {
    const half = radius - 0.001;
    const left = lineOf(x - half);
    const right = lineOf(x + half);
    const bottom = lineOf(y + half);
    for (let row = lineOf(y - half); row <= bottom; row++)
      for (let column = left; column <= right; column++)
        if (!this.isOpen(row * SIDE + column)) return false;
    return true;
  }

  /** How far a ray goes before it meets a wall. */
  range({ x, y }: Spot, { x: dx, y: dy }: Spot): number {
    let least = Infinity;
    for (const { from, to } of this.walls) {
      const isLevel = from.y === to.y;
      const range = isLevel ? (from.y - y) / dy : (from.x - x) / dx;
      if (!(range >= 0 && range < least)) continue;
      const at = isLevel ? x + range * dx : y + range * dy;
      if (
        isLevel
          ? at >= from.x - SEAM && at <= to.x + SEAM
          : at >= from.y - SEAM && at <= to.y + SEAM
      )
        least = range;
    }
    return Number.isFinite(least) ? least : 0;
  }

  /** The distance to the nearest wall. */
  clearance({ x, y }: Spot): number {
    let least = Infinity;
    for (const { from, to } of this.walls) {
      const dx = Math.max(from.x - x, 0, x - to.x);
      const dy = Math.max(from.y - y, 0, y - to.y);
      least = Math.min(least, dx * dx + dy * dy);
    }
    return Math.sqrt(least);
  }

  /** `step` leads from a tile to the next along the wall, and `over` to the one on its other side. */
  private wallsAlong(step: number, over: number): Wall[] {
    const isWalled = (tile: number): boolean => this.isOpen(tile) !== this.isOpen(tile - over);
    const cornerOf = (tile: number): Spot => ({
      x: edgeOf(tile % SIDE),
      y: edgeOf(Math.floor(tile / SIDE)),
    });
    return [...this.open.keys()]
      .filter((tile) => isWalled(tile) && !isWalled(tile - step))
      .map((start) => {
        let end = start;
        while (isWalled(end)) end += step;
        return { from: cornerOf(start), to: cornerOf(end) };
      });
  }
}
