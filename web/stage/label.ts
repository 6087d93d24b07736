import { Text, type PointData } from 'pixi.js';
import { token } from '../shell/theme.ts';
import { easeOut, type Theatre } from './theatre.ts';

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

/** Lets a text that is on the stage rise from a place, fade and go. */
export function floatUp(theatre: Theatre, text: Text, { x, y }: PointData, speed: number): void {
  void theatre
    .tween(900 / Math.sqrt(speed), (t) => {
      text.position.set(x, y - 26 * easeOut(t));
      text.alpha = Math.min(1, 4 * (1 - t));
    })
    .then(() => text.destroy());
}
