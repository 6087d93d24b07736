/** Everything is seen from above. */
import type { SeenThing } from '../../../sims/rover/observation.ts';
import { disc, line, oval, shade, slab, type Figure, type Shape } from '../../stage/figure.ts';

export const SAND = '#f0d9b5';
export const INK = '#2c2620';
const DARK = '#33404a';
const WHITE = '#fffaf0';
const BOX = [-24, -24, 48, 48] as const;

/** It faces east. */
export const ROVER_FIGURE: Figure = {
  box: BOX,
  shapes: [
    ...[-16, -4.5, 7].flatMap((x) => [slab(x, -16, 9, 7, 2, DARK), slab(x, 9, 9, 7, 2, DARK)]),
    { ...slab(-17, -11, 34, 22, 6, WHITE), stroke: '#b9a684', width: 1 },
    slab(-14, -8, 13, 16, 2, '#3f6fb0'),
    line('M-7.5-8v16M-14 0h13', '#a9c6ee', 1),
    slab(4, -8, 16, 16, 6, '#f08a3c'),
    slab(11, -6, 8, 12, 3.5, DARK),
    disc(15.5, -2.6, 1.7, '#8ef0dd'),
    disc(15.5, 2.6, 1.7, '#8ef0dd'),
  ],
};

export const COLOURS: Readonly<Record<SeenThing['role'], string>> = {
  target: '#2b55a2',
  sample: '#8a5cc2',
  depot: '#e0a21b',
  hazard: '#d9571e',
  base: '#4c7fa8',
  reserve: '#4f9a4a',
  astronaut: '#f08a3c',
  unknown: '#6f7c8c',
};

const SHAPES: Readonly<Record<SeenThing['role'], (colour: string) => Shape[]>> = {
  unknown: (colour) => [disc(0, 0, 13, colour), line('M-4-4q0-5 4-5t4 4-4 7M0 7v1', WHITE, 2.5)],
  target: (colour) => [
    disc(0, 0, 14, colour),
    disc(0, 0, 10, WHITE),
    disc(0, 0, 4.5, colour),
    line('M-19 0h6M13 0h6M0-19v6M0 13v6', colour, 2.5),
  ],
  sample: (colour) => [
    { d: 'M0-14l11 7 2 13-13 8-13-8 2-13z', fill: colour },
    { d: 'M0-14l11 7-11 6-11-6z', fill: shade(colour, 0.45) },
    { d: 'M0-1l11-6 2 13-13 8z', fill: shade(colour, -0.2) },
  ],
  depot: (colour) => [
    slab(-13, -15, 26, 30, 5, colour),
    line('M-12-9h24M-12 10h24', shade(colour, -0.3), 2),
    { d: 'M0-7q6 7 5 10a5 5 0 01-10 0q-1-3 5-10z', fill: DARK },
  ],
  hazard: (colour) => [
    { d: 'M0-17l18 31h-36z', fill: colour, stroke: colour, width: 5 },
    line('M0-7v9M0 8.5v.1', WHITE, 4),
  ],
  base: (colour) => [
    slab(-23, -5, 46, 10, 3, shade(colour, -0.2)),
    disc(0, 0, 18, colour),
    disc(0, 0, 14.5, WHITE),
    line('M-14 0h28M0-14v28M-10-10l20 20M10-10l-20 20', shade(colour, 0.5), 1.2),
    disc(0, 0, 5, colour),
  ],
  reserve: (colour) => [
    oval(-8, 4, 9, 7, colour),
    oval(8, 6, 8, 6, shade(colour, -0.2)),
    oval(1, -6, 10, 8, shade(colour, 0.2)),
    ...[
      [-9, 3],
      [3, -8],
      [9, 5],
    ].map(([x = 0, y = 0]) => disc(x, y, 1.8, WHITE)),
  ],
  astronaut: (colour) => [
    line('M-7 4l-8-9M7 4l8 5M-4 12v6M4 12v6', DARK, 7),
    line('M-7 4l-8-9M7 4l8 5M-4 12v6M4 12v6', WHITE, 5),
    slab(-8, -2, 16, 16, 5, colour),
    { ...disc(0, -9, 10, WHITE), stroke: DARK, width: 1 },
    oval(0, -9, 6.5, 5, DARK),
  ],
};

const SENSOR: Figure = {
  box: BOX,
  shapes: [disc(0, 0, 14, '#4f9a4a'), line('M-6 0l4 5 8-10', WHITE, 3.5)],
};

const made = new Map<string, Figure>();

export function colourOf({ role, colour }: Pick<SeenThing, 'role' | 'colour'>): string {
  return colour ?? COLOURS[role];
}

/** Undefined for what has been taken aboard. */
export function figureOf(thing: Pick<SeenThing, 'role' | 'colour' | 'isDone'>): Figure | undefined {
  if (thing.isDone) return thing.role === 'target' ? SENSOR : undefined;
  const key = `${thing.role} ${colourOf(thing)}`;
  if (!made.has(key)) made.set(key, { box: BOX, shapes: SHAPES[thing.role](colourOf(thing)) });
  return made.get(key);
}

export function captionOf({ id, kind, role, priority, air, isDone }: SeenThing): string {
  const name = kind === role ? id : `${id} ${kind.replaceAll('_', ' ')}`;
  if (role === 'astronaut') return `${name}, air ${air}`;
  return role === 'target' && priority !== 1 && !isDone ? `${name} ×${priority}` : name;
}
