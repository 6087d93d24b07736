/** The outline of each form. Its origin is the centre of its bounding box, as in level files. */
import { atan2, cos, sin } from '../../engine/base/trig.ts';
import type { Point } from '../../engine/rules/lens.ts';
import { boxOf, rectangle, type Outline } from './geometry.ts';
import type { Form } from './rulebook.ts';

/** The flat tip and the upright foot of a peak, as shares of its width and height. */
const PEAK = { tip: 0.095, foot: 0.18 };
const CIRCLE_SIDES = 12;

export function outlineOf({ form, width, height, sides, base }: Form): Outline {
  const [x, y] = [width / 2, height / 2];
  switch (form) {
    case 'box':
      return rectangle(width, height);
    case 'wedge':
      return [
        [-x, -y],
        [x, -y],
        [-x, y],
      ];
    case 'peak':
      return [
        [-x, -y],
        [x, -y],
        [x, PEAK.foot * height - y],
        [PEAK.tip * x, y],
        [-PEAK.tip * x, y],
        [-x, PEAK.foot * height - y],
      ];
    case 'disc':
      return stretched(flatBottomed(sides, base), width, height);
  }
}

/** How a true circle, such as a bird, is seen. */
export function circle(radius: number): Outline {
  return Array.from({ length: CIRCLE_SIDES }, (_point, index) => {
    const angle = (2 * Math.PI * index) / CIRCLE_SIDES;
    return [radius * cos(angle), radius * sin(angle)];
  });
}

/** Points on the unit circle, evenly spread but for a flat base, which lets a ball rest on a gentle slope. */
function flatBottomed(sides: number, base: number): Point[] {
  const half = atan2(base, Math.sqrt(1 - base * base));
  return Array.from({ length: sides }, (_point, index) => {
    const angle = half + ((2 * Math.PI - 2 * half) * index) / (sides - 1);
    return [sin(angle), -cos(angle)];
  });
}

function stretched(points: Outline, width: number, height: number): Outline {
  const [left, bottom, right, top] = boxOf(points);
  return points.map(([x, y]) => [
    ((x - left) / (right - left) - 0.5) * width,
    ((y - bottom) / (top - bottom) - 0.5) * height,
  ]);
}
