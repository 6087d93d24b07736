/** Where a piece that is dragged comes to lie. */
import { boxesMeet, boxOf, gapBetween, placed } from '../../../../sims/birds/geometry.ts';
import { traitsOf } from '../../../../sims/birds/kinds.ts';
import { pieceOutline, type Level, type Piece } from '../../../../sims/birds/level.ts';
import { SKIN } from '../../../../sims/birds/levels/ground.ts';
import type { BirdsRules } from '../../../../sims/birds/rulebook.ts';
import { groundOf } from '../../../../sims/birds/state.ts';

export const GRID = 0.1;
/** A body this near above a support drops onto it, and one inside something is lifted out. */
const REACH = { down: 0.6, up: 8, step: 0.05, halvings: 8 };

const tidy = (value: number): number => Math.round(value * 10_000) / 10_000 + 0;

/** On the grid sideways; a body also rests on whatever is under it. `ignored` is the piece's own index. */
export function snapped(rules: BirdsRules, level: Level, piece: Piece, ignored?: number): Piece {
  const onGrid = {
    ...piece,
    x: tidy(Math.round(piece.x / GRID) * GRID),
    y: tidy(Math.round(piece.y / GRID) * GRID),
  };
  if (traitsOf(rules, piece.kind).section === 'scenery') return onGrid;
  const ground = groundOf(level.halfWidth);
  const others = level.pieces.filter(
    (it, index) => index !== ignored && traitsOf(rules, it.kind).solid,
  );
  const solids = [
    placed(ground.outline, ground),
    ...others.map((it) => pieceOutline(rules, it)),
  ].map((outline) => ({ outline, box: boxOf(outline) }));
  const isFree = (y: number): boolean => {
    const outline = pieceOutline(rules, { ...onGrid, y });
    const box = boxOf(outline);
    return solids.every(
      (it) => !boxesMeet(box, it.box, SKIN) || gapBetween(outline, it.outline) >= SKIN - 1e-4,
    );
  };
  const wasFree = isFree(onGrid.y);
  const [step, reach] = wasFree ? [-REACH.step, REACH.down] : [REACH.step, REACH.up];
  for (let y = onGrid.y; Math.abs(y - onGrid.y) < reach; y += step) {
    if (isFree(y + step) === wasFree) continue;
    let [low, high] = [Math.min(y, y + step), Math.max(y, y + step)];
    for (let halved = 0; halved < REACH.halvings; halved++) {
      if (isFree((low + high) / 2)) high = (low + high) / 2;
      else low = (low + high) / 2;
    }
    return { ...onGrid, y: tidy(high) };
  }
  return onGrid;
}
