import { Container, Graphics, Rectangle } from 'pixi.js';
import type { Point } from '../../../engine/rules/lens.ts';
import type { Turn } from '../../../engine/runs/session.ts';
import { parseStep, type DomainAction } from '../../../sims/domain/actions.ts';
import { placeOf, type DomainPicture } from '../../../sims/domain/observation.ts';
import { Camera } from '../../stage/camera.ts';
import { NOVELTY, THOUGHT } from '../../stage/colours.ts';
import type { Theatre } from '../../stage/theatre.ts';
import type { Marks, Stage } from '../view.ts';
import { heightOf, NOTE, noteOf } from './note.ts';
import { sheetsOf, type Sheet } from './sheets.ts';

const GAP = 14;
/** Room for what is laid over the stage, in pixels of the screen. */
const MARGIN = { top: 52, bottom: 88, side: 12 };
const MOST_SCALE = 1.35;
const STEP_MS = 750;

interface Pinned {
  readonly sheet: Sheet;
  readonly key: string;
  readonly note: Container;
  /** The tallest that it has been in this game, so that its neighbours stay put. */
  readonly room: number;
}

/** The facts of a planning domain, as notes on a board. */
export class DomainStage implements Stage<DomainPicture> {
  private readonly scene = new Container();
  private readonly rings = new Graphics();
  readonly camera = new Camera(this.scene);
  private pinned: readonly Pinned[] = [];
  private marks: Marks | undefined;
  private acting: readonly Point[] = [];

  constructor(readonly theatre: Theatre) {
    const { stage, screen } = theatre.app;
    const backdrop = stage.addChild(new Graphics().rect(0, 0, 8192, 8192).fill('#e9dfc8'));
    stage.addChild(this.scene).addChild(this.rings);
    theatre.onFrame = (elapsed) => {
      backdrop.setSize(screen.width, screen.height);
      const bounds = this.arrange(screen);
      this.ring();
      return this.camera.update(
        screen,
        bounds,
        this.noteAt(this.acting[0])?.note ?? { x: 0, y: 0 },
        elapsed,
      );
    };
  }

  show(picture: DomainPicture): void {
    this.camera.cut();
    this.acting = [];
    this.pin(picture, false);
  }

  async animate({ action }: Turn, picture: DomainPicture, speed: number): Promise<void> {
    const taken = action as DomainAction;
    const { args = [] } = taken.verb === 'do' ? parseStep(taken.step) : {};
    this.acting = args.map((it) => placeOf(picture, String(it))).filter((it) => it !== undefined);
    this.pin(picture, true);
    const moved = this.acting.flatMap((it) => this.noteAt(it)?.note ?? []);
    await this.theatre.tween(STEP_MS / speed, (t) => {
      for (const note of moved)
        if (!note.destroyed) note.pivot.y = 7 * Math.sin(Math.min(1, 2.5 * t) * Math.PI);
    });
  }

  mark(marks: Marks): void {
    this.marks = marks;
    this.theatre.redraw();
  }

  destroy(): void {
    this.theatre.close();
  }

  private pin(picture: DomainPicture, isNext: boolean): void {
    const before = this.pinned;
    this.pinned = sheetsOf(picture).map((sheet) => {
      const old = before.find((it) => it.sheet.title === sheet.title);
      const fresh = sheet.lines.map((it) => isNext && !old?.sheet.lines.includes(it));
      const key = JSON.stringify([sheet, fresh]);
      const note = old?.key === key ? old.note : this.scene.addChild(noteOf(sheet, fresh));
      return { sheet, key, note, room: Math.max(heightOf(sheet), (isNext && old?.room) || 0) };
    });
    for (const { note } of before)
      if (!this.pinned.some((it) => it.note === note)) note.destroy({ children: true });
    this.theatre.redraw();
  }

  /** Fills columns from the top down, of whichever height lets the notes be largest. Gives the bounds of the view. */
  private arrange(screen: Rectangle): Rectangle {
    const rooms = this.pinned.map(({ room }) => room + GAP);
    const [wide, high] = [
      screen.width - 2 * MARGIN.side,
      screen.height - MARGIN.top - MARGIN.bottom,
    ];
    const layouts = [0.6, 0.8, 1, 1.3, 1.7, 2.2, 3, 4, 6].map((factor) => {
      let [column, y, height] = [0, 0, 1];
      const spots = rooms.map((room) => {
        if (y > 0 && y + room > factor * high) [column, y] = [column + 1, 0];
        height = Math.max(height, (y += room));
        return { x: column * (NOTE.width + GAP), y: y - room };
      });
      const width = (column + 1) * (NOTE.width + GAP) - GAP;
      return {
        spots,
        width,
        height,
        scale: Math.max(0.05, Math.min(MOST_SCALE, wide / width, high / height)),
      };
    });
    const { spots, width, height, scale } = layouts.reduce((best, it) =>
      it.scale > best.scale ? it : best,
    );
    for (const [index, { note }] of this.pinned.entries())
      note.position.copyFrom(spots[index] ?? { x: 0, y: 0 });
    return new Rectangle(
      (width - screen.width / scale) / 2,
      (height - high / scale) / 2 - MARGIN.top / scale,
      screen.width / scale,
      screen.height / scale,
    );
  }

  private ring(): void {
    const { rings, marks } = this;
    rings.clear();
    const groups = [
      [this.acting, '#8a6b45'],
      [marks?.surprise?.places, NOVELTY],
      [marks?.pointer?.places, THOUGHT],
    ] as const;
    for (const [places = [], color] of groups)
      for (const { note, sheet } of places.flatMap((it) => this.noteAt(it) ?? []))
        rings
          .roundRect(note.x - 4, note.y - 4, NOTE.width + 8, heightOf(sheet) + 10, 12)
          .stroke({ color, width: 3 });
  }

  private noteAt(place: Point | undefined): Pinned | undefined {
    return place && this.pinned.find(({ sheet }) => sheet.place === place[0]);
  }
}
