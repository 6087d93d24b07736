import { Container, Graphics, Rectangle, type Sprite } from 'pixi.js';
import { DEGREE, signedDegrees } from '../../../engine/base/trig.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import type { Turn } from '../../../engine/runs/session.ts';
import type { RoverPicture } from '../../../sims/rover/observation.ts';
import { Camera } from '../../stage/camera.ts';
import { NOVELTY, THOUGHT } from '../../stage/colours.ts';
import { floatUp, label } from '../../stage/label.ts';
import { Pointer } from '../../stage/pointer.ts';
import type { Theatre } from '../../stage/theatre.ts';
import type { Act, Marks, Stage } from '../view.ts';
import { INK, ROVER_FIGURE } from './art.ts';
import { touch } from './input.ts';
import { boxRound, drawn, placeOf } from './map.ts';
import { desert, Scenery } from './scenery.ts';

const STEP_MS = 55;
/** Room for the chips and the caption that lie over the stage. */
const HEADROOM = 30;

export class RoverStage implements Stage<RoverPicture> {
  private readonly scene = new Container();
  private readonly track = new Graphics();
  private readonly thoughts = new Graphics();
  private readonly pointer = new Pointer(drawn);
  readonly camera = new Camera(this.scene);
  private readonly bounds = new Rectangle(0, 0, 1, 1);
  private readonly scenery: Scenery;
  private readonly rover: Sprite;
  private shown: RoverPicture | undefined;

  constructor(
    readonly theatre: Theatre,
    act: Act<RoverPicture>,
  ) {
    const { app } = theatre;
    this.scenery = new Scenery(theatre);
    this.rover = theatre.sprite(ROVER_FIGURE);
    const { scenery, track, thoughts, rover, pointer } = this;
    this.scene.addChild(desert(), scenery.zones, track, thoughts, scenery.upright, rover, pointer);
    app.stage.addChild(this.scene);
    app.canvas.addEventListener('click', ({ offsetX, offsetY }) =>
      act(touch(placeOf(this.scene.toLocal({ x: offsetX, y: offsetY })))),
    );
    theatre.onFrame = (elapsed) => this.camera.update(app.screen, this.bounds, rover, elapsed);
  }

  show(picture: RoverPicture): void {
    this.camera.cut();
    this.settle(picture);
  }

  async animate({ result }: Turn, picture: RoverPicture, speed: number): Promise<void> {
    const before = this.shown;
    if (!before || picture.steps <= before.steps) return this.show(picture);
    const way = picture.track.slice(before.track.length - 1);
    const turn = signedDegrees(picture.rover.heading - before.rover.heading);
    await this.theatre.tween((STEP_MS * (picture.steps - before.steps)) / speed, (t) => {
      if (this.shown === before) this.stand(along(way, t), before.rover.heading + turn * t);
    });
    // Another run may have been put on the stage meanwhile.
    if (this.shown !== before) return;
    this.settle(picture);
    const gain = Math.round(picture.points - before.points);
    if (result.ok && gain <= 0) return;
    const text = this.scene.addChild(label(result.ok ? `+${gain}` : '✕', INK, 20));
    floatUp(this.theatre, text, { x: this.rover.x, y: this.rover.y - 36 }, speed);
  }

  mark({ course, surprise, pointer, isByHand }: Marks): void {
    const { thoughts } = this;
    thoughts.clear();
    if (course && !isByHand) {
      for (const { x, y } of course.paths.flat().map(drawn)) thoughts.circle(x, y, 2.6);
      thoughts.fill({ color: course.isDropped ? NOVELTY : THOUGHT, alpha: 0.7 });
    }
    for (const { x, y } of (surprise?.places ?? []).map(drawn))
      thoughts.circle(x, y, 30).stroke({ color: NOVELTY, width: 3.5 });
    this.pointer.point(pointer);
    this.theatre.redraw();
  }

  destroy(): void {
    this.shown = undefined;
    this.theatre.close();
  }

  private settle(picture: RoverPicture): void {
    const { things, rover, track } = (this.shown = picture);
    const { x, y, width, height } = boxRound([rover.at, ...things.map(({ at }) => at)]);
    this.bounds.set(x, y - HEADROOM, width, height + 2 * HEADROOM);
    this.scenery.match(things);
    this.track.clear();
    if (track.length > 1)
      this.track
        .poly(track.map(drawn), false)
        .stroke({ color: '#d2b183', width: 9, cap: 'round', join: 'round' });
    this.stand(rover.at, rover.heading);
    this.theatre.redraw();
  }

  private stand(place: Point, heading: number): void {
    this.rover.position.copyFrom(drawn(place));
    this.rover.rotation = -heading * DEGREE;
  }
}

function along(way: readonly Point[], share: number): Point {
  const reached = share * (way.length - 1);
  const [from = [0, 0], to = from] = way.slice(Math.floor(reached));
  const rest = reached % 1;
  return [from[0] + (to[0] - from[0]) * rest, from[1] + (to[1] - from[1]) * rest];
}
