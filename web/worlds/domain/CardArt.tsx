import type { JSX } from 'preact';
import type { Novelty } from '../../../engine/rules/novelty.ts';
import { leavesOf } from '../../../engine/rules/patch.ts';
import { NOVELTY, THOUGHT } from '../../stage/colours.ts';
import { Emblem } from '../Emblem.tsx';

const MOST_CHARACTERS = 21;

/** A note with the first thing that the patch says. */
export function CardArt({ novelty }: { novelty: Novelty }): JSX.Element {
  const [{ path = [], value = null } = {}] = leavesOf(novelty.rules);
  const clipped = (text = ''): string =>
    text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS - 1)}…` : text;
  const isFormula = typeof value === 'string' && value.startsWith('(');
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      <rect width="160" height="100" fill="#e9dfc8" />
      <g transform="rotate(-3 80 55)" font-size="10">
        <rect x="14" y="26" width="132" height="56" rx="6" fill="#fffcf5" />
        <path d="M14 44V32a6 6 0 016-6h120a6 6 0 016 6v12z" fill={THOUGHT} />
        <text x="21" y="39" fill="#fffcf5" font-weight="700">
          {clipped(path[path.length > 3 ? 2 : 1])}
        </text>
        <text
          x="21"
          y="66"
          fill={NOVELTY}
          font-weight="600"
          text-decoration={value === null ? 'line-through' : undefined}
        >
          {clipped(
            isFormula
              ? value
              : `${path.at(-1)}${value === null || value === true ? '' : `: ${JSON.stringify(value).replaceAll('"', '')}`}`,
          )}
        </text>
      </g>
      <Emblem level={novelty.level} />
    </svg>
  );
}
