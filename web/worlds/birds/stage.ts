import { effect } from '@preact/signals';
import { Container, Rectangle, type PointData } from 'pixi.js';
import { clamp } from '../../../engine/base/numbers.ts';
import type { Turn } from '../../../engine/runs/session.ts';
import { HALF_TURN, shotAngle, type BirdsAction, type Shot } from '../../../sims/birds/actions.ts';
import { turned } from '../../../sims/birds/bridge/upright.ts';
import { boxOf, cornersOf, placed } from '../../../sims/birds/geometry.ts';
import { GROUND } from '../../../sims/birds/kinds.ts';
import { TAP_DISTANCE } from '../../../sims/birds/physics/flight.ts';
import type { BirdsPicture } from '../../../sims/birds/picture.ts';
import { GROUND_LEVEL } from '../../../sims/birds/state.ts';
import { Camera } from '../../stage/camera.ts';
import { Pointer } from '../../stage/pointer.ts';
import { easeOut, type Theatre } from '../../stage/theatre.ts';
import type { Marks, Player, Stage } from '../view.ts';
import { aim, aimByDragging, trigger } from './aim.ts';
import { UNIT } from './art.ts';
import { Backdrop } from './backdrop.ts';
import { Cast } from './cast.ts';
import { Effects } from './effects.ts';
import { FittedForces } from './forces.ts';
import { Paths } from './paths.ts';
import { drawn } from './place.ts';
import { Projector, TICK_MS } from './projector.ts';
import { Sling } from './sling.ts';
import { sound } from './sound.ts';

/** In world units: room round the things, the least height of sky, and how far the camera follows a bird beyond them. */
const VIEW = { side: 2.6, below: 2, above: 1.5, leastSky: 7.5, chase: 7, headroom: 0.85 };
const DRAW_BACK_MS = 900;

export class BirdsStage implements Stage<BirdsPicture> {
  private readonly scene = new Container();
  /** However small, the slingshot and its targets are to be seen together. */
  readonly camera = new Camera(this.scene, VIEW.headroom, 0);
  private readonly paths = new Paths();
  private readonly forces = new FittedForces();
  private readonly pointer = new Pointer(drawn);
  private readonly effects = new Effects();
  private readonly backdrop: Backdrop;
  private readonly cast: Cast;
  private readonly sling: Sling;
  private readonly stopAiming: () => void;
  private bounds = new Rectangle(0, 0, 1, 1);
  private shown: BirdsPicture | undefined;
  private marks: Marks = { route: [], patches: [], isByHand: false };
  /** What it has set the shared trigger to, since there may be a second stage. */
  private offer: typeof trigger.value;
  private focus: PointData | undefined;
  /** Set from a person's release of the bird until the world has answered. */
  private flight: { tick: number } | undefined;
  private isBusy = false;

  constructor(
    readonly theatre: Theatre,
    private readonly player: Player<BirdsPicture>,
  ) {
    const { app } = theatre;
    [this.backdrop, this.cast, this.sling] = [
      new Backdrop(theatre),
      new Cast(theatre),
      new Sling(theatre),
    ];
    this.scene.addChild(
      this.backdrop,
      this.forces,
      this.sling,
      this.cast,
      this.paths,
      this.effects,
      this.pointer,
    );
    app.stage.addChild(this.scene);
    app.canvas.classList.add('birds-canvas');
    aimByDragging(
      app.canvas,
      () => this.canAim,
      () => this.offer?.pull(),
    );
    this.stopAiming = effect(() => this.offerShot(aim.value));
    theatre.onFrame = (elapsed) => {
      const isMoving = this.camera.update(
        app.screen,
        this.view(),
        this.focus ?? drawn(this.shown?.sling ?? [0, 0]),
        elapsed,
      );
      return this.effects.update(elapsed) || isMoving;
    };
  }

  show(picture: BirdsPicture): void {
    const { shown } = this;
    const poses = ({ figures }: BirdsPicture): string =>
      figures.map(({ x, y }) => `${x} ${y}`).join();
    if (!shown || picture.birdsSpent !== shown.birdsSpent || poses(picture) !== poses(shown)) {
      const trail = picture.reel?.tracks[0]?.path.map(drawn) ?? [];
      this.paths.clear();
      this.paths.trace(trail);
      this.paths.keep(trail);
      this.bounds = boundsOf(picture);
    }
    if (!shown) this.camera.cut();
    const [x] = turned(picture.sling, picture.quarters);
    const elevation = aim.peek().angle + (picture.quarters * HALF_TURN) / 2;
    // An aim that points away from the level is turned round.
    if (x * Math.cos((elevation * Math.PI) / HALF_TURN) > 0)
      aim.value = { ...aim.peek(), angle: shotAngle(HALF_TURN - aim.peek().angle) };
    this.settle(picture);
  }

  async animate({ action }: Turn, picture: BirdsPicture, speed: number): Promise<void> {
    const { theatre, paths, flight, marks } = this;
    const { reel } = picture;
    if (!reel) return this.settle(picture);
    this.isBusy = true;
    this.offerShot(aim.peek());
    if (!flight) {
      paths.expect(marks.sketch?.path ?? [], marks.sketch?.alternatives ?? []);
      paths.trace([]);
      paths.hideRings();
      const shot = action as BirdsAction & Shot;
      await theatre.tween(DRAW_BACK_MS / speed, (t) =>
        this.sling.pull({ ...shot, power: shot.power * easeOut(t) }),
      );
      if (this.scene.destroyed) return;
      this.release();
    }
    const projector = new Projector(reel, this.cast, this.effects, flight?.tick);
    await theatre.tween(projector.ms / (flight ? 1 : speed), (t) => {
      projector.seekShare(t);
      paths.fan.alpha = Math.max(0, 1 - projector.tick / 40);
      this.follow(projector);
    });
    paths.keep(projector.trail);
    this.settle(picture);
  }

