import { Random } from '../../../engine/base/random.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { cellsWithin } from '../../../sims/craft/geometry.ts';
import { floorOf, roomAt, WALL, type Room } from '../../../sims/craft/rooms.ts';
import { disc, line, slab, type Figure, type Shape } from '../../stage/figure.ts';

/** Cells are squashed, as if seen at a slant; things stand upright on them. */
export const CELL = { width: 32, height: 20 } as const;
export const GRASS = '#b5d17e';

export function centreOf([x, y]: Point): { x: number; y: number } {
  return { x: (x + 0.5) * CELL.width, y: (y + 0.5) * CELL.height };
}

export function cellAt({ x, y }: { x: number; y: number }): Point {
  return [Math.floor(x / CELL.width), Math.floor(y / CELL.height)];
}

/** The meadow, the paved side rooms, and the walls round them. */
export function groundOf(size: Point, rooms: readonly Room[]): Figure {
  const random = new Random(0, 'meadow');
  const floors = rooms.flatMap((room, index) =>
    index === 0
      ? [...floor(room, GRASS, '#afcc77'), ...growth(room, random)]
      : floor(room, '#e0d3b4', '#d9cbaa'),
  );
  return {
    box: [0, 0, size[0] * CELL.width, size[1] * CELL.height],
    shapes: [...floors, ...walls(size, rooms, random)],
  };
}

/** It reaches half a cell under the walls. */
function floor(room: Room, colour: string, checkColour: string): Shape[] {
  const { width: w, height: h } = CELL;
  const { from, to, door } = room;
  const checks = floorOf(room)
    .filter(([x, y]) => (x + y) % 2 === 0)
    .map(([x, y]) => `M${x * w} ${y * h}h${w}v${h}h${-w}z`);
  const [across, down] = [to[0] - from[0] + 2, to[1] - from[1] + 2];
  return [
    slab((from[0] - 0.5) * w, (from[1] - 0.5) * h, across * w, down * h, 4, colour),
    ...(door ? [slab(door[0] * w, door[1] * h, w, h, 0, colour)] : []),
    { d: checks.join(''), fill: checkColour },
  ];
}

function growth(room: Room, random: Random): Shape[] {
  return floorOf(room).flatMap((cell) => {
    const x = centreOf(cell).x + random.between(-9, 9);
    const y = centreOf(cell).y + random.between(-3, 6);
    if (random.chance(0.09)) return [line(`M${x - 3} ${y - 3}l2 3 1-5 1 5 2-3`, '#97ba62', 1.2)];
    return random.chance(0.02) ? [disc(x, y, 2.2, '#f7f6e2'), disc(x, y, 0.9, '#e9c04a')] : [];
  });
}

function walls([width, height]: Point, rooms: readonly Room[], random: Random): Shape[] {
  const { width: w, height: h } = CELL;
  const isFloor = (cell: Point): boolean => roomAt(cell, rooms) !== WALL;
  return floorOf({ from: [0, 0], to: [width - 1, height - 1], door: null })
    .filter((cell) => !isFloor(cell) && cellsWithin(cell, 1).some(isFloor))
    .flatMap(([x, y]) => [
      slab(x * w + 1, y * h + 3, w - 2, h - 3, 5, '#968c79'),
      slab(x * w + 1, y * h, w - 2, h - 5, 5, random.pick(['#c4bba9', '#cdc5b4', '#bcb3a1'])),
    ]);
}
