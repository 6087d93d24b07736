import { Container, Graphics } from 'pixi.js';
import type { Point } from '../../../engine/rules/lens.ts';
import { NOVELTY, THOUGHT } from '../../stage/colours.ts';
import { label } from '../../stage/label.ts';
import type { Marks } from '../view.ts';
import { CELL, centreOf } from './ground.ts';

const DOT_SPACING = 11;

/** The plan as a dotted trail on the ground, and a surprise as rings with a ghost of what was expected. */
export class MarkLayer {
  readonly onGround = new Graphics();
  readonly overhead = new Container();
  private marks: Pick<Marks, 'route' | 'surprise'> = { route: [] };

  set(marks: Marks, mapWidth: number): void {
    const isNew = marks.surprise !== this.marks.surprise;
    this.marks = marks;
    if (!isNew) return;
    for (const child of this.overhead.removeChildren()) child.destroy({ children: true });
    const place = marks.surprise?.places[0];
    if (place && marks.surprise.expected)
      this.overhead.addChild(ghost(marks.surprise.expected, place, mapWidth));
  }

  draw(player: { x: number; y: number }, front: Point | undefined): void {
    const { onGround, marks } = this;
    const ring = (cell: Point, color: string, width: number): void => {
      const { x, y } = centreOf(cell);
      onGround.ellipse(x, y + 1, CELL.width * 0.62, CELL.height * 0.58).stroke({ color, width });
    };
    onGround.clear();
    let from = player;
    for (const [leg, place] of marks.route.entries()) {
      const to = centreOf(place);
      const dots = Math.floor(Math.hypot(to.x - from.x, to.y - from.y) / DOT_SPACING);
      for (let i = 2; i < dots - 1; i++) {
        onGround.circle(
          to.x + ((from.x - to.x) * i) / dots,
          to.y + ((from.y - to.y) * i) / dots,
          leg === 0 ? 2.2 : 1.6,
        );
      }
      if (dots > 3) onGround.fill({ color: THOUGHT, alpha: leg === 0 ? 0.8 : 0.3 });
      from = to;
    }
    if (marks.route[0]) ring(marks.route[0], THOUGHT, 2);
    for (const place of marks.surprise?.places ?? []) ring(place, NOVELTY, 3);
    if (front) {
      onGround
        .roundRect(front[0] * CELL.width, front[1] * CELL.height, CELL.width, CELL.height, 5)
        .fill({ color: '#fff', alpha: 0.45 });
    }
    onGround.ellipse(player.x, player.y + 3, 13, 5).fill({ color: '#263a14', alpha: 0.22 });
  }
}

function ghost(expected: string, place: Point, mapWidth: number): Container {
  const text = label(`Expected: ${expected}`, NOVELTY);
  const half = text.width / 2 + 8;
  const bubble = new Graphics()
    .roundRect(-half, -text.height - 4, 2 * half, text.height + 8, 12)
    .fill({ color: '#fffcf5', alpha: 0.8 })
    .stroke({ color: NOVELTY, width: 1.5 });
  const { x, y } = centreOf(place);
  const position = {
    x: Math.min(Math.max(x, half), mapWidth - half),
    y: y < 110 ? y + 52 : y - 76,
  };
  return new Container({ children: [bubble, text], position });
}
