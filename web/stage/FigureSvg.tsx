import type { JSX } from 'preact';
import type { Figure, Shape } from './figure.ts';

export function Shapes({
  shapes,
  transform,
}: {
  shapes: readonly Shape[];
  transform?: string;
}): JSX.Element {
  return (
    <g transform={transform} stroke-linecap="round" stroke-linejoin="round">
      {shapes.map(({ d, fill = 'none', stroke, width }, index) => (
        <path key={index} d={d} fill={fill} stroke={stroke} stroke-width={width} />
      ))}
    </g>
  );
}

/** A figure as a small decorative icon. */
export function FigureSvg({ figure }: { figure: Figure }): JSX.Element {
  return (
    <svg class="figure" viewBox={figure.box.join(' ')} width={24} height={24} aria-hidden="true">
      <Shapes shapes={figure.shapes} />
    </svg>
  );
}
