import { Container, Graphics, Rectangle, type Sprite } from 'pixi.js';
import { own } from '../../../engine/base/json.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import type { Turn } from '../../../engine/runs/session.ts';
import { samePoint, vectorOf, type Direction } from '../../../sims/craft/geometry.ts';
import type { CraftObservation } from '../../../sims/craft/observation.ts';
import { roomAt } from '../../../sims/craft/rooms.ts';
import { amountOf } from '../../../sims/craft/wording.ts';
import { Camera } from '../../stage/camera.ts';
import type { Figure } from '../../stage/figure.ts';
import { floatUp, label } from '../../stage/label.ts';
import { Pointer } from '../../stage/pointer.ts';
import { ROBOT } from '../../stage/robot.ts';
import { easeInOut, type Theatre } from '../../stage/theatre.ts';
import type { Act, Marks, Stage } from '../view.ts';
import { CELL, cellAt, centreOf, groundOf } from './ground.ts';
import { frontOf, touch } from './input.ts';
import { MarkLayer } from './marks.ts';
import { Props } from './props.ts';
import { along, lengthOf, wayBetween } from './walk.ts';

/** Room round the map, above all for the trees of the top row. */
const MARGIN = { top: 44, side: 8, bottom: 44 };
const WORK_VERBS = new Set(['break', 'extract', 'use', 'place', 'trade', 'perform']);

export class CraftStage implements Stage<CraftObservation> {
  private readonly scene = new Container();
  private readonly upright = new Container({ sortableChildren: true });
  private readonly marks = new MarkLayer();
  private readonly pointer = new Pointer(centreOf);
  readonly camera = new Camera(this.scene);
  private readonly props: Props;
  /** Lies over the rooms that the player cannot sense. */
  private readonly veil = new Graphics();
  private readonly ground: Sprite;
  private readonly robot: Sprite;
  private readonly bounds = new Rectangle(0, 0, 1, 1);
  /** Where the robot's feet would be if it were not hopping. */
  private footing = { x: 0, y: 0 };
  private shown: CraftObservation | undefined;
  private floorPlan: { key: string; figure: Figure } | undefined;

  constructor(
    readonly theatre: Theatre,
    act: Act<CraftObservation>,
  ) {
    const { app } = theatre;
    this.ground = theatre.sprite(ROBOT.south);
    this.robot = this.upright.addChild(theatre.sprite(ROBOT.south));
    this.props = new Props(theatre, this.upright);
    this.scene.addChild(
      this.ground,
      this.veil,
      this.marks.onGround,
      this.upright,
      this.marks.overhead,
      this.pointer,
    );
    app.stage.addChild(this.scene);
    app.canvas.addEventListener('click', ({ offsetX, offsetY }) => {
      act(touch(this.props.cellUnder(this.scene.toLocal({ x: offsetX, y: offsetY }))));
    });
    theatre.onFrame = (elapsed) => {
      const isStill = this.shown && samePoint(cellAt(this.footing), this.shown.player.at);
      this.marks.draw(this.footing, this.shown && isStill ? frontOf(this.shown) : undefined);
      return this.camera.update(app.screen, this.bounds, this.footing, elapsed);
    };
  }

  show(observation: CraftObservation): void {
    this.camera.cut();
    this.settle(observation, 0);
  }

  async animate(
    { action, result }: Turn,
    observation: CraftObservation,
    speed: number,
  ): Promise<void> {
    const before = this.shown;
    if (!before) return this.show(observation);
    const { at, facing } = observation.player;
    if (!samePoint(before.player.at, at)) await this.travel(before, at, speed);
    else if (WORK_VERBS.has(action.verb) || action.verb === 'move') await this.lunge(before, speed);
    else if (action.verb === 'craft')
      await this.theatre.tween(380 / speed, (t) =>
        this.stand(at, facing, 9 * Math.sin(t * Math.PI)),
      );
    // Another run may have been put on the stage meanwhile.
    if (this.shown !== before) return;
    this.settle(observation, 1 / speed);
    this.announce(before, observation, result.ok, speed);
    await this.theatre.tween(
      (action.verb === 'turn' || action.verb === 'move' ? 30 : 130) / speed,
      () => undefined,
    );
  }

