/** All that lies behind the things: sky, hills, ground and the slingshot's frame. */
import { Container, Graphics, type Sprite } from 'pixi.js';
import { clamp } from '../../../engine/base/numbers.ts';
import { turned } from '../../../sims/birds/bridge/upright.ts';
import { GROUND } from '../../../sims/birds/kinds.ts';
import type { BirdsPicture } from '../../../sims/birds/picture.ts';
import { GROUND_LEVEL } from '../../../sims/birds/state.ts';
import { shade, type Figure } from '../../stage/figure.ts';
import type { Theatre } from '../../stage/theatre.ts';
import { slingshot, UNIT } from './art.ts';
import { drawn } from './place.ts';

/** Further than any camera looks. */
const FAR = 60_000;
const FLOOR = -GROUND_LEVEL * UNIT;
const TURF = '#86b850';
const CLOUDS = [
  [-520, -210, 1],
  [-130, -330, 0.8],
  [260, -180, 1.2],
  [620, -300, 0.9],
  [-880, -320, 1.1],
  [980, -200, 1],
] as const;

function isGrey(colour: string): boolean {
  return colour.slice(1, 3) === colour.slice(3, 5) && colour.slice(3, 5) === colour.slice(5);
}

export class Backdrop extends Container {
  private readonly land = this.addChild(new Graphics());
  private frame: { sprite: Sprite; figure: Figure } | undefined;
  private key = '';

  constructor(private readonly theatre: Theatre) {
    super();
  }

  paint({ sky: clear, quarters, sling, figures }: BirdsPicture): void {
    const soil = figures.find(({ look }) => look.family === GROUND)?.look.colour ?? '#8a6b45';
    const key = [clear, quarters, sling, soil].join();
    if (key === this.key) return;
    this.key = key;
    this.angle = 90 * quarters;
    const [sky, turf] = isGrey(soil) ? ['#dcdcdc', '#a5a5a5'] : [clear, TURF];
    const { land } = this;
    land
      .clear()
      .rect(-FAR, -FAR, 2 * FAR, 2 * FAR)
      .fill(sky);
    for (const [x, y, size] of CLOUDS) {
      for (const [dx, dy, r] of [
        [-38, 6, 22],
        [0, -4, 32],
        [40, 7, 21],
      ] as const)
        land.ellipse(x + dx * size, y + dy * size, 1.5 * r * size, 0.7 * r * size);
      land.fill(shade(sky, 0.5));
    }
    for (const [shift, height, tone] of [
      [0, 150, 0.68],
      [290, 85, 0.48],
    ] as const) {
      for (let hill = -6; hill <= 6; hill++)
        land.ellipse(hill * 560 + shift, FLOOR, 380, height * (1 + 0.3 * Math.sin(hill * 2.1)));
      land.fill(shade(turf, tone));
    }
    land
      .rect(-FAR, FLOOR, 2 * FAR, FAR)
      .fill(soil)
      .rect(-FAR, FLOOR, 2 * FAR, 11)
      .fill(turf);
    for (let pebble = -60; pebble <= 60; pebble++)
      land.ellipse(pebble * 37, FLOOR + 48 + 26 * Math.sin(pebble * 7.3), 6, 3.5);
    land.fill(shade(soil, -0.13));
    this.standSlingshot(turned(sling, quarters));
  }

  private standSlingshot(at: readonly [number, number]): void {
    if (this.frame) {
      this.frame.sprite.destroy();
      this.theatre.discard(this.frame.figure);
    }
    const height = clamp((at[1] - GROUND_LEVEL) * UNIT, 40, 600);
    const figure: Figure = { box: [-20, -8, 40, height + 8], shapes: slingshot(height) };
    this.frame = { figure, sprite: this.addChild(this.theatre.sprite(figure)) };
    this.frame.sprite.position = drawn(at);
  }
}
