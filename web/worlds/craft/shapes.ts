/** Outlines that take any colour, in units of which a cell is 32 wide. */
import type { Look } from '../../../sims/craft/rulebook.ts';
import { disc, line, oval, shade, slab, type Figure, type Shape } from '../../stage/figure.ts';

export const WOOD = '#b9783f';
export const BARK = '#7a4b2a';
export const SHADOW = 'rgba(38,58,20,0.22)';

export const small = (...shapes: Shape[]): Figure => ({ box: [-16, -25, 32, 32], shapes });
const block = (...shapes: Shape[]): Figure => ({
  box: [-22, -34, 44, 44],
  shapes: [oval(0, 3, 17, 6, SHADOW), ...shapes],
});

export const SHAPES: Readonly<Record<NonNullable<Look['shape']>, (colour: string) => Figure>> = {
  tree: (colour) => ({
    box: [-30, -70, 60, 80],
    shapes: [
      oval(0, 2, 19, 7, SHADOW),
      { d: 'M-4-28h8l1 25q1 4 4 6h-18q3-2 4-6z', fill: BARK },
      disc(-13, -33, 14, shade(colour, -0.16)),
      disc(13, -33, 14, shade(colour, -0.16)),
      disc(0, -31, 14, shade(colour, -0.16)),
      disc(-11, -40, 14, colour),
      disc(11, -41, 14, colour),
      disc(0, -52, 16, colour),
      disc(-5, -55, 8, shade(colour, 0.2)),
      disc(-15, -42, 4.5, shade(colour, 0.2)),
    ],
  }),
  table: (colour) =>
    block(
      slab(-15, -12, 5, 17, 1.5, shade(colour, -0.35)),
      slab(10, -12, 5, 17, 1.5, shade(colour, -0.35)),
      slab(-19, -22, 38, 16, 3, shade(colour, -0.15)),
      slab(-19, -27, 38, 16, 3, shade(colour, 0.25)),
      line('M-12-16l11-6', BARK, 2.5),
      line('M-4-26l4 7', '#5d6970', 4),
      { d: 'M5-23h10v7l-10-3z', fill: '#e9eef0' },
    ),
  fence: (colour) => ({
    box: [-17, -22, 34, 30],
    shapes: [
      oval(0, 3, 15, 3.5, SHADOW),
      slab(-16, -8, 32, 3, 1, shade(colour, -0.28)),
      slab(-16, -2, 32, 3, 1, shade(colour, -0.28)),
      ...[-10.5, 0, 10.5].map((x) => ({
        d: `M${x - 3} 4v-13l3-3 3 3v13z`,
        fill: colour,
        stroke: shade(colour, -0.4),
        width: 0.8,
      })),
    ],
  }),
  rock: (colour) =>
    block(
      { d: 'M-17 3l2-14 9-11 13 1 9 11 1 13-16 4z', fill: shade('#9a968e', -0.1) },
      { d: 'M-15-11l9-11 13 1 5 7-13 7z', fill: '#b5b1a8' },
      {
        d: 'M-10-4l4-5 4 5-4 4zM3-12l4-5 4 5-4 4zM5 0l3-4 3 4-3 3z',
        fill: colour,
        stroke: shade(colour, -0.3),
        width: 0.8,
      },
    ),
  crate: (colour) =>
    block(
      slab(-15, -19, 30, 24, 3, shade(colour, -0.18)),
      slab(-16, -26, 32, 14, 4, colour),
      line('M-9-25v29M9-25v29', shade(colour, -0.4), 2),
      slab(-3.5, -16, 7, 8, 2, '#f6d96b'),
    ),
  bush: (colour) =>
    block(
      disc(-9, -5, 10, shade(colour, -0.18)),
      disc(9, -5, 10, shade(colour, -0.18)),
      disc(0, -13, 12, colour),
      disc(-4, -17, 4, shade(colour, 0.3)),
    ),
  gem: (colour) =>
    small(
      { d: 'M-11-12l5-7h12l5 7-11 14z', fill: colour, stroke: shade(colour, -0.35), width: 1 },
      { d: 'M-11-12l5-7h12l5 7z', fill: shade(colour, 0.4) },
    ),
  tool: (colour) =>
    small(line('M-8 2L5-18', BARK, 3.5), {
      d: 'M0-19l6-3q8 3 7 13l-11-4z',
      fill: colour,
      stroke: shade(colour, -0.4),
      width: 1,
    }),
  sack: (colour) =>
    small(
      {
        d: 'M-4-15l-3-6h14l-3 6q9 7 7 14-1 4-11 4t-11-4q-2-7 7-14z',
        fill: colour,
        stroke: shade(colour, -0.35),
        width: 1,
      },
      line('M-5-15h10', '#f3e3b8', 2),
    ),
  'open-crate': (colour) =>
    block(
      slab(-15, -33, 30, 14, 4, shade(colour, -0.3)),
      slab(-15, -19, 30, 24, 3, shade(colour, -0.18)),
      slab(-16, -22, 32, 11, 3, colour),
      slab(-12, -20, 24, 6, 2, shade(colour, -0.65)),
      line('M-9-11v15M9-11v15', shade(colour, -0.4), 2),
    ),
  door: (colour) => ({
    box: [-17, -36, 34, 47],
    shapes: [
      { d: 'M-15 10v-30a15 15 0 0130 0v30z', fill: '#968c79' },
      { d: 'M-11 10v-30a11 11 0 0122 0v30z', fill: colour },
      line('M-4 9v-38M4 9v-38', shade(colour, -0.3), 1),
      disc(7, -8, 2, '#f6d96b'),
    ],
  }),
  flame: (colour) => ({
    box: [-22, -58, 44, 68],
    shapes: [
      ...SHAPES.table('#6b4a35').shapes.slice(0, 5),
      { d: 'M-11-17q-9-12 1-23 1 6 5 7-2-14 7-23 0 10 8 17 9 11 1 22z', fill: colour },
      { d: 'M-5-17q-5-9 5-19 1 5 4 9t0 10z', fill: '#f9dc6a' },
    ],
  }),
  sprout: (colour) =>
    small(oval(0, 2, 8, 3, BARK), line('M0 2v-14', shade(colour, -0.25), 2), {
      d: 'M0-8q-12 1-11-10 11-1 11 10zM0-12q-1-11 11-11 1 11-11 11z',
      fill: colour,
    }),
  pick: (colour) =>
    small(line('M-9 3L5-17', BARK, 3.5), {
      d: 'M-8-21q18-5 22 14-9-11-22-14z',
      fill: colour,
      stroke: shade(colour, -0.4),
      width: 1,
    }),
  key: (colour) => small(line('M-3-9a4.5 4.5 0 10-9 0 4.5 4.5 0 009 0h15v5M7-9v4', colour, 3)),
  ingot: (colour) =>
    small(
      { d: 'M-14 0l3-9 7-7h14l4 8-8 8z', fill: colour, stroke: shade(colour, -0.4), width: 1 },
      { d: 'M-10-9l6-6h13l-6 6z', fill: shade(colour, 0.45) },
    ),
  bucket: (colour) =>
    small(
      line('M-9-13q9-19 18 0', '#5d6970', 1.5),
      { d: 'M-10-13h20l-3 17h-14z', fill: '#b4bfc6', stroke: '#5d6970', width: 1 },
      oval(0, -13, 9.5, 3, colour),
    ),
  person: (colour) => ({
    box: [-20, -52, 40, 62],
    shapes: [
      oval(0, 3, 13, 5, SHADOW),
      line('M-4-4v6M4-4v6', '#4a3a2e', 5),
      { d: 'M-12-3q0-22 12-22t12 22z', fill: colour },
      line('M-10-10h20', shade(colour, -0.35), 2.5),
      disc(0, -30, 10, '#d9a877'),
      disc(-3.5, -30, 1.4, '#33281f'),
      disc(3.5, -30, 1.4, '#33281f'),
      line('M-3-25.5q3 2.5 6 0', '#33281f', 1),
      { d: 'M-9-36q1-13 9-13t9 13z', fill: colour },
      oval(0, -36, 15, 3, shade(colour, -0.25)),
    ],
  }),
};
