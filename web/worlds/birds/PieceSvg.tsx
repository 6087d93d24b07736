import type { JSX } from 'preact';
import { thingOf, type Piece } from '../../../sims/birds/level.ts';
import { circle } from '../../../sims/birds/outlines.ts';
import { lookOf, type Look } from '../../../sims/birds/picture.ts';
import { traitsOf } from '../../../sims/birds/kinds.ts';
import type { BirdsRules } from '../../../sims/birds/rulebook.ts';
import type { Figure } from '../../stage/figure.ts';
import { Shapes } from '../../stage/FigureSvg.tsx';
import { figureOf, pathOf, UNIT } from './art.ts';

export function pieceFigure(
  rules: BirdsRules,
  piece: Pick<Piece, 'kind' | 'shape' | 'size'>,
  look = lookOf(rules, piece.kind),
): Figure {
  const { section, radius } = traitsOf(rules, piece.kind);
  const outline =
    section === 'birds'
      ? circle(radius)
      : thingOf(rules, { ...piece, x: 0, y: 0, angle: 0 }, 0).outline;
  return figureOf({ look, shape: piece.shape, outline, cracks: 0 });
}

/** A piece or a bird at its place, in an SVG whose units are those of figures. */
export function PieceSvg({
  rules,
  piece,
  look = lookOf(rules, piece.kind),
}: {
  rules: BirdsRules;
  piece: Piece;
  look?: Look;
}): JSX.Element {
  const { x, y, outline } = thingOf(rules, piece, 0);
  const scenery = [
    {
      d: pathOf(outline),
      fill: look.solid ? look.colour : `${look.colour}99`,
      stroke: '#0005',
      width: 1.2,
    },
  ];
  const shapes = look.section === 'scenery' ? scenery : pieceFigure(rules, piece, look).shapes;
  return (
    <Shapes
      shapes={shapes}
      transform={`translate(${x * UNIT} ${-y * UNIT}) rotate(${-piece.angle})`}
    />
  );
}
