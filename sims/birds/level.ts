/** A level as data: what generators make, files and links hold, and the editor edits. */
import * as v from 'valibot';
import { InputError, quote, within } from '../../engine/base/errors.ts';
import { lookUp, suggest } from '../../engine/base/suggest.ts';
import { wholeNumber } from '../../engine/base/text.ts';
import { DEGREE } from '../../engine/base/trig.ts';
import { nameSchema } from '../../engine/rules/fields.ts';
import type { Point } from '../../engine/rules/lens.ts';
import {
  boxesMeet,
  boxOf,
  centroidOf,
  placed,
  rectangle,
  type Box,
  type Outline,
} from './geometry.ts';
import { bodyOutline, GROUND, sectionOf } from './kinds.ts';
import { MAX_COORDINATE, type BirdsRules } from './rulebook.ts';
import { groundOf, type Field, type Thing } from './state.ts';

export const LEVEL_VERSION = 1;
export const MAX_PIECES = 2000;
export const MAX_BIRDS = 50;
/** Each such pair is work in every tick. A wall of the most pieces has under 8,000. */
const MAX_OVERLAPS = 10_000;
export const MIN_SCENERY_SIZE = 0.02;

/** A block has a `shape`, and scenery a `size`. */
export interface Piece {
  /** A material, a kind of pig or a kind of scenery. */
  readonly kind: string;
  readonly shape?: string;
  readonly size?: Point;
  /** The centre of its bounding box before it is turned. */
  readonly x: number;
  readonly y: number;
  /** In degrees, anticlockwise. */
  readonly angle: number;
}

export interface Level {
  readonly version: typeof LEVEL_VERSION;
  /** The world ends this far to the left and right of 0. */
  readonly halfWidth: number;
  /** Where a bird rests in the slingshot. */
  readonly sling: Point;
  readonly birds: readonly string[];
  readonly pieces: readonly Piece[];
  /** Whether each game shifts it a little and adds blocks that do not matter. */
  readonly varies?: boolean;
}

export const EMPTY_LEVEL: Level = {
  version: LEVEL_VERSION,
  halfWidth: 17.5,
  sling: [-12.15, -1.7],
  birds: [],
  pieces: [],
};

const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const coordinate = between(-MAX_COORDINATE, MAX_COORDINATE);
const length = between(MIN_SCENERY_SIZE, MAX_COORDINATE);

export const levelSchema: v.GenericSchema<unknown, Level> = v.strictObject({
  version: v.literal(LEVEL_VERSION),
  halfWidth: between(1, MAX_COORDINATE),
  sling: v.strictTuple([coordinate, coordinate]),
  birds: v.pipe(v.array(nameSchema), v.maxLength(MAX_BIRDS)),
  pieces: v.pipe(
    v.array(
      v.strictObject({
        kind: nameSchema,
        shape: v.optional(nameSchema),
        size: v.optional(v.strictTuple([length, length])),
        x: coordinate,
        y: coordinate,
        angle: between(-360, 360),
      }),
    ),
    v.maxLength(MAX_PIECES),
  ),
  varies: v.optional(v.boolean()),
});

/** Refuses a level that names what the rulebook lacks, or is too crowded to simulate. */
export function checkLevel(rules: BirdsRules, { birds, pieces }: Level): void {
  for (const kind of birds) lookUp(rules.birds, kind, 'bird');
  for (const [index, { kind, shape = '', size }] of pieces.entries()) {
    within(`piece ${index + 1}`, () => {
      const section = sectionOf(rules, kind);
      if (section === 'materials') lookUp(rules.shapes, shape, 'shape');
      if (section === 'scenery' && !size) throw new InputError(`${quote(kind)} needs a size`);
      if (section && section !== 'birds') return;
      const kinds = Object.keys({ ...rules.materials, ...rules.pigs, ...rules.scenery });
      throw new InputError(
        `there is no material, pig or scenery ${quote(kind)}.${suggest(kind, kinds)}`,
      );
    });
  }
  if (isTooCrowded(rules, pieces)) {
    throw new InputError(
      `more than ${wholeNumber(MAX_OVERLAPS)} pairs of its pieces overlap, the limit; look for pieces at the same place`,
    );
  }
}

/** By bounding boxes. Scenery may overlap other scenery at no cost. */
function isTooCrowded(rules: BirdsRules, pieces: readonly Piece[]): boolean {
  const boxes = pieces.map((it) => boxOf(pieceOutline(rules, it)));
  const isFixed = pieces.map(({ kind }) => sectionOf(rules, kind) === 'scenery');
  let count = 0;
  for (const [index, box] of boxes.entries()) {
    for (let other = 0; other < index; other++)
      if (!(isFixed[index] && isFixed[other]) && boxesMeet(box, boxes[other] as Box)) count++;
    if (count > MAX_OVERLAPS) return true;
  }
  return false;
}

/** Where a piece lies in the world. */
export function pieceOutline(rules: BirdsRules, piece: Piece): Point[] {
  return placed(localOutline(rules, piece), { ...piece, angle: piece.angle * DEGREE });
}

function localOutline(rules: BirdsRules, { kind, shape, size = [1, 1] }: Piece): Outline {
  return sectionOf(rules, kind) === 'scenery'
    ? rectangle(...size)
    : bodyOutline(rules, kind, shape);
}

export function thingOf(rules: BirdsRules, piece: Piece, id: number): Thing {
  const [own, angle] = [localOutline(rules, piece), piece.angle * DEGREE];
  const centre = centroidOf(own);
  const [x, y] = placed([centre], { ...piece, angle })[0] as Point;
  const outline = placed(own, { x: -centre[0], y: -centre[1], angle: 0 });
  const isBlock = sectionOf(rules, piece.kind) === 'materials';
  return {
    id,
    kind: piece.kind,
    ...(isBlock && { shape: piece.shape }),
    outline,
    x,
    y,
    angle,
    wear: 0,
  };
}

/** A level as it is laid out, before it has settled. */
export function fieldOf(rules: BirdsRules, { halfWidth, sling, birds, pieces }: Level): Field {
  const ground = { id: 0, kind: GROUND, wear: 0, ...groundOf(halfWidth) };
  const things = pieces.map((piece, index) => thingOf(rules, piece, index + 1));
  return { things: [ground, ...things], sling, halfWidth, birds, birdsSpent: 0 };
}
