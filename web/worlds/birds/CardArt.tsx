/** A card's picture is drawn from its patch: a small level under the new rules, with the old flight beside the new. */
import type { JSX } from 'preact';
import { isJsonObject, own, type Json } from '../../../engine/base/json.ts';
import { conform } from '../../../engine/base/schema.ts';
import { Lens, type Point } from '../../../engine/rules/lens.ts';
import type { Novelty } from '../../../engine/rules/novelty.ts';
import { mergePatch } from '../../../engine/rules/patch.ts';
import { GROUND, sectionOf } from '../../../sims/birds/kinds.ts';
import { EMPTY_LEVEL, fieldOf, type Piece } from '../../../sims/birds/level.ts';
import { Airspace, launchOf } from '../../../sims/birds/physics/flight.ts';
import { skyOf } from '../../../sims/birds/physics/zones.ts';
import { lookOf } from '../../../sims/birds/picture.ts';
import { profileRules } from '../../../sims/birds/profiles.ts';
import { birdsSchema, type BirdsRules } from '../../../sims/birds/rulebook.ts';
import { GROUND_LEVEL } from '../../../sims/birds/state.ts';
import { Shapes } from '../../stage/FigureSvg.tsx';
import { NOVELTY } from '../../stage/colours.ts';
import { slingshot, UNIT } from './art.ts';
import { PieceSvg } from './PieceSvg.tsx';

const SLING: Point = [-2.1, -2.5];
const SHOT = { angle: 520, power: 44, tap: 0 };
const BOX = [-148, 5, 296, 185] as const;
const NORMAL = profileRules('phy-q');
const stand = (
  kind: string,
  shape: string | undefined,
  x: number,
  height: number,
  angle = 0,
): Piece => ({ kind, shape, x, y: GROUND_LEVEL + height, angle });
const HUT = [
  stand('wood', 'rect-small', 0.95, 0.39, 90),
  stand('wood', 'rect-small', 2.15, 0.39, 90),
  stand('wood', 'rect-medium', 1.55, 0.87),
  stand('small', undefined, 1.55, 0.23),
];

export function CardArt({ novelty }: { novelty: Novelty }): JSX.Element {
  const rules = rulesOf(novelty);
  const { layout, senses, events } = rules;
  const lens = new Lens(senses, 1);
  const extras = Object.entries(layout.extras).map(([kind, { shape, height }]) =>
    sectionOf(rules, kind) === 'scenery'
      ? { ...stand(kind, undefined, 0.1, 1.7), size: [0.8, Math.min(2.4, height)] as const }
      : stand(kind, shape, -0.2, 0.39),
  );
  const newcomers =
    extras.length === 0 && Object.keys(events).length > 0
      ? [stand('small', undefined, -0.2, 0.23)]
      : [];
  const pieces = [
    ...HUT.map((it) => ({ ...it, kind: own(layout.swap, it.kind) ?? it.kind })),
    ...extras,
    ...newcomers,
  ];
  const [before, after] = [flightOf(NORMAL, HUT), flightOf(rules, pieces)];
  const bird: Piece = { kind: 'red', x: SLING[0], y: SLING[1], angle: 0 };
  const figure =
    before === after && Object.keys(novelty.rules).length === 1
      ? firstNumber(novelty.rules)
      : undefined;
  const flip = `translate(0 97.5) scale(${layout.slingSide === 'right' ? -1 : 1} ${layout.upsideDown ? -1 : 1}) rotate(${90 * senses.rotate}) translate(0 -97.5)`;
  const isGrey = own(senses.recolour, GROUND) !== undefined;
  return (
    <svg viewBox={BOX.join(' ')} aria-hidden="true">
      <rect
        x={-200}
        y={-100}
        width={400}
        height={400}
        fill={isGrey ? '#dcdcdc' : skyOf(rules, Infinity)}
      />
      <g transform={flip}>
        <rect
          x={-200}
          y={-GROUND_LEVEL * UNIT}
          width={400}
          height={100}
          fill={lookOf(rules, GROUND, lens).colour}
        />
        <Shapes
          shapes={slingshot(UNIT)}
          transform={`translate(${SLING[0] * UNIT} ${-SLING[1] * UNIT})`}
        />
        <polyline
          points={before}
          fill="none"
          stroke="#fff"
          stroke-width={4}
          stroke-dasharray="0.1 9"
          stroke-linecap="round"
        />
        {after !== before && !layout.upsideDown && (
          <polyline
            points={after}
            fill="none"
            stroke={NOVELTY}
            stroke-width={3.5}
            stroke-linecap="round"
          />
        )}
        {[...pieces, bird].map((piece, index) => (
          <PieceSvg
            key={index}
            rules={rules}
            piece={piece}
            look={lookOf(rules, piece.kind, lens)}
          />
        ))}
      </g>
      {figure && (
        <text y={44} text-anchor="middle" font-size={28} font-weight={700} fill={NOVELTY}>
          {figure}
        </text>
      )}
    </svg>
  );
}

/** A patch made for another preset, or on top of another novelty, may not fit; the card then shows the plain level. */
function rulesOf({ rules }: Novelty): BirdsRules {
  try {
    return conform(birdsSchema, mergePatch(NORMAL, rules));
  } catch {
    return NORMAL;
  }
}

function flightOf(rules: BirdsRules, pieces: readonly Piece[]): string {
  const field = {
    ...fieldOf(rules, { ...EMPTY_LEVEL, sling: SLING, birds: ['red'], pieces }),
    birdsSpent: 1,
  };
  const { path } = new Airspace(rules, field).fly(launchOf(rules, SLING, SHOT), 120);
  return path.map(([x, y]) => `${Math.round(x * UNIT)},${Math.round(-y * UNIT)}`).join(' ');
}

/** "bounce 0.9". */
function firstNumber(patch: Json, key = ''): string | undefined {
  if (typeof patch === 'number') return key === 'rotate' ? undefined : `${key} ${patch}`;
  return isJsonObject(patch)
    ? Object.entries(patch)
        .map(([name, inner]) => firstNumber(inner, name))
        .find(Boolean)
    : undefined;
}
