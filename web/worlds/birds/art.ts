/** Birds, pigs and blocks as figures. A figure's origin is its thing's centre of mass, and y grows downwards. */
import { boxOf, type Outline } from '../../../sims/birds/geometry.ts';
import type { Look } from '../../../sims/birds/picture.ts';
import { disc, line, oval, shade, type Figure, type Shape } from '../../stage/figure.ts';

/** Figure units in one unit of the world. */
export const UNIT = 50;
export const INK = '#2c2620';
const WHITE = '#fffcf5';
/** Birds are drawn a little larger than they are, since the smallest would be a dot. */
const BIRD_SCALE = 1.3;

export interface Subject {
  readonly look: Look;
  readonly shape?: string;
  readonly outline: Outline;
  readonly cracks: number;
}

const made = new Map<string, Figure>();

export function keyOf({ look, shape, outline, cracks }: Subject): string {
  return [
    look.section,
    look.family,
    look.colour,
    look.power,
    shape,
    cracks,
    ...boxOf(outline).map((it) => it.toFixed(2)),
  ].join();
}

/** The same object for the same look, so that its texture is shared. */
export function figureOf(subject: Subject): Figure {
  const key = keyOf(subject);
  const figure = made.get(key) ?? draw(subject);
  made.set(key, figure);
  return figure;
}

export function pathOf(outline: Outline, scale = 1): string {
  return `M${outline.map(([x, y]) => `${(x * UNIT * scale).toFixed(1)} ${(-y * UNIT * scale).toFixed(1)}`).join('L')}z`;
}

function draw(subject: Subject): Figure {
  const [left, bottom, right, top] = boxOf(subject.outline).map((it) => it * UNIT) as [
    number,
    number,
    number,
    number,
  ];
  const radius = Math.max(right - left, top - bottom) / 2;
  const { section } = subject.look;
  if (section === 'birds' || section === 'pigs') {
    const size = section === 'birds' ? radius * BIRD_SCALE : radius;
    const shapes =
      section === 'birds' ? bird(subject.look, size) : pig(subject, size, (top - bottom) / 2);
    const half = size * (section === 'birds' ? 1.9 : 1.15);
    return { box: [-half, -half, 2 * half, 2 * half], shapes };
  }
  return {
    box: [left - 2, -top - 2, right - left + 4, top - bottom + 4],
    shapes: block(subject, (right - left) / 2, (top - bottom) / 2),
  };
}

function eye(x: number, y: number, r: number, glance: number): Shape[] {
  return [disc(x, y, r, WHITE), disc(x + glance * r * 0.3, y + r * 0.05, r * 0.55, INK)];
}

function bird({ colour, family, power }: Look, r: number): Shape[] {
  const dark = shade(colour, -0.35);
  const body = { ...disc(0, 0, r, colour), stroke: dark, width: r * 0.12 };
  if (family === 'egg')
    return [{ ...oval(0, 0, r * 0.62, r * 0.8, colour), stroke: dark, width: r * 0.08 }];
  const crests: Record<Look['power'], Shape[]> = {
    none: [line(`M0 ${-r}q${-r * 0.1} ${-r * 0.45} ${-r * 0.55} ${-r * 0.4}`, dark, r * 0.24)],
    split: [-0.4, 0, 0.4].map((it) =>
      line(`M${it * r * 0.5} ${-r * 0.95}l${it * r} ${-r * 0.45}`, dark, r * 0.18),
    ),
    boost: [
      { d: `M${r * 0.3} ${-r * 0.9}L${-r * 1.3} ${-r * 1.3}L${-r * 0.7} ${-r * 0.6}z`, fill: dark },
    ],
    blast: [
      line(`M0 ${-r}q${r * 0.1} ${-r * 0.4} ${-r * 0.3} ${-r * 0.5}`, '#8a6b45', r * 0.16),
      disc(-r * 0.4, -r * 1.55, r * 0.2, '#f5a623'),
    ],
    egg: [-0.3, 0.05, 0.4].map((it) => disc(it * r, -r * 1.02, r * 0.22, '#e0604a')),
  };
  return [
    {
      d: `M${-r * 0.8} ${-r * 0.15}l${-r * 0.7} ${-r * 0.3}l${r * 0.15} ${r * 0.45}l${-r * 0.15} ${r * 0.35}l${r * 0.7} ${-r * 0.1}z`,
      fill: dark,
    },
    ...crests[power],
    body,
    oval(r * 0.1, r * 0.52, r * 0.58, r * 0.38, shade(colour, 0.55)),
    oval(-r * 0.42, r * 0.15, r * 0.36, r * 0.24, dark),
    ...eye(r * 0.38, -r * 0.28, r * 0.32, 1),
    {
      d: `M${r * 0.72} ${-r * 0.12}l${r * 0.72} ${r * 0.24}l${-r * 0.72} ${r * 0.3}z`,
      fill: '#f59e1b',
      stroke: '#a8650a',
      width: r * 0.06,
    },
  ];
}

