import { Container, Graphics, type Sprite, type Text } from 'pixi.js';
import { own } from '../../../engine/base/json.ts';
import { DEGREE } from '../../../engine/base/trig.ts';
import { distance, signed } from '../../../sims/arena/geometry.ts';
import type { ArenaObservation } from '../../../sims/arena/observation.ts';
import type { Fighter } from '../../../sims/arena/state.ts';
import type { Figure } from '../../stage/figure.ts';
import { label } from '../../stage/label.ts';
import type { Theatre } from '../../stage/theatre.ts';
import { BEAMS, enemyFigure, INK, PLAYER_FIGURE, RADIUS, thingFigure } from './art.ts';

/** Further than this in a tick is a jump, and is not shown as a walk. */
const LONGEST_WALK = 100;
/** Health or armour for each pip. */
const PIP = 5;
const MOST_PIPS = 10;

/** The fighters, the things and the shots, at any point between two observations. */
export class Cast extends Container {
  readonly player: Sprite;
  private readonly sprites: Sprite[] = [];
  /** By id. */
  private readonly numbers = new Map<string, Text>();
  private readonly bodies = new Container();
  private readonly overlay = new Graphics();

  constructor(private readonly theatre: Theatre) {
    super();
    this.player = theatre.sprite(PLAYER_FIGURE);
    this.addChild(this.bodies, this.player, this.overlay);
  }

  /** `share` is how far the tick from `before` to `now` has got. */
  pose(before: ArenaObservation, now: ArenaObservation, share: number): void {
    const { overlay, sprites, theatre } = this;
    let used = 0;
    const cast = (figure: Figure, radius: number, isLeaving: boolean): Sprite => {
      const sprite = (sprites[used++] ??= this.bodies.addChild(theatre.sprite(figure)));
      theatre.dress(sprite, figure);
      sprite.scale.set(((isLeaving ? 1 + share / 2 : 1) * radius) / RADIUS);
      return Object.assign(sprite, {
        visible: true,
        rotation: 0,
        alpha: isLeaving ? 1 - share : 1,
      });
    };
    overlay.clear();
    for (const text of this.numbers.values()) text.visible = false;
    for (const { it, isLeaving } of together(before.things, now.things)) {
      cast(thingFigure(it, own(now.colours, it.kind)), it.radius, isLeaving).position.copyFrom(it);
      if (!isLeaving) this.pips(it.x, it.y - it.radius - 12, it.armour, INK);
    }
    for (const { it, old, isLeaving } of together(before.enemies, now.enemies)) {
      const sprite = cast(enemyFigure(own(now.colours, now.enemyKind)), now.enemyRadius, isLeaving);
      move(sprite, old, it, share);
      if (!isLeaving)
        this.number(it.id, sprite.x + now.enemyRadius + 16, sprite.y + now.enemyRadius + 16);
      if (!isLeaving) this.pips(sprite.x, sprite.y - now.enemyRadius - 16, it.health, BEAMS.enemy);
    }
    for (const sprite of sprites.slice(used)) sprite.visible = false;
    move(this.player, before.player, now.player, share);
    for (const { by, from, to, hit } of now.shots) {
      const [color, alpha] = [by === now.player.id ? BEAMS.player : BEAMS.enemy, 1 - 0.6 * share];
      overlay
        .moveTo(from.x, from.y)
        .lineTo(to.x, to.y)
        .stroke({ color, width: hit ? 6 : 3, alpha: hit ? alpha : alpha / 2, cap: 'round' });
      if (hit) overlay.star(to.x, to.y, 6, 15, 6).fill({ color, alpha });
    }
  }

  /** That by which plans speak of an enemy. */
  private number(id: string, x: number, y: number): void {
    const text = this.numbers.get(id) ?? this.addChild(label(id.slice(1), INK, 28));
    this.numbers.set(id, Object.assign(text, { x, y, visible: true }));
  }

  private pips(x: number, y: number, amount: number, color: string): void {
    const count = Math.min(MOST_PIPS, Math.ceil(amount / PIP));
    for (let index = 0; index < count; index++)
      this.overlay.roundRect(x + 12 * (index - count / 2) + 1, y, 10, 7, 2);
    if (count > 0) this.overlay.fill(color);
  }
}

function together<T extends { id: string }>(
  before: readonly T[],
  now: readonly T[],
): { it: T; old: T; isLeaving: boolean }[] {
  return [
    ...now.map((it) => ({
      it,
      old: before.find(({ id }) => id === it.id) ?? it,
      isLeaving: false,
    })),
    ...before
      .filter(({ id }) => now.every((it) => it.id !== id))
      .map((it) => ({ it, old: it, isLeaving: true })),
  ];
}

function move(sprite: Sprite, from: Fighter, to: Fighter, share: number): void {
  const gone = distance(from, to) > LONGEST_WALK ? Math.round(share) : share;
  sprite.position.set(from.x + (to.x - from.x) * gone, from.y + (to.y - from.y) * gone);
  sprite.rotation = -(from.angle + signed(to.angle - from.angle) * share) * DEGREE;
}
