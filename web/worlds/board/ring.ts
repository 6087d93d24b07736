/** Where the positions of the track lie: clockwise round a rectangle, from its bottom right corner. */
import { clamp } from '../../../engine/base/numbers.ts';
import type { SeenSquare } from '../../../sims/board/observation.ts';

export const CELL = { width: 96, height: 64 };

/** The share of the positions that lie up the sides, since a stage is wider than it is high. */
const UPRIGHT = 0.4;

export class Ring {
  /** The index of the square at each position. */
  readonly track: readonly number[];
  readonly width: number;
  readonly height: number;
  private readonly columns: number;
  private readonly rows: number;

  constructor(squares: readonly SeenSquare[]) {
    this.track = squares.flatMap(({ width }, index) => Array<number>(width).fill(index));
    const half = Math.max(16, Math.ceil(this.track.length / 2));
    this.rows = Math.round(UPRIGHT * half);
    this.columns = half - this.rows;
    this.width = (this.columns + 1) * CELL.width;
    this.height = (this.rows + 1) * CELL.height;
  }

  /** Also of a place between two positions. */
  centreOf(position: number): { x: number; y: number } {
    const { columns, rows, track } = this;
    const [from, to] = [Math.floor(position), Math.floor(position) + 1].map((it) => {
      const at = ((it % track.length) + track.length) % track.length;
      const past = (corner: number, side: number): number => clamp(at - corner, 0, side);
      return [
        columns - past(0, columns) + past(columns + rows, columns),
        rows - past(columns, rows) + past(2 * columns + rows, rows),
      ];
    }) as [[number, number], [number, number]];
    const share = position - Math.floor(position);
    return {
      x: (from[0] + (to[0] - from[0]) * share + 0.5) * CELL.width,
      y: (from[1] + (to[1] - from[1]) * share + 0.5) * CELL.height,
    };
  }
}
