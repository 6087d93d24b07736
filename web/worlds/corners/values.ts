import { Container, Graphics, type Text } from 'pixi.js';
import type { Valuation } from '../../../engine/agents/journal.ts';
import { THOUGHT } from '../../stage/colours.ts';
import { label } from '../../stage/label.ts';
import { CELL, centreOf, INK } from './art.ts';

const SHUNNED = '#b0641c';

/** What the learner thinks of each cell: a tint and a number for its worth, and an arrow for its best move. */
export class ValueLayer extends Container {
  private readonly paint = this.addChild(new Graphics());
  private readonly numbers: Text[] = [];
  private shown: readonly Valuation[] | undefined;

  /** `covered` are the cells, as "x,y", where a number would be half hidden. */
  set(values: readonly Valuation[] | undefined, covered: ReadonlySet<string>): void {
    if (values === this.shown) return;
    const { paint, numbers } = this;
    const all = (this.shown = values) ?? [];
    const most = Math.max(1e-9, ...all.map(({ value }) => Math.abs(value)));
    paint.clear();
    for (const text of numbers) text.visible = false;
    for (const [index, { place, value, way }] of all.entries()) {
      const { x, y } = centreOf(place);
      const share = Math.abs(value) / most;
      paint
        .roundRect(x - CELL / 2 + 2, y - CELL / 2 + 2, CELL - 4, CELL - 4, 7)
        .fill({ color: value < 0 ? SHUNNED : THOUGHT, alpha: 0.6 * share });
      if (way) {
        const [dx, dy] = way;
        const corner = (along: number, across: number): number[] => [
          x + dx * along - dy * across,
          y - 6 + dy * along + dx * across,
        ];
        paint
          .poly([corner(12, 0), corner(-8, 10), corner(-3, 0), corner(-8, -10)].flat())
          .fill({ color: INK, alpha: 0.3 + 0.45 * share });
      }
      const text = (numbers[index] ??= this.addChild(label('', INK, 12)));
      text.text = value.toFixed(Math.abs(value) < 10 ? 1 : 0);
      text.visible = Math.abs(value) >= 0.05 && !covered.has(place.join());
      text.position.set(x, y + CELL / 2 - 3);
    }
  }
}