function pig({ look: { colour }, cracks }: Subject, r: number, height: number): Shape[] {
  const dark = shade(colour, -0.38);
  const ear = (side: number): Shape => ({
    ...oval(side * r * 0.72, -height * 0.74, r * 0.3, r * 0.24, shade(colour, -0.12)),
    stroke: dark,
    width: r * 0.08,
  });
  const bruises = [
    disc(r * 0.42, -r * 0.26, r * 0.32, '#7d6a9c'),
    line(`M${-r * 0.65} ${-r * 0.55}l${r * 0.42} ${-r * 0.22}`, '#f3dcae', r * 0.22),
    line(`M${r * 0.35} ${r * 0.68}l${r * 0.35} ${-r * 0.25}`, '#f3dcae', r * 0.22),
  ];
  return [
    ear(-1),
    ear(1),
    { ...oval(0, 0, r, height, colour), stroke: dark, width: r * 0.08 },
    ...bruises.slice(0, cracks),
    ...[-0.45, 0.42].flatMap((x) => eye(x * r, -r * 0.26, r * 0.21, -1)),
    {
      ...oval(-r * 0.04, r * 0.2, r * 0.46, r * 0.3, shade(colour, 0.32)),
      stroke: dark,
      width: r * 0.05,
    },
    ...[-0.18, 0.1].map((x) => oval(x * r, r * 0.2, r * 0.06, r * 0.1, dark)),
    line(
      `M${-r * 0.22} ${r * (cracks > 1 ? 0.68 : 0.58)}q${r * 0.18} ${r * (cracks > 1 ? -0.12 : 0.14)} ${r * 0.36} 0`,
      dark,
      r * 0.06,
    ),
  ];
}

/** Each material has its own grain, so that colour is not all that tells them apart. */
function block(
  { look: { colour, family, solid }, shape = '', outline, cracks }: Subject,
  w: number,
  h: number,
): Shape[] {
  const [dark, light] = [shade(colour, -0.35), shade(colour, 0.45)];
  if (!solid)
    return [{ d: pathOf(outline), fill: `${colour}66`, stroke: shade(colour, -0.3), width: 1.5 }];
  const isRound = outline.length > 6;
  const [x, y] = outline.length === 4 ? [w, h] : isRound ? [w * 0.75, h * 0.7] : [w * 0.4, h * 0.4];
  const grains: Record<string, Shape[]> = {
    wood: isRound
      ? [0.35, 0.68].map((it) => line(pathOf(outline, it), shade(colour, -0.18), 1))
      : [
          line(
            `M${-x * 0.8} ${-y * 0.3}h${x * 0.9}M${-x * 0.1} ${y * 0.35}h${x * 0.9}`,
            shade(colour, -0.2),
            1,
          ),
        ],
    stone: [
      [-0.6, -0.3],
      [0.1, 0.4],
      [0.62, -0.2],
    ].map(([a = 0, b = 0]) => disc(a * x, b * y, 1.2, shade(colour, -0.25))),
    ice: [
      line(
        `M${-x * 0.6} ${y * 0.45}l${Math.min(x, y) * 0.8} ${-y * 0.9}M${-x * 0.6 + 5} ${y * 0.45}l${Math.min(x, y) * 0.4} ${-y * 0.45}`,
        WHITE,
        1.4,
      ),
    ],
    tnt: [
      line('M-12 -5h7M-8.5 -5v10M-3 5v-10l6 10v-10M5 -5h7M8.5 -5v10', '#ffe9b0', 1.9),
      line(`M${-w} ${-h * 0.65}h${2 * w}M${-w} ${h * 0.65}h${2 * w}`, dark, 1.5),
    ],
  };
  const fissures = [-0.45, 0.4, 0].slice(0, cracks).map((at, index) => {
    const side = index % 2 === 0 ? 1 : -1;
    return line(
      `M${at * x} ${-side * y}l${2.5} ${side * y * 0.6}l${-4} ${side * y * 0.5}l${3} ${side * y * 0.5}`,
      shade(colour, -0.65),
      1.2,
    );
  });
  return [
    { d: pathOf(outline), fill: colour, stroke: dark, width: 1.3 },
    ...(shape.endsWith('hole')
      ? [{ d: pathOf(outline, 0.48), fill: shade(colour, -0.22), stroke: light, width: 1 }]
      : (grains[family] ?? [])),
    ...fissures,
  ];
}

/** Its origin is where the bird rests, and its foot is `height` below. */
export function slingshot(height: number): Shape[] {
  const wood = (d: string): Shape[] => [line(d, '#5e3d1e', 8), line(d, '#a9743c', 5)];
  return wood(`M0 ${height}V30M0 30q-15 -8 -13 -32M0 30q15 -8 13 -32`);
}
