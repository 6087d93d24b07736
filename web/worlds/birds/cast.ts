/** The sprites of the things and birds on the stage. */
import { Container, Graphics, type Sprite } from 'pixi.js';
import { clamp } from '../../../engine/base/numbers.ts';
import { boxOf } from '../../../sims/birds/geometry.ts';
import { GROUND } from '../../../sims/birds/kinds.ts';
import type { Sample } from '../../../sims/birds/physics/film.ts';
import type { Figure } from '../../../sims/birds/picture.ts';
import { shade } from '../../stage/figure.ts';
import type { Theatre } from '../../stage/theatre.ts';
import { figureOf, UNIT } from './art.ts';
import { drawn } from './place.ts';

const STREAK_SPACING = 34;

export class Cast extends Container {
  private readonly members = new Map<number, { figure: Figure; sprite: Container }>();

  constructor(private readonly theatre: Theatre) {
    super();
  }

  reset(figures: readonly Figure[]): void {
    for (const id of this.members.keys()) this.remove(id);
    // Zones lie behind all else.
    for (const isSolid of [false, true])
      for (const it of figures)
        if (it.look.solid === isSolid && it.look.family !== GROUND) this.add(it);
  }

  figureOf(id: number): Figure | undefined {
    return this.members.get(id)?.figure;
  }

  add(figure: Figure, facesLeft = false): void {
    const sprite = this.addChild(
      figure.look.section === 'scenery' ? scenery(figure) : this.theatre.sprite(figureOf(figure)),
    );
    if (facesLeft) sprite.scale.x = -1;
    this.members.set(figure.id, { figure, sprite });
    this.move(figure.id, [figure.x, figure.y, figure.angle]);
  }

  move(id: number, sample: Sample): void {
    const sprite = this.members.get(id)?.sprite;
    if (!sprite) return;
    sprite.position = drawn(sample);
    sprite.rotation = -sample[2];
  }

  crack(id: number, cracks: number): void {
    const member = this.members.get(id);
    if (member && cracks !== member.figure.cracks)
      this.theatre.dress(member.sprite as Sprite, figureOf({ ...member.figure, cracks }));
  }

  remove(id: number): void {
    this.members.get(id)?.sprite.destroy();
    this.members.delete(id);
  }
}

/** Drawn directly, since no two are the same size. */
function scenery({ outline, look: { colour, solid } }: Figure): Graphics {
  const graphics = new Graphics().poly(outline.map(drawn), true);
  if (solid)
    return graphics.fill(colour).stroke({ color: shade(colour, -0.3), width: 1.2, join: 'round' });
  graphics
    .fill({ color: colour, alpha: 0.5 })
    .stroke({ color: shade(colour, -0.3), width: 1.5, alpha: 0.8 });
  const [left, bottom, right, top] = boxOf(outline).map((it) => it * UNIT) as [
    number,
    number,
    number,
    number,
  ];
  if (Math.max(right - left, top - bottom) < UNIT) return rotor(graphics, Math.min(right, top));
  const [columns, rows] = [right - left, top - bottom].map((it) =>
    clamp(Math.floor(it / STREAK_SPACING), 1, 12),
  ) as [number, number];
  for (let column = 0; column < columns; column++) {
    for (let row = column % 2; row < rows; row += 2) {
      const [x, y] = [
        left + ((column + 0.5) * (right - left)) / columns,
        -top + ((row + 0.5) * (top - bottom)) / rows,
      ];
      graphics.moveTo(x, y + 12).bezierCurveTo(x + 9, y + 4, x - 9, y - 4, x, y - 12);
    }
  }
  return graphics.stroke({ color: '#fff', width: 2.5, cap: 'round' });
}

/** A zone too small for streaks is drawn as a machine that stirs the air. */
function rotor(graphics: Graphics, radius: number): Graphics {
  for (let blade = 0; blade < 3; blade++) {
    const angle = (blade * 2 * Math.PI) / 3;
    graphics
      .moveTo(0, 0)
      .arc(0, 0, radius * 0.85, angle, angle + 1.1)
      .closePath();
  }
  return graphics
    .fill('#fff')
    .circle(0, 0, radius / 5)
    .fill('#333');
}
