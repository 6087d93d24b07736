/** What each kind of thing looks like. */
import { own } from '../../../engine/base/json.ts';
import { deriveSeed } from '../../../engine/base/random.ts';
import type { Look } from '../../../sims/craft/rulebook.ts';
import { disc, line, oval, shade, slab, type Figure } from '../../stage/figure.ts';
import type { Sort } from '../../../sims/craft/queries.ts';
import { BARK, SHADOW, SHAPES, small, WOOD } from './shapes.ts';

const PALE_WOOD = '#e8c285';
const STEEL = '#93a1ab';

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
const SHAPES_BY_SORT = {
  block: ['rock', 'crate', 'bush'],
  loose: ['gem', 'tool', 'sack'],
  actor: ['person'],
} as const;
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
export function figureOf(kind: string, sort: Sort, look?: Look): Figure {
  const figure = own(OWN_FIGURES, kind);
  if (figure && !look) return figure;
  const shapes = SHAPES_BY_SORT[sort];
  const seed = deriveSeed(0, kind);
  const shape = look?.shape ?? own(OWN_SHAPES, kind) ?? shapes[seed % shapes.length] ?? 'rock';
  const colour = look?.colour ?? COLOURS[(seed >>> 8) % COLOURS.length] ?? WOOD;
  const key = `${shape} ${colour}`;
  if (!made.has(key)) made.set(key, SHAPES[shape](colour));
  return made.get(key) as Figure;
}
