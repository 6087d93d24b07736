/** Debris, flashes and score pop-ups. They are for the eye alone, so they may use the host's chance. */
import { Container, Graphics, type PointData } from 'pixi.js';
import { wholeNumber } from '../../../engine/base/text.ts';
import { prefersReducedMotion } from '../../shell/theme.ts';
import { shade } from '../../stage/figure.ts';
import { label } from '../../stage/label.ts';
import { easeOut } from '../../stage/theatre.ts';

interface Effect {
  readonly view: Container;
  readonly ms: number;
  readonly update: (progress: number) => void;
  age: number;
}

const MOST_AT_ONCE = 160;
const SHARDS = 7;

export class Effects extends Container {
  private readonly running = new Set<Effect>();

  /** Returns whether any is still running. */
  update(elapsed: number): boolean {
    for (const effect of this.running) {
      effect.age += elapsed;
      const progress = Math.min(1, effect.age / effect.ms);
      effect.update(progress);
      effect.view.alpha = Math.min(1, 3 * (1 - progress));
      if (progress < 1) continue;
      effect.view.destroy();
      this.running.delete(effect);
    }
    return this.running.size > 0;
  }

  debris(at: PointData, colour: string, isSoft: boolean): void {
    for (let index = 0; index < SHARDS && !prefersReducedMotion(); index++) {
      const [heading, speed, size] = [
        Math.random() * 2 * Math.PI,
        25 + Math.random() * 55,
        3 + Math.random() * 4,
      ];
      const shard = isSoft
        ? new Graphics().circle(0, 0, size * 1.8).fill(shade(colour, 0.6))
        : new Graphics()
            .poly([-size, -size / 2, size, -size / 3, 0, size])
            .fill(shade(colour, Math.random() * 0.3 - 0.2));
      this.start(shard, 750, (t) => {
        const flown = speed * (isSoft ? 0.6 * easeOut(t) : t);
        shard.position.set(
          at.x + flown * Math.cos(heading),
          at.y + flown * Math.sin(heading) + (isSoft ? 0 : 70 * t * t - 25 * t),
        );
        shard.rotation = heading + 6 * t;
      });
    }
  }

  flash(at: PointData, radius: number): void {
    const ball = new Graphics({ position: at })
      .circle(0, 0, radius)
      .fill({ color: '#ffb347', alpha: 0.35 })
      .circle(0, 0, radius * 0.5)
      .fill({ color: '#fff3c4', alpha: 0.8 });
    this.start(ball, 380, (t) => ball.scale.set(prefersReducedMotion() ? 1 : easeOut(t)));
  }

  score(at: PointData, points: number, colour: string): void {
    const text = label(wholeNumber(points), shade(colour, -0.5), points >= 2000 ? 27 : 16);
    this.start(text, 1100, (t) =>
      text.position.set(at.x, at.y - 10 - (prefersReducedMotion() ? 0 : 36 * easeOut(t))),
    );
  }

  private start(view: Container, ms: number, update: (progress: number) => void): void {
    if (this.running.size >= MOST_AT_ONCE) return view.destroy();
    this.running.add({ view: this.addChild(view), ms, update, age: 0 });
    update(0);
  }
}