  mark(marks: Marks): void {
    this.marks.set(marks, this.ground.width);
    this.pointer.point(marks.pointer);
    this.theatre.redraw();
  }

  destroy(): void {
    this.shown = undefined;
    this.theatre.close();
  }

  /** Makes the sprites match an observation. `time` scales the animations; 0 is none. */
  private settle(observation: CraftObservation, time: number): void {
    this.layGround(observation);
    this.props.match(observation, time);
    this.shown = observation;
    this.stand(observation.player.at, observation.player.facing);
    this.theatre.redraw();
  }

  private layGround({ size, rooms, player }: CraftObservation): void {
    const [old, key] = [this.floorPlan, JSON.stringify(rooms)];
    if (old?.key !== key) {
      const figure = groundOf(size, rooms);
      const [, , width, height] = figure.box;
      this.floorPlan = { key, figure };
      this.theatre.dress(this.ground, figure);
      if (old) this.theatre.discard(old.figure);
      const { side, top, bottom } = MARGIN;
      this.bounds.set(-side, -top, width + 2 * side, height + top + bottom);
    }
    const { width: w, height: h } = CELL;
    this.veil.clear();
    for (const { from, to } of rooms.toSpliced(roomAt(player.at, rooms), 1)) {
      this.veil
        .rect(from[0] * w, from[1] * h, (to[0] - from[0] + 1) * w, (to[1] - from[1] + 1) * h)
        .fill({ color: '#2c2620', alpha: 0.28 });
    }
  }

  private stand(cell: Point, facing: Direction, lift = 0): void {
    this.footing = centreOf(cell);
    this.theatre.dress(this.robot, ROBOT[facing]);
    this.robot.position.set(this.footing.x, this.footing.y - lift);
    this.robot.zIndex = this.footing.y + 1;
  }

  /** Walks where there is a way, and otherwise leaps. */
  private async travel(before: CraftObservation, to: Point, speed: number): Promise<void> {
    const onFoot = wayBetween(before.player.at, to, before);
    const way = onFoot ?? [before.player.at, to];
    const length = lengthOf(way);
    const strides = Math.ceil(length / 2.5);
    await this.theatre.tween((130 + 160 * Math.sqrt(length)) / speed, (t) => {
      const { at, heading } = along(way, length * easeInOut(t));
      const lift = onFoot
        ? 4 * Math.abs(Math.sin(t * strides * Math.PI))
        : 60 * Math.sin(t * Math.PI);
      if (this.shown === before) this.stand(at, facingOf(heading), lift);
    });
  }

  private async lunge(before: CraftObservation, speed: number): Promise<void> {
    const { at, facing } = before.player;
    const [dx, dy] = vectorOf(facing);
    const target = this.props.spriteAt(frontOf(before));
    await this.theatre.tween(420 / speed, (t) => {
      if (this.shown !== before) return;
      const swing = Math.abs(Math.sin(t * 2 * Math.PI));
      this.stand([at[0] + 0.25 * swing * dx, at[1] + 0.25 * swing * dy], facing);
      if (target) target.rotation = 0.07 * Math.sin(t * 6 * Math.PI);
    });
  }

  /** Floats what was gained, or a cross for a failure, above the robot. */
  private announce(
    before: CraftObservation,
    after: CraftObservation,
    ok: boolean,
    speed: number,
  ): void {
    const gains = Object.entries(after.inventory).flatMap(([item, count]) => {
      const gained = count - (own(before.inventory, item) ?? 0);
      return gained > 0 ? [`+${amountOf(item, gained)}`] : [];
    });
    if (ok && gains.length === 0) return;
    const text = this.scene.addChild(label(ok ? gains.slice(0, 3).join(', ') : '✕', '#2c2620'));
    const { x, y } = this.footing;
    floatUp(this.theatre, text, { x, y: y - 50 }, speed);
  }
}

function facingOf([dx, dy]: Point): Direction {
  if (Math.abs(dx) >= Math.abs(dy) * 0.6) return dx > 0 ? 'east' : 'west';
  return dy > 0 ? 'south' : 'north';
}
