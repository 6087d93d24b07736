import type { Lens, Point } from '../../engine/rules/lens.ts';
import { pointOf, SIZE } from './geometry.ts';

export interface CornersObservation {
  readonly at: Point;
  /** What the last move paid. */
  readonly reward: number;
  /** The cell that it entered, from which the player may have been sent on. Null where it entered none. */
  readonly entered: Point | null;
  readonly total: number;
  readonly stepsLeft: number;
}

/** What a spectator is shown besides. */
export interface CornersPicture extends CornersObservation {
  /** `paid` is what it last paid in this game, if it has been entered. */
  readonly rewards: readonly {
    readonly name: string;
    readonly at: Point;
    readonly value: number;
    readonly paid: number | null;
  }[];
  readonly walls: readonly Point[];
  /** The latest moves, oldest first. */
  readonly trail: readonly Pick<CornersObservation, 'at' | 'entered' | 'reward'>[];
}

/** The view turns about the middle of the grid. */
export function seen(cell: number, lens: Lens): Point {
  const [[x, y], middle] = [pointOf(cell), (SIZE - 1) / 2];
  const [dx, dy] = lens.rotate([x - middle, y - middle]);
  return [middle + dx, middle + dy];
}
