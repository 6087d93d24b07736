import type { JSX } from 'preact';
import { isJsonObject, own, type Json, type JsonObject } from '../../../engine/base/json.ts';
import type { Novelty } from '../../../engine/rules/novelty.ts';
import { mergePatch } from '../../../engine/rules/patch.ts';
import { DEFAULT_RULES, PRESETS } from '../../../sims/craft/presets.ts';
import type { Look } from '../../../sims/craft/rulebook.ts';
import type { Sort } from '../../../sims/craft/queries.ts';
import type { Figure } from '../../stage/figure.ts';
import { Shapes } from '../../stage/FigureSvg.tsx';
import { ROBOT } from '../../stage/robot.ts';
import { Emblem } from '../Emblem.tsx';
import { figureOf } from './art.ts';
import { GRASS } from './ground.ts';

const SECTIONS = { actors: 'actor', blocks: 'block', items: 'loose' } as const;
/** Those that no section of the rulebook lists. */
const PLAIN_ITEMS = ['pogo_stick', 'rubber', 'planks', 'stick', 'log'];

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
      <Emblem level={novelty.level} />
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
