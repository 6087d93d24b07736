import { Container, Graphics, Rectangle, type Sprite } from 'pixi.js';
import { wholeNumber } from '../../../engine/base/text.ts';
import type { Turn } from '../../../engine/runs/session.ts';
import type { BoardPicture } from '../../../sims/board/observation.ts';
import type { Played, Position } from '../../../sims/board/state.ts';
import { Camera } from '../../stage/camera.ts';
import { NOVELTY, THOUGHT } from '../../stage/colours.ts';
import type { Figure } from '../../stage/figure.ts';
import { floatUp, label } from '../../stage/label.ts';
import { Pointer } from '../../stage/pointer.ts';
import { easeInOut, type Theatre } from '../../stage/theatre.ts';
import type { Marks, Stage } from '../view.ts';
import { INK, TOKENS } from './art.ts';
import { Middle, MIDDLE } from './middle.ts';
import { CELL, Ring } from './ring.ts';
import { boardOf, Holdings } from './squares.ts';
import { rankOf, reportOf } from './words.ts';

const MS = { walk: 420, news: 260 };
/** Round the board, and besides that above and below it for the chips. */
const MARGIN = { all: 14, above: 56, below: 58 };
/** The whole board matters more than its print. */
const SMALLEST_SCALE = 0.2;
const MOST_LINES = 8;
/** Any faster, and the figures would cover each other. */
const MOST_ANNOUNCED_SPEED = 4;

interface Furniture {
  /** What it was made for. */
  readonly key: string;
  readonly ring: Ring;
  readonly middle: Middle;
  /** By rank. */
  readonly tokens: readonly Sprite[];
}

export class BoardStage implements Stage<BoardPicture> {
  private readonly scene = new Container();
  private readonly under = new Container();
  private readonly holdings: Holdings;
  private readonly frames = new Graphics();
  private readonly pieces = new Container();
  private readonly pointer = new Pointer(
    ([position]) => this.furniture?.ring.centreOf(position) ?? { x: 0, y: 0 },
  );
  readonly camera = new Camera(this.scene, 0.5, SMALLEST_SCALE);
  private readonly bounds = new Rectangle(0, 0, 1, 1);
  private furniture: Furniture | undefined;
  private shown: BoardPicture | undefined;
  private lines: string[] = [];

  constructor(readonly theatre: Theatre) {
    const { app } = theatre;
    this.holdings = new Holdings(theatre);
    this.scene.addChild(this.under, this.holdings, this.frames, this.pieces, this.pointer);
    app.stage.addChild(this.scene);
    theatre.onFrame = (elapsed) =>
      this.camera.update(app.screen, this.bounds, this.furniture?.tokens[0] ?? this.scene, elapsed);
  }

  show(picture: BoardPicture): void {
    if (picture.steps !== this.shown?.steps) this.lines = [];
    this.settle((this.shown = picture), picture);
  }

  async animate(_turn: Turn, picture: BoardPicture, speed: number): Promise<void> {
    const before = this.shown;
    if (!before || picture.steps !== before.steps + 1) return this.show(picture);
    for (const { played, before: position, after, news } of reportOf(before, picture)) {
      if (!news) continue;
      this.lines = [...this.lines, news].slice(-MOST_LINES);
      this.settle({ ...position, dice: after.dice }, before);
      await this.perform(played, position, before, speed);
      // Another run may have been put on the stage meanwhile.
      if (this.shown !== before) return;
      if (speed <= MOST_ANNOUNCED_SPEED) this.announce(position, after, picture, speed);
    }
    this.settle((this.shown = picture), picture);
  }

  mark({ route, surprise, pointer, isByHand }: Marks): void {
    const { frames, furniture } = this;
    frames.clear();
    for (const [places, color] of [
      [isByHand ? [] : route, THOUGHT],
      [surprise?.places ?? [], NOVELTY],
    ] as const)
      for (const { x, y } of places.flatMap(
        ([position]) => furniture?.ring.centreOf(position) ?? [],
      ))
        frames
          .roundRect(
            x - CELL.width / 2 - 2,
            y - CELL.height / 2 - 2,
            CELL.width + 4,
            CELL.height + 4,
            10,
          )
          .stroke({ color, width: 6 });
    this.pointer.point(pointer);
    this.theatre.redraw();
  }

  destroy(): void {
    this.shown = undefined;
    this.theatre.close();
  }

  /** A token goes the short way round. */
  private perform(
    { by, changes }: Played,
    { at }: Position,
    picture: BoardPicture,
    speed: number,
  ): Promise<void> {
    const { length = 1 } = this.furniture?.ring.track ?? {};
    const from = at[by] ?? 0;
    const ahead = ((changes.at?.[by] ?? from) - from + length) % length;
    const way = ahead > 0.75 * length ? ahead - length : ahead;
    return this.theatre.tween((way === 0 ? MS.news : MS.walk) / speed, (t) => {
      if (this.shown === picture && way !== 0)
        this.stand(rankOf(by, picture), from + way * easeInOut(t));
    });
  }

  private announce(
    before: Position,
    { cash, at }: Position,
    picture: BoardPicture,
    speed: number,
  ): void {
    for (const [seat, sum] of cash.entries()) {
      const gain = sum - (before.cash[seat] ?? 0);
      const token = this.stand(rankOf(seat, picture), at[seat] ?? 0);
      if (gain === 0 || !token) continue;
      const text = this.scene.addChild(
        label(`${gain > 0 ? '+' : '−'}${wholeNumber(Math.abs(gain))}`, INK, 24),
      );
      floatUp(this.theatre, text, { x: token.x, y: token.y - 14 }, speed);
    }
  }

  private settle(position: Position, picture: BoardPicture): void {
    const { ring, middle } = this.furnish(picture);
    this.holdings.match(position, picture, ring);
    middle.match(position, picture, this.lines);
    for (const [seat, at] of position.at.entries()) {
      const token = this.stand(rankOf(seat, picture), at);
      if (token) token.visible = !position.bankrupt[seat];
    }
    this.theatre.redraw();
  }

  /** Tokens stand side by side, under the square's name. */
  private stand(rank: number, position: number): Sprite | undefined {
    const { ring, tokens = [] } = this.furniture ?? {};
    const { x = 0, y = 0 } = ring?.centreOf(position) ?? {};
    tokens[rank]?.position.set(x + (60 * rank) / Math.max(1, tokens.length - 1) - 30, y + 18);
    return tokens[rank];
  }

  private furnish(picture: BoardPicture): Furniture {
    const { theatre, under, pieces } = this;
    const players = picture.cash.length;
    const key = JSON.stringify([picture.squares, players]);
    if (this.furniture?.key === key) return this.furniture;
    for (const child of [...under.removeChildren(), ...pieces.removeChildren()])
      child.destroy({ children: true });
    const ring = new Ring(picture.squares);
    const middle = new Middle(players, theatre);
    middle.position.set(ring.width / 2, ring.height / 2);
    middle.scale.set(
      Math.min(
        (ring.width - 2 * CELL.width) / MIDDLE.width,
        (ring.height - 2 * CELL.height) / MIDDLE.height,
      ),
    );
    under.addChild(boardOf(picture, ring, theatre), middle);
    const tokens = Array.from({ length: players }, (_, rank) =>
      theatre.sprite(TOKENS[rank] as Figure),
    );
    pieces.addChild(...tokens.toReversed());
    this.bounds
      .set(0, -MARGIN.above, ring.width, ring.height + MARGIN.above + MARGIN.below)
      .pad(MARGIN.all);
    return (this.furniture = { key, ring, middle, tokens });
  }
}
