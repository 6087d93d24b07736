import type { JSX } from 'preact';
import type { NoveltyLevel } from '../../engine/rules/novelty.ts';

const EMBLEMS: Readonly<Record<NoveltyLevel, string>> = {
  objects: 'M-5 0h10M0-5v10',
  attributes: 'M-4-4l8 8M4-4l-8 8',
  representations: 'M-5-2h10M-5 2.5h10M3-6l-6 12',
  agents: 'M2.5-3a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0M-5 6q5-7 10 0',
  actions: 'M2-6l-6 7h8l-6 6',
  relations: 'M-6 0h12M-3-3l-3 3 3 3M3-3l3 3-3 3',
  interactions: 'M-5-2h10l-3-3M5 2h-10l3 3',
  environments: 'M-6-2q3-3 6 0t6 0M-6 3q3-3 6 0t6 0',
  goals: 'M-3 6v-12l8 3-8 3',
  events: 'M0-6v7M0 5v.1',
};

/** For the corner of a card's picture. */
export function Emblem({ level }: { level: NoveltyLevel }): JSX.Element {
  return (
    <g transform="translate(143 17)">
      <circle r="11" fill="#bb1d57" />
      <path
        d={EMBLEMS[level]}
        fill="none"
        stroke="#fff"
        stroke-width="2"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </g>
  );
}
