/** What is done to a finished level: the rulebook's `layout`, and seeded variants. */
import { own, sortedEntries } from '../../../engine/base/json.ts';
import type { Random } from '../../../engine/base/random.ts';
import { boxOf } from '../geometry.ts';
import { PLATFORM, sectionOf } from '../kinds.ts';
import { fieldOf, MAX_PIECES, pieceOutline, type Level, type Piece } from '../level.ts';
import type { BirdsRules, Extra } from '../rulebook.ts';
import { GROUND_LEVEL } from '../state.ts';
import { onFreeGround } from './ground.ts';

/** The underside of the ceiling from which an upside-down level hangs. */
const CEILING = { level: 6.5, depth: 0.6 };
const VARIANT = { shift: 1, distractors: [1, 5], room: 1 } as const;
const DISTRACTORS = {
  kinds: ['wood', 'stone', 'ice'],
  shapes: ['square-small', 'rect-small', 'rect-fat', 'rect-big', 'square-hole', 'triangle'],
  /** They keep this far from the slingshot and from the world's edge. */
  margin: 3,
};

export function laidOut(rules: BirdsRules, level: Level, random: Random): Level {
  const { swap, spareBirds, extras, upsideDown, slingSide } = rules.layout;
  const swapped = (kind: string): string => own(swap, kind) ?? kind;
  let result: Level = {
    ...level,
    birds: [...level.birds, ...Array<string>(spareBirds).fill(level.birds.at(-1) ?? 'red')].map(
      swapped,
    ),
    pieces: level.pieces.map((it) => ({ ...it, kind: swapped(it.kind) })),
  };
  for (const [kind, extra] of sortedEntries(extras)) {
    for (let made = 0; made < extra.count && result.pieces.length < MAX_PIECES; made++)
      result = withExtra(rules, result, kind, extra, random);
  }
  if (upsideDown) result = hung(rules, result);
  return slingSide === 'right' && result.sling[0] < 0 ? mirrored(rules, result) : result;
}

/** Shifted sideways, with blocks on the ground well clear of the rest, as in the published benchmarks. */
export function varied(rules: BirdsRules, level: Level, random: Random): Level {
  const shift = VARIANT.shift * (2 * random.next() - 1);
  let result = { ...level, pieces: level.pieces.map((it) => ({ ...it, x: it.x + shift })) };
  const reach = Math.min(level.halfWidth, Math.abs(level.sling[0])) - DISTRACTORS.margin;
  const [left, , right] = boxOf(
    result.pieces.filter(({ y }) => y < CEILING.level).flatMap((it) => pieceOutline(rules, it)),
  );
  for (
    let count = rules.gravity[1] < 0 ? random.between(...VARIANT.distractors) : 0;
    count > 0;
    count--
  ) {
    const body = { kind: random.pick(DISTRACTORS.kinds), shape: random.pick(DISTRACTORS.shapes) };
    const piece = onFreeGround(
      rules,
      fieldOf(rules, result).things,
      body,
      [-reach, reach],
      random,
      VARIANT.room,
    );
    if (piece && (piece.x < left || piece.x > right))
      result = { ...result, pieces: [...result.pieces, piece] };
  }
  return result;
}

function withExtra(
  rules: BirdsRules,
  level: Level,
  kind: string,
  { shape, width, height, within }: Extra,
  random: Random,
): Level {
  const section = sectionOf(rules, kind);
  if (section === 'birds') return { ...level, birds: [...level.birds, kind] };
  const [left, bottom, right, top] = within;
  const piece =
    section === 'scenery'
      ? {
          kind,
          size: [width, height] as const,
          x: left + (right - left) * random.next(),
          y: bottom + (top - bottom) * random.next(),
          angle: 0,
        }
      : onFreeGround(rules, fieldOf(rules, level).things, { kind, shape }, [left, right], random);
  return piece ? { ...level, pieces: [...level.pieces, piece] } : level;
}

function mirrored(rules: BirdsRules, level: Level): Level {
  return {
    ...level,
    sling: [-level.sling[0], level.sling[1]],
    pieces: level.pieces.map((it) => mirror(rules, it)),
  };
}

/** A wedge is its own mirror image only after a quarter turn. */
function mirror(rules: BirdsRules, piece: Piece): Piece {
  const isWedge = own(rules.shapes, piece.shape ?? '')?.form === 'wedge';
  return { ...piece, x: -piece.x, angle: (isWedge ? 90 : 0) - piece.angle };
}

function hung(rules: BirdsRules, level: Level): Level {
  const ceiling = {
    kind: PLATFORM,
    size: [2 * level.halfWidth, CEILING.depth] as const,
    x: 0,
    y: CEILING.level + CEILING.depth / 2,
    angle: 0,
  };
  const pieces = level.pieces.map((it) => ({
    ...it,
    y: GROUND_LEVEL + CEILING.level - it.y,
    angle: mirror(rules, it).angle + 180,
  }));
  return { ...level, pieces: [...pieces, ceiling] };
}
