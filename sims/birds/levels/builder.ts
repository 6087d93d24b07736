import type { Random } from '../../../engine/base/random.ts';
import { atan2, DEGREE, hypot } from '../../../engine/base/trig.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { boxOf } from '../geometry.ts';
import { PLATFORM } from '../kinds.ts';
import { EMPTY_LEVEL, pieceOutline, type Level, type Piece } from '../level.ts';
import type { BirdsRules } from '../rulebook.ts';
import { GROUND_LEVEL } from '../state.ts';
import { SKIN } from './ground.ts';

const THICKNESS = 0.3;
export const UPRIGHT = 90;

/** Lays out a level. Heights count from the ground, and x from wherever `at` has put the origin. */
export class Builder {
  private readonly pieces: Piece[] = [];
  private birds: string[] = ['red'];
  private origin = 0;

  constructor(
    private readonly rules: BirdsRules,
    readonly random: Random,
  ) {}

  /** A seeded number in a range. */
  any(low: number, high: number): number {
    return Math.round(100 * (low + (high - low) * this.random.next())) / 100;
  }

  /** Puts the origin somewhere between two places in the world. The slingshot stands at -12. */
  at(low: number, high: number): void {
    this.origin = this.any(low, high);
  }

  shoot(...birds: string[]): void {
    this.birds = birds;
  }

  slab(left: number, bottom: number, right: number, top: number, kind = PLATFORM): void {
    this.add({
      kind,
      size: [right - left, top - bottom],
      x: (left + right) / 2,
      y: (bottom + top) / 2,
      angle: 0,
    });
  }

  /** A thin platform whose top is at `height`. */
  ledge(left: number, right: number, height: number): void {
    this.slab(left, height - THICKNESS, right, height);
  }

  /** A thin platform whose left face is at `x`. */
  wall(x: number, bottom: number, top: number): void {
    this.slab(x, bottom, x + THICKNESS, top);
  }

  /** A thin platform whose top runs from one point to another on its right. */
  ramp([x1, y1]: Point, [x2, y2]: Point): void {
    const length = hypot(x2 - x1, y2 - y1);
    const sink = THICKNESS / 2 / length;
    this.add({
      kind: PLATFORM,
      size: [length, THICKNESS],
      x: (x1 + x2) / 2 + (y2 - y1) * sink,
      y: (y1 + y2) / 2 - (x2 - x1) * sink,
      angle: atan2(y2 - y1, x2 - x1) / DEGREE,
    });
  }

  /** Stands a block on a floor, and returns the height of its top. */
  block(kind: string, shape: string, x: number, floor: number, angle = 0): number {
    return this.stand({ kind, shape, x, y: 0, angle }, floor);
  }

  pig(x: number, floor: number, kind = 'small'): number {
    return this.stand({ kind, x, y: 0, angle: 0 }, floor);
  }

  widthOf(shape: string): number {
    return this.rules.shapes[shape]?.width ?? 0;
  }

  level(): Level {
    return { ...EMPTY_LEVEL, birds: this.birds, pieces: this.pieces };
  }

  private stand(piece: Piece, floor: number): number {
    const [, bottom, , top] = boxOf(pieceOutline(this.rules, piece));
    const y = floor + SKIN - bottom;
    this.add({ ...piece, y });
    return y + top;
  }

  private add(piece: Piece): void {
    this.pieces.push({ ...piece, x: piece.x + this.origin, y: piece.y + GROUND_LEVEL });
  }
}

export type Template = (builder: Builder) => void;
