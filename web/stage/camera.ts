import type { Container, PointData, Rectangle } from 'pixi.js';
import { clamp } from '../../engine/base/numbers.ts';
import { prefersReducedMotion } from '../shell/theme.ts';

/** Under this scale things are too small to see or to touch, so the camera starts zoomed in. */
const SMALLEST_USEFUL_SCALE = 0.3;
const CATCH_UP_MS = 160;

/** Shows a whole scene, or follows a point in it more closely. */
export class Camera {
  /** The person's, once made. */
  private choice: boolean | undefined;
  private isZoomed = false;
  private isPlaced = false;

  /** `headroom` is the share of any spare height that goes above the scene. */
  constructor(
    private readonly scene: Container,
    private readonly headroom = 0.5,
    private readonly smallestScale = SMALLEST_USEFUL_SCALE,
  ) {}

  /** Takes effect at the next `update`. */
  toggleZoom(): void {
    this.choice = !this.isZoomed;
  }

  /** The next `update` jumps instead of gliding. */
  cut(): void {
    this.isPlaced = false;
  }

  /** Returns whether the camera is still on its way. */
  update(screen: Rectangle, bounds: Rectangle, focus: PointData, elapsed: number): boolean {
    const { scene } = this;
    const fit = fitScale(screen, bounds);
    this.isZoomed = this.choice ?? fit < this.smallestScale;
    const scale = this.isZoomed ? Math.max(0.9, fit * 1.8) : fit;
    const offset = (
      room: number,
      start: number,
      length: number,
      centre: number,
      share = 0.5,
    ): number => {
      if (length * scale <= room) return (room - length * scale) * share - start * scale;
      return clamp(room / 2 - centre * scale, room - (start + length) * scale, -start * scale);
    };
    const dx = offset(screen.width, bounds.x, bounds.width, focus.x) - scene.x;
    const dy = offset(screen.height, bounds.y, bounds.height, focus.y, this.headroom) - scene.y;
    const dScale = scale - scene.scale.x;
    const isNear = Math.abs(dx) + Math.abs(dy) + 1000 * Math.abs(dScale) < 0.5;
    const share =
      isNear || !this.isPlaced || prefersReducedMotion() ? 1 : 1 - Math.exp(-elapsed / CATCH_UP_MS);
    scene.position.set(scene.x + dx * share, scene.y + dy * share);
    scene.scale.set(scene.scale.x + dScale * share);
    this.isPlaced = true;
    return share < 1;
  }
}

function fitScale(screen: Rectangle, bounds: Rectangle): number {
  return Math.min(screen.width / bounds.width, screen.height / bounds.height);
}
