import { Container, Graphics, Text } from 'pixi.js';
import { deriveSeed } from '../../../engine/base/random.ts';
import { token } from '../../shell/theme.ts';
import { THOUGHT } from '../../stage/colours.ts';
import type { Sheet } from './sheets.ts';

export const NOTE = { width: 190, head: 32, line: 20, padding: 10 };
const TINTS = ['#f3c98b', '#b9dcc0', '#b7d4ee', '#e6c6e8', '#f2b9a8', '#d9dd9a'];
const [INK, PAPER, FRESH] = ['#2c2620', '#fffcf5', '#fbe9a8'];

export function heightOf({ lines }: Sheet): number {
  return NOTE.head + lines.length * NOTE.line + (lines.length > 0 ? NOTE.padding : 0);
}

/** A sheet as it is drawn. The lines that are `fresh` are highlighted. */
export function noteOf(sheet: Sheet, fresh: readonly boolean[]): Container {
  const { title, type, lines } = sheet;
  const { width, head, line, padding } = NOTE;
  const tint = type === undefined ? THOUGHT : (TINTS[deriveSeed(0, type) % TINTS.length] as string);
  const paper = new Graphics()
    .roundRect(0, 3, width, heightOf(sheet), 9)
    .fill({ color: '#3c280a', alpha: 0.14 });
  paper.roundRect(0, 0, width, heightOf(sheet), 9).fill(lines.length > 0 ? PAPER : tint);
  if (lines.length > 0)
    paper
      .roundRect(0, 0, width, head - 4, 9)
      .rect(0, 14, width, head - 18)
      .fill(tint);
  for (const [index, is] of fresh.entries())
    if (is) paper.roundRect(4, head + index * line, width - 8, line, 5).fill(FRESH);
  const write = (text: string, y: number, room: number, style: object): Text => {
    const it = new Text({
      text,
      style: { fontFamily: token('font'), fontSize: 14, fill: INK, ...style },
      resolution: 2,
      x: padding,
      y,
    });
    it.scale.x = Math.min(1, room / it.width);
    return it;
  };
  const heading = write(title, 5, width * 0.6, {
    fontSize: 15,
    fontWeight: '700',
    fill: type === undefined ? PAPER : INK,
  });
  const kind = write(type ?? '', 8, width - 3 * padding - heading.width, { fontSize: 12 });
  kind.x = width - padding - kind.width;
  return new Container({
    children: [
      paper,
      heading,
      kind,
      ...lines.map((it, index) => write(it, head + index * line + 1, width - 2 * padding, {})),
    ],
  });
}
