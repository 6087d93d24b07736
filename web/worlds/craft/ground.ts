import { Random } from '../../../engine/base/random.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { insideCells } from '../../../sims/craft/geometry.ts';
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

const made = new Map<string, Figure>();

/** The meadow and the wall round it. */
export function groundOf(size: Point): Figure {
  const figure = made.get(size.join()) ?? drawGround(size);
  made.set(size.join(), figure);
  return figure;
}

function drawGround(size: Point): Figure {
  const { width: w, height: h } = CELL;
  const [width, height] = [size[0] * w, size[1] * h];
  const random = new Random(0, 'meadow');
  const checks: string[] = [];
  const growth: Shape[] = [];
  for (const cell of insideCells(size)) {
    if ((cell[0] + cell[1]) % 2 === 0)
      checks.push(`M${cell[0] * w} ${cell[1] * h}h${w}v${h}h${-w}z`);
    const x = centreOf(cell).x + random.between(-9, 9);
    const y = centreOf(cell).y + random.between(-3, 6);
    if (random.chance(0.09))
      growth.push(line(`M${x - 3} ${y - 3}l2 3 1-5 1 5 2-3`, '#97ba62', 1.2));
    else if (random.chance(0.02))
      growth.push(disc(x, y, 2.2, '#f7f6e2'), disc(x, y, 0.9, '#e9c04a'));
  }
  const stones: Shape[] = [];
  for (let y = 0; y < size[1]; y++) {
    const isEdgeRow = y === 0 || y === size[1] - 1;
    for (let x = 0; x < size[0]; x += isEdgeRow ? 1 : size[0] - 1) {
      const face = random.pick(['#c4bba9', '#cdc5b4', '#bcb3a1']);
      stones.push(
        slab(x * w + 1, y * h + 3, w - 2, h - 3, 5, '#968c79'),
        slab(x * w + 1, y * h, w - 2, h - 5, 5, face),
      );
    }
  }
  return {
    box: [0, 0, width, height],
    shapes: [
      slab(w / 2, h / 2, width - w, height - h, 4, GRASS),
      { d: checks.join(''), fill: '#afcc77' },
      ...growth,
      ...stones,
    ],
  };
}