  mark(marks: Marks): void {
    const wasByHand = this.marks.isByHand;
    this.marks = marks;
    if (!this.isBusy && !this.flight) this.paths.lookBack(marks.ghost, marks.surprise);
    this.pointer.point(marks.pointer);
    if (this.shown && wasByHand && !marks.isByHand && this.flight && !this.isBusy)
      this.settle(this.shown);
    if (this.shown) this.forces.paint(marks.patches, this.shown, this.bounds);
    this.offerShot(aim.peek());
  }

  destroy(): void {
    this.stopAiming();
    this.flight = undefined;
    this.arm(undefined);
    this.theatre.close();
  }

  private get canAim(): boolean {
    const { marks, shown, isBusy, flight } = this;
    return (
      marks.isByHand && !isBusy && !flight && shown?.status === 'playing' && shown.birds.length > 0
    );
  }

  private settle(picture: BirdsPicture): void {
    if (this.scene.destroyed) return;
    [this.shown, this.focus, this.flight, this.isBusy] = [picture, undefined, undefined, false];
    this.bounds.enlarge(
      boundsOf({
        ...picture,
        figures: picture.figures.filter(({ look }) => look.section === 'pigs'),
      }),
    );
    this.backdrop.paint(picture);
    this.cast.reset(picture.figures);
    this.sling.load(picture);
    this.mark(this.marks);
  }

  private offerShot(shot: Shot): void {
    if (this.canAim) this.arm({ label: 'Shoot', pull: () => void this.shootByHand() });
    else if (!this.flight || this.isBusy) this.arm(undefined);
    if (!this.isBusy && !this.flight) this.sling.pull(this.canAim ? shot : undefined, true);
    this.theatre.redraw();
  }

  /** A shot is one action, tap and all. So the flight is shown from a preview, and the action is taken once the tap is known. */
  private async shootByHand(): Promise<void> {
    const action = { verb: 'shoot' as const, ...aim.peek() };
    const flight = (this.flight = { tick: 0 });
    const { sling, birds } = this.shown as BirdsPicture;
    this.arm(undefined);
    this.paths.expect([], []);
    this.paths.hideRings();
    const reel =
      birds[0]?.look.power === 'none' ? undefined : (await this.player.preview(action))?.reel;
    if (this.flight !== flight) return;
    this.release();
    const projector = reel && new Projector(reel, this.cast, this.effects);
    if (projector) {
      const last = Math.max(0, projector.landing - 1);
      const origin = drawn(sling);
      await new Promise<void>((resume) => {
        const tap = (): void => {
          const { x, y } = this.focus ?? origin;
          if (Math.hypot(x - origin.x, y - origin.y) < TAP_DISTANCE * UNIT) return;
          action.tap = Math.ceil(flight.tick) * TICK_MS;
          resume();
        };
        this.arm({ label: 'Use its power', pull: tap });
        void this.theatre
          .clock(last * TICK_MS, (t) => {
            if (action.tap > 0 || this.flight !== flight) return;
            projector.seek((flight.tick = t * last));
            this.follow(projector);
          })
          .then(resume);
      });
      this.arm(undefined);
    }
    if (this.flight === flight && !this.theatre.isHurried) this.player.act(() => [action]);
  }

  private arm(offer: typeof trigger.value): void {
    if (offer || trigger.peek() === this.offer) trigger.value = offer;
    this.offer = offer;
  }

  private release(): void {
    this.sling.release();
    sound('launch');
  }

  private follow({ trail }: Projector): void {
    this.paths.trace(trail);
    this.focus = trail.at(-1);
  }

  /** The level, widened to keep a bird in sight. */
  private view(): Rectangle {
    const { bounds, focus } = this;
    if (!focus) return bounds;
    const most = bounds.clone().pad(VIEW.chase * UNIT);
    const [x, y] = [clamp(focus.x, most.left, most.right), clamp(focus.y, most.top, most.bottom)];
    return bounds.clone().enlarge(new Rectangle(x, y, 0, 0).pad(UNIT));
  }
}

function boundsOf({ figures, sling, quarters, halfWidth }: BirdsPicture): Rectangle {
  const small = figures.filter(
    ({ look, outline }) =>
      look.family !== GROUND && look.solid && boxOf(outline)[2] < halfWidth / 2,
  );
  const [left, bottom, right, top] = boxOf(
    [sling, ...small.flatMap((it) => placed(it.outline, it))].map((it) => turned(it, quarters)),
  );
  const upright = [
    left - VIEW.side,
    Math.min(bottom, GROUND_LEVEL) - VIEW.below,
    Math.max(right, 3) + VIEW.side,
    Math.max(top + VIEW.above, GROUND_LEVEL + VIEW.leastSky),
  ] as const;
  const [x1, y1, x2, y2] = boxOf(cornersOf(upright).map((it) => turned(it, -quarters)));
  return new Rectangle(x1 * UNIT, -y2 * UNIT, (x2 - x1) * UNIT, (y2 - y1) * UNIT);
}
