import type { JSX } from 'preact';
import { conform } from '../../../engine/base/schema.ts';
import { own } from '../../../engine/base/json.ts';
import { shortNumber } from '../../../engine/base/text.ts';
import type { Novelty } from '../../../engine/rules/novelty.ts';
import { mergePatch } from '../../../engine/rules/patch.ts';
import { pointOf, SIZE } from '../../../sims/corners/geometry.ts';
import { DEFAULT_RULES, PRESETS } from '../../../sims/corners/presets.ts';
import { cornersSchema, isWall, type CornersRules } from '../../../sims/corners/rulebook.ts';
import { Shapes } from '../../stage/FigureSvg.tsx';
import { ROBOT } from '../../stage/robot.ts';
import { Emblem } from '../Emblem.tsx';
import { coinFor, FLOOR, GROUT, INK, WALL } from './art.ts';

const TILE = 9.5;

/** The board as the novelty leaves it. */
export function CardArt({ novelty }: { novelty: Novelty }): JSX.Element {
  const rules = rulesUnder(novelty);
  const tilt = rules.senses.rotate === 0 && rules.moves.turn === 0 ? 0 : 12;
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      <rect width="160" height="100" fill={GROUT} />
      <g transform={`rotate(${tilt} 80 50) translate(42 12)`}>
        {Array.from({ length: SIZE * SIZE }, (_it, cell) => {
          const [x, y] = pointOf(cell);
          const floor = rules.moves.slip > 0 ? '#d6ecf6' : FLOOR;
          const fill = isWall(rules, [x, y]) ? WALL : floor;
          return (
            <rect
              key={cell}
              x={x * TILE}
              y={y * TILE}
              width="8.5"
              height="8.5"
              rx="1.5"
              fill={fill}
            />
          );
        })}
        <Shapes shapes={ROBOT.south.shapes} transform="translate(42 56) scale(0.5)" />
        {Object.entries(rules.rewards).map(([name, { at, value }]) => (
          <g key={name} transform={`translate(${(at[0] + 0.45) * TILE} ${(at[1] + 0.45) * TILE})`}>
            <Shapes shapes={coinFor(value).shapes} transform="scale(0.46)" />
            <text y="3.5" text-anchor="middle" font-size="10" font-weight="700" fill={INK}>
              {shortNumber(value)}
            </text>
          </g>
        ))}
      </g>
      <Emblem level={novelty.level} />
    </svg>
  );
}

/** A patch that is still being written may not fit, and then the usual board stands in. */
function rulesUnder({ preset = '', rules }: Novelty): CornersRules {
  const usual = mergePatch(DEFAULT_RULES, own(PRESETS, preset)?.rules ?? {});
  try {
    return conform(cornersSchema, mergePatch(usual, rules));
  } catch {
    return conform(cornersSchema, usual);
  }
}
