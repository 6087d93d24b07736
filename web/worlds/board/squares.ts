import { Container, Graphics, Text, type Sprite } from 'pixi.js';
import type { BoardPicture } from '../../../sims/board/observation.ts';
import { HOTEL } from '../../../sims/board/rulebook.ts';
import { NOBODY, type Position } from '../../../sims/board/state.ts';
import { titleOf } from '../../../sims/board/wording.ts';
import { token } from '../../shell/theme.ts';
import { shade, type Figure } from '../../stage/figure.ts';
import type { Theatre } from '../../stage/theatre.ts';
import {
  COLOURS,
  EDGE,
  FAINT,
  HOTEL_FIGURE,
  HOUSE,
  INK,
  PAPER,
  SEA,
  SIGNS,
  TOKENS,
} from './art.ts';
import { CELL, type Ring } from './ring.ts';
import { rankOf } from './words.ts';

const [HALF_WIDTH, HALF_HEIGHT] = [CELL.width / 2, CELL.height / 2];
const BAND = 17;

export function print(text: string, fontSize: number, fill = INK, anchor = 0.5): Text {
  return new Text({
    text,
    style: { fontFamily: token('font'), fontSize, fontWeight: '600', fill },
    anchor: { x: anchor, y: 0.5 },
    resolution: 2.5,
  });
}

/** What is printed on the board. */
export function boardOf({ squares }: BoardPicture, ring: Ring, theatre: Theatre): Container {
  const board = new Container();
  const paint = board
    .addChild(new Graphics())
    .roundRect(-5, -5, ring.width + 10, ring.height + 10, 14)
    .fill(EDGE);
  paint
    .roundRect(
      CELL.width + 2,
      CELL.height + 2,
      ring.width - 2 * CELL.width - 4,
      ring.height - 2 * CELL.height - 4,
      10,
    )
    .fill(SEA);
  for (const [position, index] of ring.track.entries()) {
    const square = squares[index];
    if (!square) continue;
    const [{ x, y }, sign] = [ring.centreOf(position), SIGNS[square.kind]];
    paint
      .roundRect(x - HALF_WIDTH + 1.5, y - HALF_HEIGHT + 1.5, CELL.width - 3, CELL.height - 3, 7)
      .fill(PAPER);
    const name = board.addChild(print(titleOf(square.name), 14));
    name.scale.set(Math.min(1, (CELL.width - 8) / name.width));
    name.position.set(x, square.colour ? y - 3 : y + 17);
    if (square.colour) {
      paint
        .roundRect(x - HALF_WIDTH + 1.5, y - HALF_HEIGHT + 1.5, CELL.width - 3, BAND, 7)
        .fill(square.colour);
      board
        .addChild(print(String(square.price), 13, FAINT, 0))
        .position.set(x - HALF_WIDTH + 7, y + 18);
    } else if (sign) board.addChild(theatre.sprite(sign)).position.set(x, y - 9);
  }
  return board;
}

/** Owners, buildings and mortgages. */
export class Holdings extends Container {
  private readonly paint = new Graphics();
  private readonly sprites: Sprite[] = [];

  constructor(private readonly theatre: Theatre) {
    super();
    this.addChild(this.paint);
  }

  match({ owners, houses, mortgaged }: Position, picture: BoardPicture, ring: Ring): void {
    const { paint, sprites, theatre } = this;
    let used = 0;
    const place = (figure: Figure, x: number, y: number, scale = 1): void => {
      const sprite = (sprites[used++] ??= this.addChild(theatre.sprite(figure)));
      theatre.dress(sprite, figure);
      Object.assign(sprite, { x, y, visible: true }).scale.set(scale);
    };
    paint.clear();
    for (const [position, index] of ring.track.entries()) {
      const [owner = NOBODY, built = 0] = [owners[index], houses[index]];
      if (owner === NOBODY) continue;
      const [{ x, y }, rank] = [ring.centreOf(position), rankOf(owner, picture)];
      const color = COLOURS[rank] ?? INK;
      paint.roundRect(x - HALF_WIDTH + 3, y - HALF_HEIGHT + 3, CELL.width - 6, CELL.height - 6, 6);
      if (mortgaged[index])
        paint
          .fill({ color: shade(EDGE, 0.3), alpha: 0.65 })
          .moveTo(x - HALF_WIDTH + 6, y + HALF_HEIGHT - 6)
          .lineTo(x + HALF_WIDTH - 6, y - HALF_HEIGHT + 6);
      paint.stroke({ color, width: mortgaged[index] ? 1.5 : 3 });
      place(TOKENS[rank] as Figure, x + HALF_WIDTH - 13, y + HALF_HEIGHT - 13, 0.55);
      const top = y - HALF_HEIGHT + 10;
      if (built === HOTEL) place(HOTEL_FIGURE, x, top);
      else
        for (let count = 0; count < built; count++)
          place(HOUSE, x + 16 * (count - (built - 1) / 2), top);
    }
    for (const sprite of sprites.slice(used)) sprite.visible = false;
  }
}
