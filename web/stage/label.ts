import { Text } from 'pixi.js';
import { token } from '../shell/theme.ts';

/** Bold text with a light edge, which stands on its position. */
export function label(text: string, fill: string, fontSize = 15): Text {
  const style = {
    fontFamily: token('font'),
    fontSize,
    fontWeight: '700',
    fill,
    stroke: { color: '#fffcf5', width: 4, join: 'round' },
  } as const;
  return new Text({ text, style, anchor: { x: 0.5, y: 1 }, resolution: 3 });
}
