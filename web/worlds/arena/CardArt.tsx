import type { JSX } from 'preact';
import { isJsonObject } from '../../../engine/base/json.ts';
import type { Novelty } from '../../../engine/rules/novelty.ts';
import { valueAt } from '../../../engine/rules/patch.ts';
import { ROLES } from '../../../sims/arena/rulebook.ts';
import { NOVELTY } from '../../stage/colours.ts';
import { line, type Figure } from '../../stage/figure.ts';
import { Shapes } from '../../stage/FigureSvg.tsx';
import { Emblem } from '../Emblem.tsx';
import { enemyFigure, FLOOR, PLAYER_FIGURE, thingFigure, WALL } from './art.ts';

/** A sign for what a patch does to the player, by the first word that it has. */
const SIGNS: readonly (readonly [RegExp, string])[] = [
  [/angle|"turn"/, 'M18 40a30 30 0 0 1 48-6m0 0v-9m0 9h-9'],
  [/\((x|y)\)|"step"/, 'M14 26h44l-7-5M24 88h44l-7-5'],
  [/send-away/, 'M108 30q-18-22-36-8m0 0l8 1m-8-1l3-8'],
  [/damage|aim/, 'M94 56h-26'],
];

function otherIn({ rules }: Novelty, text: string): Figure {
  const things = rules.things ?? valueAt(rules, ['layout', 'things']);
  const [kind] = isJsonObject(things) ? Object.keys(things) : [];
  if (kind)
    return thingFigure({ kind, role: ROLES.find((it) => text.includes(`"${it}"`)) ?? 'pickup' });
  const stand = /clearance|hide/.test(text)
    ? 'pillar'
    : /ammo/.test(text)
      ? 'clip'
      : /\(health/.test(text) && 'medkit';
  return stand ? thingFigure({ kind: stand, role: 'pickup' }) : enemyFigure();
}

/** The player, facing what the patch is about. */
export function CardArt({ novelty }: { novelty: Novelty }): JSX.Element {
  const text = JSON.stringify(novelty.rules);
  const sign = SIGNS.find(([pattern]) => pattern.test(text))?.[1];
  const other = otherIn(novelty, text);
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      <rect width="160" height="100" fill={FLOOR} />
      <rect width="160" height="7" fill={WALL} />
      <Shapes shapes={PLAYER_FIGURE.shapes} transform="translate(40 56) scale(0.85)" />
      <Shapes
        shapes={other.shapes}
        transform={`translate(120 56) scale(${other === enemyFigure() ? -0.9 : 0.9} 0.9)`}
      />
      {sign && <Shapes shapes={[line(sign, NOVELTY, 3)]} />}
      <Emblem level={novelty.level} />
    </svg>
  );
}
