import { Container, Graphics, Rectangle, type PointData, type Sprite } from 'pixi.js';
import { shortNumber } from '../../../engine/base/text.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import type { Turn } from '../../../engine/runs/session.ts';
import { DIRECTIONS, pointOf, SIZE, WAYS } from '../../../sims/corners/geometry.ts';
import type { CornersPicture } from '../../../sims/corners/observation.ts';
import { Camera } from '../../stage/camera.ts';
import { NOVELTY } from '../../stage/colours.ts';
import { floatUp, label } from '../../stage/label.ts';
import { Pointer } from '../../stage/pointer.ts';
import { ROBOT } from '../../stage/robot.ts';
import type { Theatre } from '../../stage/theatre.ts';
import type { Act, Marks, Stage } from '../view.ts';
import { CELL, centreOf, coinFor, FLOOR, GROUT, INK, WALL } from './art.ts';
import { stepTowards } from './input.ts';
import { ValueLayer } from './values.ts';

const SIDE = SIZE * CELL;
const BOUNDS = new Rectangle(-16, -56, SIDE + 32, SIDE + 112);
/** For a single move, and for each of many. */
const MOVE_MS = { single: 130, many: 45 };
/** Any faster, and the figures would cover each other. */
const MOST_ANNOUNCED_SPEED = 4;

export class CornersStage implements Stage<CornersPicture> {
  private readonly scene = new Container();
  private readonly values = new ValueLayer();
  private readonly furniture = new Container();
  private readonly rings = new Graphics();
  private readonly pointer = new Pointer(centreOf);
  readonly camera = new Camera(this.scene);
  private readonly robot: Sprite;
  private shown: CornersPicture | undefined;
  private isByHand = false;
  private furnished = '';

  constructor(
    readonly theatre: Theatre,
    act: Act<CornersPicture>,
  ) {
    const { app } = theatre;
    this.robot = theatre.sprite(ROBOT.south);
    this.scene.addChild(floor(), this.values, this.furniture, this.rings, this.robot, this.pointer);
    app.stage.addChild(this.scene);
    app.canvas.addEventListener('click', ({ offsetX, offsetY }) => {
      const { x, y } = this.scene.toLocal({ x: offsetX, y: offsetY });
      act(stepTowards([Math.floor(x / CELL), Math.floor(y / CELL)]));
    });
    theatre.onFrame = (elapsed) => this.camera.update(app.screen, BOUNDS, this.robot, elapsed);
  }

  show(picture: CornersPicture): void {
    this.shown = picture;
    this.furnish();
    this.stand(centreOf(picture.at));
    this.theatre.redraw();
  }

  async animate(_turn: Turn, picture: CornersPicture, speed: number): Promise<void> {
    const before = this.shown;
    const count = (before?.stepsLeft ?? 0) - picture.stepsLeft;
    if (!before || count <= 0) return this.show(picture);
    const moves = picture.trail.slice(-count);
    let announced = 0;
    const ms = Math.max(MOVE_MS.single, MOVE_MS.many * moves.length);
    await this.theatre.tween(ms / speed, (t) => {
      if (this.shown !== before) return;
      const index = Math.min(moves.length - 1, Math.floor(t * moves.length));
      const from = moves[index - 1]?.at ?? before.at;
      this.walk(from, moves[index]?.entered ?? from, t * moves.length - index);
      for (; announced < Math.floor(t * moves.length); announced++) {
        const { entered, at, reward } = moves[announced] as (typeof moves)[number];
        if (reward !== 0 && speed <= MOST_ANNOUNCED_SPEED)
          this.announce(entered ?? at, reward, speed);
      }
    });
    // Another run may have been put on the stage meanwhile.
    if (this.shown === before) this.show(picture);
  }

  mark({ values, surprise, pointer, isByHand }: Marks): void {
    this.isByHand = isByHand;
    this.furnish();
    const covered = new Set(this.shown?.rewards.map(({ at }) => at.join()));
    this.values.set(isByHand ? undefined : values, covered);
    this.rings.clear();
    for (const { x, y } of (surprise?.places ?? []).map(centreOf))
      this.rings.circle(x, y, CELL * 0.56).stroke({ color: NOVELTY, width: 4 });
    this.pointer.point(pointer);
    this.theatre.redraw();
  }

  destroy(): void {
    this.shown = undefined;
    this.theatre.close();
  }

  /** A person, like the agent, knows only what a cell has paid. */
  private furnish(): void {
    const { walls = [], rewards = [] } = this.shown ?? {};
    const coins = rewards.map(({ at, value, paid }) => ({
      at,
      worth: this.isByHand ? paid : value,
    }));
    const key = JSON.stringify([walls, coins]);
    if (key === this.furnished) return;
    this.furnished = key;
    for (const child of this.furniture.removeChildren()) child.destroy();
    const blocks = this.furniture.addChild(new Graphics());
    for (const [x, y] of walls) blocks.roundRect(x * CELL, y * CELL, CELL, CELL, 5).fill(WALL);
    for (const { at, worth } of coins) {
      const { x, y } = centreOf(at);
      const text = label(worth === null ? '?' : shortNumber(worth), INK, 19);
      text.position.set(x, y + text.height / 2);
      this.furniture.addChild(this.theatre.sprite(coinFor(worth)), text).position.set(x, y);
    }
  }

  private walk(from: Point, to: Point, share: number): void {
    const [a, b] = [centreOf(from), centreOf(to)];
    const way = WAYS.findIndex(([dx, dy]) => from[0] + dx === to[0] && from[1] + dy === to[1]);
    this.theatre.dress(this.robot, ROBOT[DIRECTIONS[way] ?? 'south']);
    this.stand({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
  }

  private stand({ x, y }: PointData): void {
    this.robot.position.set(x, y + 20);
  }

  private announce(cell: Point, reward: number, speed: number): void {
    const text = label(`${reward > 0 ? '+' : ''}${shortNumber(reward)}`, INK, 22);
    const { x, y } = centreOf(cell);
    floatUp(this.theatre, this.scene.addChild(text), { x, y: y - 20 }, speed);
  }
}

function floor(): Graphics {
  const tiles = new Graphics().roundRect(-6, -6, SIDE + 12, SIDE + 12, 12).fill(GROUT);
  for (let cell = 0; cell < SIZE * SIZE; cell++) {
    const [x, y] = pointOf(cell);
    tiles.roundRect(x * CELL + 2, y * CELL + 2, CELL - 4, CELL - 4, 7);
  }
  return tiles.fill(FLOOR);
}
