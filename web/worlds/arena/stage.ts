import { Container, Graphics, Rectangle } from 'pixi.js';
import type { Point } from '../../../engine/rules/lens.ts';
import type { Turn } from '../../../engine/runs/session.ts';
import { centreOf, Floor } from '../../../sims/arena/floor.ts';
import { beyond, nearest, wayOf, type Spot } from '../../../sims/arena/geometry.ts';
import type { ArenaObservation } from '../../../sims/arena/observation.ts';
import { TILE } from '../../../sims/arena/rulebook.ts';
import { Camera } from '../../stage/camera.ts';
import { NOVELTY, THOUGHT } from '../../stage/colours.ts';
import { floatUp, label } from '../../stage/label.ts';
import { Pointer } from '../../stage/pointer.ts';
import type { Theatre } from '../../stage/theatre.ts';
import type { Act, Marks, Stage } from '../view.ts';
import { BEAMS, FLOOR, INK, JOINT, WALL } from './art.ts';
import { Cast } from './cast.ts';
import { touch } from './input.ts';

const TICK_MS = 130;
/** Round the floor, and besides that above and below it. */
const MARGIN = { all: 16, chips: 120 };
/** From here on, the style sheet moves the chips to the sides. */
const WIDE = { ratio: 9 / 5, pixels: 700 };
const SMALLEST_SCALE = 0.2;

const drawn = ([x, y]: Point): Spot => ({ x, y });

export class ArenaStage implements Stage<ArenaObservation> {
  private readonly scene = new Container();
  private readonly ground = new Graphics();
  private readonly thoughts = new Graphics();
  private readonly pointer = new Pointer(drawn);
  readonly camera = new Camera(this.scene, 0.5, SMALLEST_SCALE);
  private readonly extent = new Rectangle(0, 0, 1, 1);
  private readonly cast: Cast;
  private floor: Floor | undefined;
  private shown: ArenaObservation | undefined;

  constructor(
    readonly theatre: Theatre,
    act: Act<ArenaObservation>,
  ) {
    const { app } = theatre;
    this.cast = new Cast(theatre);
    this.scene.addChild(this.ground, this.thoughts, this.cast, this.pointer);
    app.stage.addChild(this.scene);
    app.canvas.addEventListener('click', ({ offsetX, offsetY }) =>
      act(touch(this.scene.toLocal({ x: offsetX, y: offsetY }))),
    );
    theatre.onFrame = (elapsed) =>
      this.camera.update(app.screen, this.bounds, this.cast.player, elapsed);
  }

  show(observation: ArenaObservation): void {
    this.shown = observation;
    this.lay(Floor.of(observation.rooms));
    this.cast.pose(observation, observation, 1);
    this.theatre.redraw();
  }

  async animate({ result }: Turn, now: ArenaObservation, speed: number): Promise<void> {
    const before = this.shown;
    if (!before || now.tick <= before.tick) return this.show(now);
    await this.theatre.tween(TICK_MS / speed, (t) => {
      if (this.shown === before) this.cast.pose(before, now, t);
    });
    // Another run may have been put on the stage meanwhile.
    if (this.shown !== before) return;
    this.show(now);
    const gain = now.player.health - before.player.health;
    if (result.ok && gain === 0) return;
    const text = this.scene.addChild(
      label(gain === 0 ? '✕' : `${gain > 0 ? '+' : '−'}${Math.abs(gain)}`, INK, 30),
    );
    floatUp(this.theatre, text, { x: now.player.x, y: now.player.y - 24 }, speed);
  }

  mark({ course, surprise, pointer, isByHand }: Marks): void {
    const { thoughts, shown, floor } = this;
    thoughts.clear();
    if (isByHand && shown && floor) {
      const way = wayOf(shown.player.angle);
      for (let length = 48; length < floor.range(shown.player, way); length += 24) {
        const { x, y } = beyond(shown.player, way, length);
        thoughts.circle(x, y, 3).fill(BEAMS.player);
      }
    } else if (shown) {
      const way = course?.paths.flat().map(drawn) ?? [];
      for (const { x, y } of way.slice(way.indexOf(nearest(shown.player, way) as Spot) + 1))
        thoughts.circle(x, y, 4.5).fill({ color: THOUGHT, alpha: 0.6 });
    }
    for (const [x, y] of surprise?.places ?? [])
      thoughts.circle(x, y, 42).stroke({ color: NOVELTY, width: 6 });
    this.pointer.point(pointer);
    this.theatre.redraw();
  }

  destroy(): void {
    this.shown = undefined;
    this.theatre.close();
  }

  private get bounds(): Rectangle {
    const [{ x, y, width, height }, { screen }] = [this.extent, this.theatre.app];
    const isWide = screen.width >= Math.max(WIDE.pixels, WIDE.ratio * screen.height);
    return isWide
      ? this.extent
      : new Rectangle(x, y - MARGIN.chips, width, height + 2 * MARGIN.chips);
  }

  private lay(floor: Floor): void {
    if (floor === this.floor) return;
    this.floor = floor;
    const { ground } = this;
    ground.clear();
    for (const { from, to } of floor.walls) ground.moveTo(from.x, from.y).lineTo(to.x, to.y);
    ground.stroke({ color: WALL, width: 24, cap: 'round' });
    const centres = floor.tiles.map(centreOf);
    for (const { from, to } of floor.rooms) {
      const [left, top] = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
      ground
        .rect(
          left * TILE,
          top * TILE,
          Math.abs(to[0] - from[0]) * TILE,
          Math.abs(to[1] - from[1]) * TILE,
        )
        .fill(FLOOR);
    }
    const isDark = ({ x, y }: Spot): boolean =>
      (Math.floor(x / TILE / 2) + Math.floor(y / TILE / 2)) % 2 === 0;
    for (const { x, y } of centres.filter(isDark))
      ground.rect(x - TILE / 2, y - TILE / 2, TILE, TILE);
    ground.fill({ color: JOINT, alpha: 0.45 });
    const { x, y, width, height } = ground.getLocalBounds();
    this.extent.set(x, y, width, height).pad(MARGIN.all);
    this.camera.cut();
  }
}
