/** A person's aim. The sliders, the keys and a drag on the stage all change this one state. */
import { signal } from '@preact/signals';
import { clamp } from '../../../engine/base/numbers.ts';
import { FULL_POWER, shotAngle, type Shot } from '../../../sims/birds/actions.ts';

export const aim = signal<Shot>({ angle: 350, power: FULL_POWER, tap: 0 });

/** What "fire" does now: shoot, or use the power of the bird in flight. Set by the stage. */
export const trigger = signal<{ readonly label: string; pull(): void } | undefined>(undefined);

/** A drag of this many screen pixels is a full pull, and one shorter than the least is no shot. */
const PULL_PIXELS = { full: 110, least: 14 };

export function nudge(angle: number, power: number): void {
  const { value } = aim;
  aim.value = {
    ...value,
    angle: shotAngle(value.angle + angle),
    power: clamp(value.power + power, 1, FULL_POWER),
  };
}

/** Dragging anywhere draws the bird back, so that a finger need not cover it. */
export function aimByDragging(
  canvas: HTMLCanvasElement,
  canAim: () => boolean,
  fire: () => void,
): void {
  let start: { x: number; y: number } | undefined;
  const lengthOf = ({ clientX, clientY }: PointerEvent): number =>
    start ? Math.hypot(start.x - clientX, start.y - clientY) : 0;
  canvas.addEventListener('pointerdown', (event) => {
    if (!canAim()) return fire();
    start = { x: event.clientX, y: event.clientY };
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener('pointermove', (event) => {
    if (!start || lengthOf(event) < PULL_PIXELS.least) return;
    const angle = shotAngle(
      (Math.atan2(event.clientY - start.y, start.x - event.clientX) * 1800) / Math.PI,
    );
    aim.value = {
      angle,
      power: Math.round(FULL_POWER * Math.min(1, lengthOf(event) / PULL_PIXELS.full)),
      tap: 0,
    };
  });
  canvas.addEventListener('pointerup', (event) => {
    if (lengthOf(event) >= PULL_PIXELS.least && canAim()) fire();
    start = undefined;
  });
  canvas.addEventListener('pointercancel', () => (start = undefined));
}
