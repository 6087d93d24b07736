import type { JSX } from 'preact';
import { isJsonObject } from '../../../engine/base/json.ts';
import type { Novelty } from '../../../engine/rules/novelty.ts';
import { ROLES } from '../../../sims/rover/rulebook.ts';
import { NOVELTY, THOUGHT } from '../../stage/colours.ts';
import { line } from '../../stage/figure.ts';
import { Shapes } from '../../stage/FigureSvg.tsx';
import { Emblem } from '../Emblem.tsx';
import { figureOf, ROVER_FIGURE, SAND } from './art.ts';

const MEANT = line('M56 58h44', THOUGHT, 2.5);
const STRAYED = line('M56 58q26 0 40 28', NOVELTY, 3);

/** The rover on its way to the first kind of thing that the patch speaks of. */
export function CardArt({ novelty: { rules, level } }: { novelty: Novelty }): JSX.Element {
  const text = JSON.stringify(rules);
  const role = ROLES.find((it) => text.includes(it)) ?? 'target';
  const colour = /"colour":"(#[0-9a-f]{6})"/i.exec(text)?.[1] ?? null;
  const strays = isJsonObject(rules.rover) || 'slope' in rules;
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      <rect width="160" height="100" fill={SAND} />
      <g stroke-dasharray="1 6">
        <Shapes shapes={[MEANT]} />
      </g>
      {strays && <Shapes shapes={[STRAYED]} />}
      <Shapes shapes={ROVER_FIGURE.shapes} transform="translate(30 58) scale(1.1)" />
      <Shapes
        shapes={figureOf({ role, colour, isDone: false })?.shapes ?? []}
        transform="translate(124 58) scale(1.1)"
      />
      <Emblem level={level} />
    </svg>
  );
}
