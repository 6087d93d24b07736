import type { Random } from '../../../engine/base/random.ts';
import { boxesMeet, boxOf, placed } from '../geometry.ts';
import { GROUND, traitsOf } from '../kinds.ts';
import { pieceOutline, type Piece } from '../level.ts';
import type { BirdsRules } from '../rulebook.ts';
import { GROUND_LEVEL, type Thing } from '../state.ts';

/** Bodies at rest lie this far apart, since each has a thin skin. */
export const SKIN = 0.015;
const TRIES = 40;

/** The piece standing on the ground between two places, `room` clear of all else. Undefined where there is no room. */
export function onFreeGround(
  rules: BirdsRules,
  things: readonly Thing[],
  body: Pick<Piece, 'kind' | 'shape'>,
  [from, to]: readonly [number, number],
  random: Random,
  room = 0.3,
): Piece | undefined {
  const taken = things
    .filter(({ kind }) => kind !== GROUND && traitsOf(rules, kind).solid)
    .map((it) => boxOf(placed(it.outline, it)));
  const [, bottom] = boxOf(pieceOutline(rules, { ...body, x: 0, y: 0, angle: 0 }));
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const piece = {
      ...body,
      x: from + (to - from) * random.next(),
      y: GROUND_LEVEL + SKIN - bottom,
      angle: 0,
    };
    const box = boxOf(pieceOutline(rules, piece));
    if (!taken.some((it) => boxesMeet(it, box, room))) return piece;
  }
  return undefined;
}
