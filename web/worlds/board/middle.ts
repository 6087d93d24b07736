import { Container, Graphics, type Text } from 'pixi.js';
import { wholeNumber } from '../../../engine/base/text.ts';
import type { BoardPicture } from '../../../sims/board/observation.ts';
import type { Position } from '../../../sims/board/state.ts';
import type { Figure } from '../../stage/figure.ts';
import type { Theatre } from '../../stage/theatre.ts';
import { COLOURS, EDGE, FAINT, INK, PAPER, pipsOf, TOKENS } from './art.ts';
import { print } from './squares.ts';
import { nameOf } from './words.ts';

/** It is laid out at this size about its centre, and scaled to the space inside the ring. */
export const MIDDLE = { width: 960, height: 400 };

const LEDGER = { left: -460, top: -120, height: 240, bar: 290 };
const NEWS = { left: -60, top: -35, lines: 7, leading: 30, width: 530 };
const DIE = 50;

/** Inside the ring: each player's cash and net worth, the dice, and the latest plays. */
export class Middle extends Container {
  private readonly paint = new Graphics();
  private readonly rows: { name: Text; cash: Text; y: number }[];
  private readonly news = Array.from({ length: NEWS.lines }, () => print('', 19, FAINT, 0));
  private readonly faces: Text[] = [];

  constructor(players: number, theatre: Theatre) {
    super();
    this.addChild(this.paint, ...this.news);
    this.addChild(print('Cash, and share of all net worth', 17, FAINT, 0)).position.set(
      LEDGER.left,
      LEDGER.top - 34,
    );
    this.rows = Array.from({ length: players }, (_, rank) => {
      const y = LEDGER.top + 10 + rank * Math.min(80, (LEDGER.height + 60) / players);
      this.addChild(theatre.sprite(TOKENS[rank] as Figure)).position.set(LEDGER.left + 18, y + 8);
      const [name, cash] = [
        this.addChild(print('', 21, INK, 0)),
        this.addChild(print('', 21, INK, 1)),
      ];
      name.position.set(LEDGER.left + 48, y);
      cash.position.set(LEDGER.left + 48 + LEDGER.bar, y);
      return { name, cash, y };
    });
  }

  match(
    { cash, bankrupt, jailed, dice, current }: Position,
    picture: BoardPicture,
    lines: readonly string[],
  ): void {
    const { paint } = this;
    const all = Math.max(
      1,
      picture.worths.reduce((sum, it) => sum + it),
    );
    paint.clear();
    for (const [rank, row] of this.rows.entries()) {
      const seat = (picture.you + rank) % cash.length;
      row.name.text = `${nameOf(seat, picture)}${jailed[seat] ? ', in jail' : ''}`;
      row.cash.text = bankrupt[seat] ? 'bankrupt' : wholeNumber(cash[seat] ?? 0);
      if (seat === current)
        paint
          .roundRect(LEDGER.left - 6, row.y - 17, LEDGER.bar + 66, 50, 10)
          .fill({ color: PAPER, alpha: 0.75 });
      paint
        .roundRect(LEDGER.left + 48, row.y + 16, LEDGER.bar, 9, 4)
        .fill({ color: EDGE, alpha: 0.6 });
      const length = (LEDGER.bar * (picture.worths[seat] ?? 0)) / all;
      if (length > 1)
        paint.roundRect(LEDGER.left + 48, row.y + 16, length, 9, 4).fill(COLOURS[rank] ?? INK);
    }
    for (const text of this.faces) text.text = '';
    for (const [index, face] of dice.entries()) this.die(index, face);
    for (const [index, text] of this.news.entries()) {
      text.text = lines.at(-1 - index) ?? '';
      text.scale.set(1);
      text.scale.set(Math.min(1, NEWS.width / Math.max(1, text.width)));
      text.alpha = index === 0 ? 1 : 0.9 - 0.04 * index;
      text.position.set(NEWS.left, NEWS.top + index * NEWS.leading);
    }
  }

  private die(index: number, face: number): void {
    const [x, y] = [NEWS.left + DIE / 2 + index * (DIE + 12), NEWS.top - 80];
    this.paint
      .roundRect(x - DIE / 2, y - DIE / 2, DIE, DIE, 10)
      .fill('#fffcf5')
      .stroke({ color: EDGE, width: 2 });
    if (face <= 6)
      for (const [dx, dy] of pipsOf(face))
        this.paint.circle(x + 13 * dx, y + 13 * dy, 4.6).fill(INK);
    const text = (this.faces[index] ??= this.addChild(print('', 26)));
    Object.assign(text, { x, y, text: face > 6 ? String(face) : '' });
  }
}
