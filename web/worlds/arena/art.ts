/** Seen from above, one unit of art to one unit of the world. Fighters face east. */
import { deriveSeed } from '../../../engine/base/random.ts';
import { COLOURS } from '../../../engine/studio/generator/edits.ts';
import type { Thing } from '../../../sims/arena/state.ts';
import { disc, line, oval, shade, slab, type Figure, type Shape } from '../../stage/figure.ts';

export const FLOOR = '#f7eedb';
export const JOINT = '#ebdfc4';
export const WALL = '#8a7f70';
export const INK = '#2c2620';
export const BEAMS = { player: '#f08a3c', enemy: '#5b4a9e' };

const DARK = '#33404a';
/** Things are drawn at this radius, and scaled to their own. */
export const RADIUS = 20;

const figure = (...shapes: Shape[]): Figure => ({ box: [-36, -36, 72, 72], shapes });

export const PLAYER_FIGURE = figure(
  slab(-13, -22, 24, 9, 4, DARK),
  slab(-13, 13, 24, 9, 4, DARK),
  slab(8, -3.5, 24, 7, 3, DARK),
  disc(0, 0, 18, BEAMS.player),
  { ...disc(0, 0, 13, '#fffaf0'), stroke: '#c9b99c', width: 1 },
  slab(1, -9, 10, 18, 5, DARK),
  oval(6.5, -4, 2.4, 2, '#8ef0dd'),
  oval(6.5, 4, 2.4, 2, '#8ef0dd'),
);

function drone(colour: string): Figure {
  const rotors = [-1, 1].flatMap((x) =>
    [-1, 1].map((y) => ({
      ...disc(13 * x, 13 * y, 7.5, shade(colour, 0.7)),
      stroke: colour,
      width: 2,
    })),
  );
  return figure(
    ...rotors,
    slab(8, -3, 21, 6, 3, DARK),
    disc(0, 0, 14, colour),
    disc(4, 0, 7.5, '#fffaf0'),
    disc(6.5, 0, 3.8, DARK),
  );
}

const KNOWN: Readonly<Record<string, (colour?: string) => Figure>> = {
  medkit: (colour = '#4f9d69') =>
    figure(
      { ...slab(-16, -14, 32, 28, 7, '#fffcf5'), stroke: colour, width: 3 },
      { d: 'M0 9l-9-9a5.2 5.2 0 0 1 9-5a5.2 5.2 0 0 1 9 5z', fill: colour },
    ),
  clip: (colour = '#e6b422') =>
    figure(
      slab(-5, -19, 10, 6, 2, DARK),
      { ...slab(-11, -15, 22, 32, 5, colour), stroke: DARK, width: 2 },
      { d: 'M2-9l-7 11h5l-2 9l7-11h-5z', fill: DARK },
    ),
  trap: (colour = '#4a4552') =>
    figure(
      line('M-13-13l26 26M13-13l-26 26M0-18v36M-18 0h36', colour, 4),
      disc(0, 0, 11, colour),
      disc(0, 0, 4.5, '#f0a04b'),
    ),
  pillar: (colour = WALL) =>
    figure(
      disc(0, 0, 22, shade(colour, -0.2)),
      disc(0, 0, 17, shade(colour, 0.25)),
      disc(-4, -4, 7, shade(colour, 0.45)),
    ),
};

function stranger({ kind, role }: Pick<Thing, 'kind' | 'role'>, given?: string): Figure {
  const colour = given ?? COLOURS[deriveSeed(0, kind) % COLOURS.length] ?? DARK;
  if (role === 'obstacle')
    return figure(
      slab(-20, -20, 40, 40, 9, shade(colour, -0.25)),
      slab(-14, -14, 28, 28, 6, colour),
    );
  if (role === 'pickup')
    return figure(
      { d: 'M0-19l17 19l-17 19l-17-19z', fill: colour },
      { d: 'M0-10l9 10h-18z', fill: shade(colour, 0.5) },
    );
  return figure(
    { d: 'M-9-21h18l12 12v18l-12 12h-18l-12-12v-18z', fill: shade(colour, -0.3) },
    disc(0, 0, 14, colour),
    line('M-3 8v-17', '#fffcf5', 2.5),
    { d: 'M-3-9l12 4.5l-12 4.5z', fill: '#fffcf5' },
  );
}

const FIGURES = new Map<string, Figure>();

function once(key: string, make: () => Figure): Figure {
  if (!FIGURES.has(key)) FIGURES.set(key, make());
  return FIGURES.get(key) as Figure;
}

export function enemyFigure(colour = BEAMS.enemy): Figure {
  return once(colour, () => drone(colour));
}

/** A kind with no picture of its own gets one by its role, in a colour that follows from its name. */
export function thingFigure(thing: Pick<Thing, 'kind' | 'role'>, colour?: string): Figure {
  const known =
    Object.hasOwn(KNOWN, thing.kind) && thing.role !== 'post' ? KNOWN[thing.kind] : undefined;
  return once(
    `${thing.kind} ${thing.role} ${colour}`,
    () => known?.(colour) ?? stranger(thing, colour),
  );
}
