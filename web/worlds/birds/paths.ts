/** Ways across the sky: the trails of real shots, the fan of considered ones, and the ghost of the expected one. */
import { Container, Graphics, type PointData } from 'pixi.js';
import type { Sketch } from '../../../engine/agents/journal.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { NOVELTY, THOUGHT } from '../../stage/colours.ts';
import { label } from '../../stage/label.ts';
import type { Marks } from '../view.ts';
import { drawn } from './place.ts';

const TRAIL_EVERY = 3;
const NO_PATH: readonly Point[] = [];

export class Paths extends Container {
  readonly fan = this.addChild(new Graphics());
  private readonly trails = this.addChild(new Graphics());
  private readonly ghost = this.addChild(new Graphics());
  private readonly rings = this.addChild(new Container());
  private earlier: (readonly PointData[])[] = [];
  private expected: readonly Point[] = [];
  private surprise: Marks['surprise'];

  clear(): void {
    this.earlier = [];
    this.expect([], []);
    this.trace([]);
  }

  expect(path: readonly Point[], alternatives: readonly Sketch[]): void {
    this.expected = path;
    this.fan.clear().alpha = 1;
    for (const { path: way, merit } of alternatives) {
      this.fan
        .poly(way.map(drawn), false)
        .stroke({ color: THOUGHT, width: 0.6 + 3 * merit, alpha: 0.16 + 0.3 * merit });
    }
    this.drawGhost(THOUGHT);
  }

  /** Draws the trail of the shot under way over the earlier ones. */
  trace(trail: readonly PointData[]): void {
    this.trails.clear();
    for (const dots of [...this.earlier, trail]) {
      const isLatest = dots === trail;
      for (const { x, y } of dots.filter((_dot, tick) => tick % TRAIL_EVERY === 0))
        this.trails.circle(x, y, isLatest ? 3.4 : 2.4);
      if (dots.length > 0)
        this.trails
          .fill({ color: '#fff', alpha: isLatest ? 1 : 0.6 })
          .stroke({ color: '#4b6b7c', width: 0.8, alpha: isLatest ? 0.6 : 0.3 });
    }
  }

  keep(trail: readonly PointData[]): void {
    this.earlier.push(trail);
  }

  /** Draws what was expected of the last shot. A surprise turns that to the colour of novelty, and rings its places. */
  lookBack(expected: readonly Point[] = NO_PATH, surprise: Marks['surprise']): void {
    if (expected === this.expected && surprise === this.surprise) return;
    this.hideRings();
    [this.expected, this.surprise] = [expected, surprise];
    this.drawGhost(surprise ? NOVELTY : THOUGHT);
    if (!surprise) return;
    for (const [index, { x, y }] of surprise.places.slice(0, 8).map(drawn).entries()) {
      this.rings.addChild(new Graphics().circle(x, y, 24).stroke({ color: NOVELTY, width: 3.5 }));
      if (index === 0 && surprise.expected)
        this.rings
          .addChild(label(`Expected ${surprise.expected}`, NOVELTY, 19))
          .position.set(x, y - 30);
    }
  }

  hideRings(): void {
    this.surprise = undefined;
    for (const child of this.rings.removeChildren()) child.destroy();
  }

  private drawGhost(color: string): void {
    const [{ ghost }, points] = [this, this.expected.map(drawn)];
    ghost.clear();
    for (const [index, from] of points.entries()) {
      const to = points[index + 1];
      if (to)
        ghost
          .moveTo(from.x, from.y)
          .lineTo(from.x + 0.55 * (to.x - from.x), from.y + 0.55 * (to.y - from.y));
    }
    if (points.length > 1) ghost.stroke({ color, width: 3, alpha: 0.8, cap: 'round' });
  }
}
