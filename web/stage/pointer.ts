import { Graphics, type PointData } from 'pixi.js';
import type { Point } from '../../engine/rules/lens.ts';
import type { Marks } from '../worlds/view.ts';
import { NOVELTY, THOUGHT } from './colours.ts';

const EDGE = '#fffcf5';
const FLASH = '#ffd84a';
const MOST_PLACES = 12;

/** Shows what an answer is about: a ring with an arrow for each place, and each way as thick as it is good. A rule's flashes are stars. */
export class Pointer extends Graphics {
  private shown: Marks['pointer'];

  constructor(private readonly drawn: (place: Point) => PointData) {
    super();
  }

  point(pointer: Marks['pointer']): void {
    if (pointer === this.shown) return;
    const { places = [], paths = [], flashes = [] } = (this.shown = pointer) ?? {};
    this.clear();
    for (const { path, merit } of paths.filter((it) => it.path.length > 1))
      this.poly(path.map(this.drawn), false).stroke({
        color: THOUGHT,
        width: 1.5 + 3.5 * merit,
        alpha: 0.45 + 0.45 * merit,
      });
    for (const { x, y } of flashes.map(this.drawn))
      this.star(x, y, 8, 34, 19)
        .fill({ color: FLASH, alpha: 0.45 })
        .stroke({ color: NOVELTY, width: 3 });
    for (const { x, y } of places.slice(0, MOST_PLACES).map(this.drawn)) {
      this.circle(x, y, 28).stroke({ color: EDGE, width: 8 });
      this.circle(x, y, 28).stroke({ color: THOUGHT, width: 4 });
      this.poly([x, y - 36, x - 12, y - 56, x + 12, y - 56])
        .fill(THOUGHT)
        .stroke({ color: EDGE, width: 2 });
    }
  }
}
