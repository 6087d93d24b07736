/** The crafting world's things, in units of which a cell is 32 wide. */
import { own } from '../../../engine/base/json.ts';
import { deriveSeed } from '../../../engine/base/random.ts';
import type { Look } from '../../../sims/craft/rulebook.ts';
import { disc, line, oval, shade, slab, type Figure, type Shape } from '../../stage/figure.ts';

const WOOD = '#b9783f';
const BARK = '#7a4b2a';
const PALE_WOOD = '#e8c285';
const STEEL = '#93a1ab';
const SHADOW = 'rgba(38,58,20,0.22)';

const small = (...shapes: Shape[]): Figure => ({ box: [-16, -25, 32, 32], shapes });
const block = (...shapes: Shape[]): Figure => ({
  box: [-22, -34, 44, 44],
  shapes: [oval(0, 3, 17, 6, SHADOW), ...shapes],
});

/** Any kind of thing can take one of these shapes, in any colour. */
const SHAPES: Readonly<Record<NonNullable<Look['shape']>, (colour: string) => Figure>> = {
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
};

const OWN_FIGURES: Readonly<Record<string, Figure>> = {
  tree: SHAPES.tree('#3f8f4e'),
  table: SHAPES.table(WOOD),
  log: small(
    slab(-13, -16, 26, 14, 6, BARK),
    oval(8, -9, 5.5, 7, PALE_WOOD),
    oval(8, -9, 2, 3, WOOD),
    line('M-9-12h8M-7-7h6', shade(BARK, 0.25), 1.2),
  ),
  planks: small(
    ...[-19, -12, -5].map((y, row) => ({
      ...slab(-13 + (row % 2) * 3, y, 23, 6, 1.5, PALE_WOOD),
      stroke: WOOD,
      width: 1,
    })),
  ),
  stick: small(line('M-10 1L10-19M1-10l8 1', WOOD, 3.5)),
  tap: small(
    oval(0, 3, 11, 3.5, SHADOW),
    { d: 'M-10-9h20l-3 13h-14z', fill: WOOD, stroke: BARK, width: 1 },
    oval(0, -9, 10, 3, '#fff6dc'),
    line('M-8.5-2h17', '#5d6970', 1.5),
    line('M-9-21h7q3 0 3 3v2', '#5d6970', 3.5),
    disc(1, -12.5, 1.5, '#fff'),
  ),
  rubber: SHAPES.sack('#62586b'),
  pogo_stick: small(
    line('M0-21V5', STEEL, 2.5),
    line('M0-21v13', '#e2662c', 4),
    line('M-8-21h16M-7-6h14', '#4a5560', 3),
    line('M-3-3l6 1.5-6 1.5 6 1.5', '#4a5560', 1.2),
  ),
};

const OWN_SHAPES: Readonly<Record<string, Look['shape']>> = { tree: 'tree', table: 'table' };
/** No pink among them: that colour marks novelty, and a thing must not give itself away. */
const COLOURS = [
  '#e0a52e',
  '#4d8fd1',
  '#8a6fcb',
  '#d8643a',
  '#3aa99a',
  '#8fae3a',
  '#7d8b96',
  '#b9783f',
];
const made = new Map<string, Figure>();

/** The same object for the same look. Without a given look, one is derived from the name. */
export function figureOf(kind: string, isBlock: boolean, look?: Look): Figure {
  const figure = own(OWN_FIGURES, kind);
  if (figure && !look) return figure;
  const shapes = isBlock
    ? (['rock', 'crate', 'bush'] as const)
    : (['gem', 'tool', 'sack'] as const);
  const seed = deriveSeed(0, kind);
  const shape = look?.shape ?? own(OWN_SHAPES, kind) ?? shapes[seed % shapes.length] ?? 'rock';
  const colour = look?.colour ?? COLOURS[(seed >>> 8) % COLOURS.length] ?? WOOD;
  const key = `${shape} ${colour}`;
  if (!made.has(key)) made.set(key, SHAPES[shape](colour));
  return made.get(key) as Figure;
}
