/** The forces that the agent has fitted, painted on the world. */
import { Container, Graphics, type Rectangle } from 'pixi.js';
import type { Json, JsonObject } from '../../../engine/base/json.ts';
import { clamp } from '../../../engine/base/numbers.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { mergePatch } from '../../../engine/rules/patch.ts';
import { turned } from '../../../sims/birds/bridge/upright.ts';
import {
  boxesMeet,
  boxOf,
  cornersOf,
  placed,
  type Box,
  type Pose,
} from '../../../sims/birds/geometry.ts';
import type { Figure, BirdsPicture } from '../../../sims/birds/picture.ts';
import type { BirdsRules, Force } from '../../../sims/birds/rulebook.ts';
import { NOVELTY } from '../../stage/colours.ts';
import { label } from '../../stage/label.ts';
import { UNIT } from './art.ts';
import { drawn } from './place.ts';

/** In world units. */
const ARROW = { spacing: 1.3, spacingInTheSky: 3.2, length: 0.55, head: 0.17 };
const MOST_ARROWS_A_SIDE = 14;

export class FittedForces extends Container {
  private key = '';

  paint(patches: readonly JsonObject[], picture: BirdsPicture, view: Rectangle): void {
    const key =
      patches.length > 0
        ? JSON.stringify([patches, picture.birdsSpent, picture.figures.map(({ x }) => x)])
        : '';
    if (key === this.key) return;
    this.key = key;
    for (const child of this.removeChildren()) child.destroy();
    const {
      gravity,
      wind,
      forces = {},
    } = patches.reduce<Json>(mergePatch, {}) as Partial<BirdsRules>;
    const pen = this.addChild(new Graphics());
    const upright: Pose = { x: 0, y: 0, angle: (-picture.quarters * Math.PI) / 2 };
    const sky: Box = [
      view.left / UNIT,
      -view.top / UNIT - 5,
      view.right / UNIT,
      -view.top / UNIT - 1,
    ];
    const everywhere = Object.values(forces).filter(
      (it) => it.source === undefined && !it.box && it.afterBirds <= picture.birdsSpent,
    );
    const ambient = [
      ['gravity', gravity],
      ['wind', wind],
      ...everywhere.map(({ push }) => ['push', push] as const),
    ] as const;
    for (const [index, [name, vector]] of ambient.filter(([, it]) => it).entries()) {
      const [heading = [0, 0]] = placed([vector ?? [0, 0]], upright);
      for (const [x, y] of gridIn(sky, ARROW.spacingInTheSky)) arrow(pen, [x + index, y], heading);
      this.caption(`${name} ${Number(Math.hypot(...heading).toPrecision(3))}`, [
        (sky[0] + sky[2]) / 2 + 4 * index,
        sky[3] - 1.9,
      ]);
    }
    for (const force of Object.values(forces)) {
      if (force.source === undefined && force.box) this.zone(pen, force, upright, force.box);
      for (const it of picture.figures.filter((figure) =>
        isSource(force, figure, picture.quarters),
      ))
        this.zone(pen, force, it, force.box ?? boxOf(it.outline));
    }
    pen.stroke({ color: NOVELTY, width: 2.2, alpha: 0.55, cap: 'round', join: 'round' });
  }

  private zone(pen: Graphics, { radius, pull, push }: Force, pose: Pose, box: Box): void {
    if (radius === undefined) {
      const corners = placed(cornersOf(box), pose);
      const [heading = push] = placed([push], { ...pose, x: 0, y: 0 });
      pen.poly(corners.map(drawn), true);
      for (const at of placed(gridIn(box, ARROW.spacing), pose)) arrow(pen, at, heading);
      return this.caption(`push ${Number(Math.hypot(...push).toPrecision(2))}`, [
        (boxOf(corners)[0] + boxOf(corners)[2]) / 2,
        boxOf(corners)[3],
      ]);
    }
    pen.circle(pose.x * UNIT, -pose.y * UNIT, radius * UNIT);
    for (let spoke = 0; spoke < 12; spoke++) {
      const [x, y] = [Math.cos((spoke * Math.PI) / 6), Math.sin((spoke * Math.PI) / 6)];
      arrow(
        pen,
        [pose.x + x * (radius - 0.5), pose.y + y * (radius - 0.5)],
        [-x * pull, -y * pull],
      );
    }
    this.caption(`pull ${Number(pull.toPrecision(2))}`, [pose.x, pose.y + radius]);
  }

  private caption(text: string, at: Point): void {
    this.addChild(label(`Fitted ${text}`, NOVELTY, 17)).position = drawn(at);
  }
}

/** The agent's own names for new kinds end in their colour. */
function isSource(
  { source, sourceShape, sourceWithin }: Force,
  { look, shape, x, y }: Figure,
  quarters: number,
): boolean {
  const at = turned([x, y], quarters);
  return (
    (source === look.family || source?.endsWith(look.colour.slice(1)) === true) &&
    (sourceShape ?? shape) === shape &&
    (!sourceWithin || boxesMeet(sourceWithin, [...at, ...at]))
  );
}

function gridIn([left, bottom, right, top]: Box, spacing: number): Point[] {
  const along = (from: number, to: number): number[] => {
    const count = clamp(Math.round((to - from) / spacing), 1, MOST_ARROWS_A_SIDE);
    return Array.from(
      { length: count },
      (_it, index) => from + ((index + 0.5) * (to - from)) / count,
    );
  };
  return along(left, right).flatMap((x) => along(bottom, top).map((y): Point => [x, y]));
}

function arrow(pen: Graphics, [x, y]: Point, heading: Point): void {
  if (heading[0] === 0 && heading[1] === 0) return;
  const { length, head } = ARROW;
  const pose = { x, y, angle: Math.atan2(heading[1], heading[0]) };
  pen.poly(
    placed(
      [
        [-length / 2, 0],
        [length / 2, 0],
      ],
      pose,
    ).map(drawn),
    false,
  );
  pen.poly(
    placed(
      [
        [length / 2 - head, head],
        [length / 2, 0],
        [length / 2 - head, -head],
      ],
      pose,
    ).map(drawn),
    false,
  );
}
