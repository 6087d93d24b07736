import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalise } from '../../../../engine/base/text.ts';
import { kindInWords } from '../../../../sims/birds/wording.ts';
import { EGG, PLATFORM, TNT } from '../../../../sims/birds/kinds.ts';
import { MAX_BIRDS, type Piece } from '../../../../sims/birds/level.ts';
import { GROUND_LEVEL } from '../../../../sims/birds/state.ts';
import type { Figure } from '../../../stage/figure.ts';
import { FigureSvg } from '../../../stage/FigureSvg.tsx';
import { pieceFigure } from '../PieceSvg.tsx';
import type { Draft } from './draft.ts';

type Stock = Pick<Piece, 'kind' | 'shape' | 'size'>;

const SCENERY: readonly Stock[] = [
  { kind: PLATFORM, size: [2, 0.4] },
  { kind: 'updraught', size: [2.5, 4] },
];

/** In figure units. Smaller things are not enlarged to fill their tile, so that sizes can be told apart. */
const LEAST_TILE = 44;

function toScale({ box: [left, top, width, height], shapes }: Figure): Figure {
  const size = Math.max(LEAST_TILE, width, height);
  return { shapes, box: [left + (width - size) / 2, top + (height - size) / 2, size, size] };
}

/** A new piece lands on top of the selected one, or else in the middle of the ground. */
export function Palette({ draft }: { draft: Draft }): JSX.Element {
  const rules = draft.rules.value;
  const [material, setMaterial] = useState('wood');
  const { birds } = draft.level;
  const stock: Stock[] = [
    ...Object.keys(rules.shapes)
      .filter((it) => it !== TNT.shape)
      .map((shape) => ({ kind: material, shape })),
    TNT,
    ...Object.keys(rules.pigs).map((kind) => ({ kind })),
    ...SCENERY,
  ];
  const tile = (
    it: Stock,
    name: string,
    onClick: () => void,
    key: string | number = name,
  ): JSX.Element => (
    <button key={key} class="tile" aria-label={name} title={name} onClick={onClick}>
      <FigureSvg figure={toScale(pieceFigure(rules, it))} />
    </button>
  );
  const add = (it: Stock): void => {
    const { x = 0, y = GROUND_LEVEL } = it.size ? { y: 0 } : (draft.piece ?? {});
    draft.add({ ...it, x, y, angle: 0 });
  };
  return (
    <>
      <div class="row tiles" role="group" aria-label="Pieces">
        <select
          aria-label="Material"
          value={material}
          onChange={(event) => setMaterial(event.currentTarget.value)}
        >
          {['wood', 'stone', 'ice'].map((it) => (
            <option key={it} value={it}>
              {capitalise(it)}
            </option>
          ))}
        </select>
        {stock.map((it) =>
          tile(
            it,
            `Add ${it.shape && it !== TNT ? it.shape.replace('-', ' ') : kindInWords(rules, it.kind)}`,
            () => add(it),
          ),
        )}
      </div>
      <div class="row tiles" role="group" aria-label="Birds">
        <span class="muted">Add a bird</span>
        {Object.keys(rules.birds)
          .filter((it) => it !== EGG)
          .map((kind) =>
            tile(
              { kind },
              `Add ${kind} bird`,
              () => birds.length < MAX_BIRDS && draft.edit({ birds: [...birds, kind] }),
            ),
          )}
        <span class="muted">{birds.length > 0 ? 'In order; click to remove' : 'None yet'}</span>
        {birds.map((kind, index) =>
          tile(
            { kind },
            `Remove bird ${index + 1}, ${kind}`,
            () => draft.edit({ birds: birds.toSpliced(index, 1) }),
            index,
          ),
        )}
      </div>
    </>
  );
}
