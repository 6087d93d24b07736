/** The level under edit, where pieces are picked, dragged and moved by keys. */
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Point } from '../../../../engine/rules/lens.ts';
import { boxOf, distanceTo } from '../../../../sims/birds/geometry.ts';
import { traitsOf } from '../../../../sims/birds/kinds.ts';
import { pieceOutline } from '../../../../sims/birds/level.ts';
import { CLEAR_SKY } from '../../../../sims/birds/physics/zones.ts';
import { GROUND_LEVEL } from '../../../../sims/birds/state.ts';
import { THOUGHT } from '../../../stage/colours.ts';
import { Shapes } from '../../../stage/FigureSvg.tsx';
import { pathOf, slingshot, UNIT } from '../art.ts';
import { PieceSvg } from '../PieceSvg.tsx';
import type { Draft } from './draft.ts';
import { GRID } from './snapping.ts';

/** How far from a piece, in world units, a press still picks it. */
const GRIP = 0.25;
const STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export function Board({ draft }: { draft: Draft }): JSX.Element {
  const { level, piece } = draft;
  const rules = draft.rules.value;
  const drag = useRef<{ offset: Point; hasMoved: boolean } | undefined>(undefined);
  // The frame holds still during a drag.
  const frame = useMemo(() => {
    const [left, , right, top] = boxOf([
      level.sling,
      [7, 3],
      ...level.pieces.map(({ x, y }): Point => [x, y]),
    ]);
    return [left - 1.5, -top - 1.5, right - left + 3, top - GROUND_LEVEL + 2.2].map(
      (it) => it * UNIT,
    );
  }, [draft.past.value]);

  const placeOf = ({ clientX, clientY, currentTarget }: PointerEvent): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      (currentTarget as SVGSVGElement).getScreenCTM()?.inverse(),
    );
    return [x / UNIT, -y / UNIT];
  };
  const pick = (event: PointerEvent): void => {
    const [x, y] = placeOf(event);
    // A zone yields to whatever lies within it.
    const gaps = level.pieces.map(
      (it) =>
        distanceTo(pieceOutline(rules, it), x, y) +
        (traitsOf(rules, it.kind).solid ? 0 : GRIP * 0.9),
    );
    const nearest = gaps.lastIndexOf(Math.min(GRIP, ...gaps));
    const picked = level.pieces[nearest];
    draft.selected.value = picked && nearest;
    drag.current = picked && { offset: [picked.x - x, picked.y - y], hasMoved: false };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const move = (event: PointerEvent): void => {
    if (!drag.current) return;
    const [[x, y], { offset, hasMoved }] = [placeOf(event), drag.current];
    draft.adjust({ x: x + offset[0], y: y + offset[1] }, hasMoved);
    drag.current.hasMoved = true;
  };
  const onKey = (event: KeyboardEvent): void => {
    const { key, shiftKey } = event;
    const step = STEPS[key];
    // With snapping a body drops back onto its support, so a step up or down has to clear that.
    const rise = piece?.size || !draft.isSnapping.value ? GRID : 8 * GRID;
    if (step && piece)
      draft.adjust({
        x: piece.x + step[0] * (shiftKey ? 5 : 1) * GRID,
        y: piece.y + step[1] * rise,
      });
    else if (key === 'Delete' || key === 'Backspace') draft.remove();
    else if (key.toLowerCase() === 'r') draft.turn(shiftKey ? 15 : 90);
    else if (key.toLowerCase() === 'n')
      draft.selected.value = ((draft.selected.value ?? -1) + 1) % level.pieces.length;
    else return;
    event.preventDefault();
  };

  const [x, y] = level.sling;
  return (
    <svg
      class="board"
      role="application"
      aria-label="Level. N picks the next piece, the arrow keys move it, R turns it and Delete removes it."
      tabindex={0}
      viewBox={frame.join(' ')}
      style={{ background: CLEAR_SKY }}
      onPointerDown={pick}
      onPointerMove={move}
      onLostPointerCapture={() => (drag.current = undefined)}
      onKeyDown={onKey}
    >
      <rect
        x={-99_000}
        y={-GROUND_LEVEL * UNIT}
        width={198_000}
        height={9000}
        fill={traitsOf(rules, 'ground').colour}
      />
      <Shapes
        shapes={slingshot(Math.max(40, (y - GROUND_LEVEL) * UNIT))}
        transform={`translate(${x * UNIT} ${-y * UNIT})`}
      />
      {level.birds[0] && (
        <PieceSvg rules={rules} piece={{ kind: level.birds[0], x, y, angle: 0 }} />
      )}
      {level.pieces.map((it, index) => (
        <PieceSvg key={index} rules={rules} piece={it} />
      ))}
      {piece && (
        <path
          d={pathOf(pieceOutline(rules, piece))}
          fill="none"
          stroke={THOUGHT}
          stroke-width={5}
          stroke-linejoin="round"
        />
      )}
    </svg>
  );
}
