import { Container, Graphics, type Sprite, type Text } from 'pixi.js';
import { Random } from '../../../engine/base/random.ts';
import type { SeenThing } from '../../../sims/rover/observation.ts';
import { CORE } from '../../../sims/rover/verbs.ts';
import { shade } from '../../stage/figure.ts';
import { label } from '../../stage/label.ts';
import type { Theatre } from '../../stage/theatre.ts';
import { captionOf, colourOf, figureOf, INK, ROVER_FIGURE, SAND } from './art.ts';
import { drawn, METRE } from './map.ts';

/** Beyond any map, in metres. */
const HORIZON = 400;

export function desert(): Graphics {
  const side = 2 * HORIZON * METRE;
  const ground = new Graphics().rect(-side / 2, -side / 2, side, side).fill(SAND);
  const dice = new Random(1, 'craters');
  for (let count = 0; count < 90; count++) {
    const { x, y } = drawn([44 * (dice.next() - 0.5), 30 * (dice.next() - 0.5)]);
    const radius = 3 + 26 * dice.next() ** 4;
    ground.circle(x, y, radius).fill(shade(SAND, -0.055));
    if (radius > 9) ground.circle(x + 2, y + 2, radius - 4).fill(shade(SAND, -0.02));
  }
  return ground;
}

/** The things on the map, with their zones under everything else. */
export class Scenery {
  readonly zones = new Graphics();
  readonly upright = new Container();
  private readonly props: { sprite: Sprite; text: Text }[] = [];

  constructor(private readonly theatre: Theatre) {}

  match(things: readonly SeenThing[]): void {
    const { zones, upright, props, theatre } = this;
    zones.clear();
    for (const child of upright.children) child.visible = false;
    for (const [index, thing] of things.entries()) {
      const [{ x, y }, figure, color] = [drawn(thing.at), figureOf(thing), colourOf(thing)];
      const radius = thing.radius * METRE;
      if (!figure) continue;
      if (radius > 0)
        zones
          .circle(x, y, radius)
          .fill({ color, alpha: 0.16 })
          .stroke({ color, width: 2, alpha: 0.6 });
      if (thing.role === 'hazard') zones.circle(x, y, CORE * radius).fill({ color, alpha: 0.25 });
      const { sprite, text } = (props[index] ??= {
        sprite: upright.addChild(theatre.sprite(ROVER_FIGURE)),
        text: upright.addChild(label('', INK, 15)),
      });
      theatre.dress(sprite, figure);
      sprite.position.set(x, y);
      text.text = captionOf(thing);
      text.position.set(x, y - 18);
      sprite.visible = text.visible = true;
    }
  }
}
