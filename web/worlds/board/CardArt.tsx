import type { JSX } from 'preact';
import type { Novelty } from '../../../engine/rules/novelty.ts';
import { NOVELTY } from '../../stage/colours.ts';
import { disc, line, slab, type Shape } from '../../stage/figure.ts';
import { Shapes } from '../../stage/FigureSvg.tsx';
import { Emblem } from '../Emblem.tsx';
import { HOUSE, INK, PAPER, pipsOf, SEA, SIGNS, TOKENS } from './art.ts';

const BANDS = ['#9cc9dc', '#f0a04b', '#5a9e6f'];
const DIE = [
  slab(-11, -11, 22, 22, 5, '#fffcf5'),
  ...pipsOf(5).map(([x, y]) => disc(5.5 * x, 5.5 * y, 2, INK)),
];
const COIN = [disc(0, 0, 12, '#dd9f1f'), disc(0, 0, 9, '#ffd964')];

/** A sign for what a patch is about, by the first word that it has. */
const SUBJECTS: readonly (readonly [RegExp, readonly Shape[] | undefined])[] = [
  [/dice|doubles/, DIE],
  [/jail/, SIGNS.jail?.shapes],
  [/decks|card/, SIGNS.cards?.shapes],
  [/tax/, SIGNS.tax?.shapes],
  [/salary|lap/, SIGNS.start?.shapes],
  [/track/, [line('M-12-4h24l-5-5M12 5h-24l5 5', NOVELTY, 2.5)]],
  [/squares|rent/, HOUSE.shapes],
];

/** The player on a stretch of the board, beside what the patch is about. */
export function CardArt({ novelty: { rules, level } }: { novelty: Novelty }): JSX.Element {
  const text = JSON.stringify(rules);
  const subject = SUBJECTS.find(([pattern]) => pattern.test(text))?.[1] ?? COIN;
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      <rect width="160" height="100" fill={SEA} />
      <Shapes
        shapes={BANDS.flatMap((band, index) => [
          slab(4 + 52 * index, 62, 48, 34, 5, PAPER),
          slab(4 + 52 * index, 62, 48, 10, 5, band),
        ])}
      />
      <Shapes shapes={TOKENS[0]?.shapes ?? []} transform="translate(28 76)" />
      <Shapes
        shapes={subject}
        transform={`translate(80 32) scale(${subject === HOUSE.shapes ? 3 : 1.8})`}
      />
      <Emblem level={level} />
    </svg>
  );
}
