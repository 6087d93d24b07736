import type { JSX } from 'preact';
import { isJsonObject, own, type Json, type JsonObject } from '../../../engine/base/json.ts';
import type { Novelty, NoveltyLevel } from '../../../engine/rules/novelty.ts';
import { mergePatch } from '../../../engine/rules/patch.ts';
import { DEFAULT_RULES, PRESETS } from '../../../sims/craft/presets.ts';
import type { Look } from '../../../sims/craft/rulebook.ts';
import type { Sort } from '../../../sims/craft/rules.ts';
import type { Figure } from '../../stage/figure.ts';
import { Shapes } from '../../stage/FigureSvg.tsx';
import { figureOf } from './art.ts';
import { GRASS } from './ground.ts';
import { ROBOT } from './robot.ts';

const SECTIONS = { actors: 'actor', blocks: 'block', items: 'loose' } as const;
/** Those that no section of the rulebook lists. */
const PLAIN_ITEMS = ['pogo_stick', 'rubber', 'planks', 'stick', 'log'];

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

/** A card's picture, made from the things that its patch speaks of, so that any novelty gets one. */
export function CardArt({ novelty }: { novelty: Novelty }): JSX.Element {
  const figures = figuresIn(novelty).slice(0, 2);
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      <rect width="160" height="100" fill="#e3f0e4" />
      <path d="M0 62q50-12 90-3t70-4v45H0z" fill={GRASS} />
      <Shapes shapes={ROBOT.east.shapes} transform="translate(28 84) scale(0.95)" />
      {figures.map((figure, index) => {
        const scale = figure.box[3] > 50 ? 1.05 : 1.35;
        const x = figures.length === 1 ? 96 : 76 + 46 * index;
        return (
          <Shapes
            key={index}
            shapes={figure.shapes}
            transform={`translate(${x} 84) scale(${scale})`}
          />
        );
      })}
      <g transform="translate(143 17)">
        <circle r="11" fill="#bb1d57" />
        <path
          d={EMBLEMS[novelty.level]}
          fill="none"
          stroke="#fff"
          stroke-width="2"
          stroke-linecap="round"
          stroke-linejoin="round"
        />
      </g>
    </svg>
  );
}

function figuresIn({ rules, title, preset }: Novelty): Figure[] {
  const usual = mergePatch(DEFAULT_RULES, own(PRESETS, preset ?? '')?.rules ?? {});
  const all = mergePatch(usual, rules);
  const kindsIn = (book: Json): [string, Sort, Look | undefined][] =>
    Object.entries(SECTIONS).flatMap(([section, sort]) =>
      Object.keys(objectAt(book, section)).map((kind): [string, Sort, Look | undefined] => [
        kind,
        sort,
        objectAt(objectAt(all, section), kind).look as Look | undefined,
      ]),
    );
  const known = [...kindsIn(usual), ...PLAIN_ITEMS.map((kind) => [kind, 'loose'] as const)];
  const mentioned = [title.toLowerCase(), JSON.stringify(rules)].flatMap((text) =>
    known.filter(([kind]) => new RegExp(`\\b${kind.replace('_', '.')}s?\\b`).test(text)),
  );
  const traders = JSON.stringify(rules).includes('"trade"') ? kindsIn(usual).slice(0, 2) : [];
  const kinds = [...kindsIn(rules), ...mentioned, ...traders];
  const figures = new Set(kinds.map(([kind, sort, look]) => figureOf(kind, sort, look)));
  return figures.size > 0 ? [...figures] : [figureOf('tree', 'block')];
}

function objectAt(parent: Json, key: string): JsonObject {
  const value = isJsonObject(parent) ? own(parent, key) : undefined;
  return isJsonObject(value) ? value : {};
}
