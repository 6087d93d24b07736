/** The birds that wait, the one in the slingshot, and its bands. */
import { Container, Graphics, type Sprite } from 'pixi.js';
import { FULL_POWER, type Shot } from '../../../sims/birds/actions.ts';
import { turned } from '../../../sims/birds/bridge/upright.ts';
import { circle } from '../../../sims/birds/outlines.ts';
import { FULL_PULL } from '../../../sims/birds/physics/flight.ts';
import type { BirdsPicture } from '../../../sims/birds/picture.ts';
import { GROUND_LEVEL } from '../../../sims/birds/state.ts';
import type { Theatre } from '../../stage/theatre.ts';
import { figureOf, INK, UNIT } from './art.ts';
import { drawn } from './place.ts';

const PRONGS = [-13, 13];
const QUEUE = { first: 0.7, spacing: 0.62, most: 8 };
const GUIDE_DOTS = 7;

/** It is drawn the right way up, and turned as a whole with the view. */
export class Sling extends Container {
  private readonly bands = this.addChild(new Graphics());
  private readonly flock = this.addChild(new Container());
  private loaded: Sprite | undefined;
  private rest = { x: 0, y: 0 };

  constructor(private readonly theatre: Theatre) {
    super();
  }

  load({ sling, birds, quarters }: BirdsPicture): void {
    const at = turned(sling, quarters);
    const facing = at[0] > 0 ? -1 : 1;
    this.angle = 90 * quarters;
    this.rest = drawn(at);
    for (const child of this.flock.removeChildren()) child.destroy();
    [this.loaded] = birds.slice(0, QUEUE.most).map(({ look, radius }, index) => {
      const sprite = this.flock.addChild(
        this.theatre.sprite(figureOf({ look, outline: circle(radius), cracks: 0 })),
      );
      sprite.position = drawn([
        at[0] - facing * (QUEUE.first + QUEUE.spacing * (index - 1)),
        GROUND_LEVEL + 1.3 * radius,
      ]);
      sprite.scale.x = facing;
      return sprite;
    });
    this.pull();
  }

  /** With no shot, it hangs slack. */
  pull(shot?: Shot, hasGuide = false): void {
    const { bands, rest, loaded } = this;
    const radians = (((shot?.angle ?? 0) / 10 + this.angle) * Math.PI) / 180;
    const length = (UNIT * FULL_PULL * (shot?.power ?? 0)) / FULL_POWER;
    const [dx, dy] = [length * Math.cos(radians), -length * Math.sin(radians)];
    loaded?.position.set(rest.x - dx, rest.y - dy);
    bands.clear();
    for (const x of PRONGS) bands.moveTo(rest.x + x, rest.y).lineTo(rest.x - dx, rest.y - dy + 4);
    bands.stroke({ color: '#4a2c17', width: 3, cap: 'round' });
    for (let dot = 1; hasGuide && dot <= GUIDE_DOTS; dot++)
      bands
        .circle(rest.x + 0.45 * dot * dx, rest.y + 0.45 * dot * dy, 3)
        .fill({ color: INK, alpha: 0.65 - 0.07 * dot });
  }

  release(): void {
    this.loaded?.destroy();
    this.loaded = undefined;
    this.pull();
  }
}
