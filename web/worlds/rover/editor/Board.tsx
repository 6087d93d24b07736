import type { JSX, TargetedPointerEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Point } from '../../../../engine/rules/lens.ts';
import type { Preview } from '../../../../sims/rover/preview.ts';
import { ROVER } from '../../../../sims/rover/rulebook.ts';
import { THOUGHT } from '../../../stage/colours.ts';
import type { Figure } from '../../../stage/figure.ts';
import { Shapes } from '../../../stage/FigureSvg.tsx';
import { captionOf, colourOf, figureOf, ROVER_FIGURE, SAND } from '../art.ts';
import { boxRound, drawn, METRE, placeOf, type Box } from '../map.ts';
import type { Draft } from './draft.ts';

/** How far an arrow key moves a thing, in metres. */
const NUDGES = new Map<string, Point>([
  ['ArrowLeft', [-0.5, 0]],
  ['ArrowRight', [0.5, 0]],
  ['ArrowUp', [0, 0.5]],
  ['ArrowDown', [0, -0.5]],
]);

const pointsOf = (path: readonly Point[]): string =>
  path
    .map(drawn)
    .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
    .join(' ');

/** The map with the plan on it, and the best plan for each other opening as a thinner line. */
export function Board({ draft, plan }: { draft: Draft; plan?: Preview['plan'] }): JSX.Element {
  const { rover, things } = draft.sight.value;
  /** The view holds still during a drag. */
  const [held, hold] = useState<Box | undefined>(undefined);
  const box = held ?? boxRound([rover.at, ...things.map(({ at }) => at)]);
  const shared = { draft, onDrag: (isOn: boolean) => hold(isOn ? box : undefined) };
  return (
    <svg
      class="board"
      role="group"
      aria-label="Map"
      viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
      style={{ background: SAND }}
    >
      {things.map((it) => {
        const [{ x, y }, colour] = [drawn(it.at), colourOf(it)];
        return (
          <circle
            key={it.id}
            class="zone"
            cx={x}
            cy={y}
            r={it.radius * METRE}
            fill={colour}
            stroke={colour}
          />
        );
      })}
      <g fill="none" stroke={THOUGHT} stroke-linejoin="round" stroke-linecap="round">
        {plan?.alternatives?.slice(1).map(({ path, merit }, index) => (
          <polyline
            key={index}
            points={pointsOf(path)}
            stroke-width={1 + 2 * Math.max(0, merit)}
            opacity="0.2"
          />
        ))}
        <polyline
          points={pointsOf(plan?.steps.flatMap(({ path = [] }) => path) ?? [])}
          stroke-width="5"
        />
      </g>
      {things.map((it) => (
        <Token
          key={it.id}
          {...shared}
          id={it.id}
          at={it.at}
          kind={it.kind}
          caption={captionOf(it)}
          figure={figureOf(it)}
        />
      ))}
      <Token
        {...shared}
        id={ROVER}
        at={rover.at}
        kind="rover"
        figure={ROVER_FIGURE}
        heading={rover.heading}
      />
    </svg>
  );
}

interface TokenProps {
  draft: Draft;
  onDrag: (isOn: boolean) => void;
  id: string;
  at: Point;
  kind: string;
  figure?: Figure;
  caption?: string;
  heading?: number;
}

function Token({
  draft,
  onDrag,
  id,
  at,
  kind,
  figure,
  caption,
  heading = 0,
}: TokenProps): JSX.Element {
  const drag = useRef<{ hasMoved: boolean } | undefined>(undefined);
  const { x, y } = drawn(at);
  const grab = ({ currentTarget, pointerId }: TargetedPointerEvent<SVGGElement>): void => {
    currentTarget.setPointerCapture(pointerId);
    drag.current = { hasMoved: false };
    draft.selected.value = id;
    onDrag(true);
  };
  const pull = ({ currentTarget, clientX, clientY }: TargetedPointerEvent<SVGGElement>): void => {
    const toMap = currentTarget.ownerSVGElement?.getScreenCTM()?.inverse();
    if (!drag.current || !toMap) return;
    draft.move(
      id,
      placeOf(new DOMPoint(clientX, clientY).matrixTransform(toMap)),
      drag.current.hasMoved,
    );
    drag.current.hasMoved = true;
  };
  const onKey = (event: KeyboardEvent): void => {
    const nudge = NUDGES.get(event.key);
    if (nudge) draft.move(id, [at[0] + nudge[0], at[1] + nudge[1]], event.repeat);
    else if (event.key === 'Delete' || event.key === 'Backspace') draft.remove(id);
    else return;
    event.preventDefault();
  };
  return (
    <g
      class="token"
      role="button"
      tabindex={0}
      aria-label={`${caption ?? id}: ${kind} at ${at.join(', ')}. Arrow keys move it.`}
      aria-pressed={draft.selected.value === id}
      transform={`translate(${x} ${y})`}
      onPointerDown={grab}
      onPointerMove={pull}
      onLostPointerCapture={() => ((drag.current = undefined), onDrag(false))}
      onFocus={() => (draft.selected.value = id)}
      onKeyDown={onKey}
    >
      <circle r="30" />
      <Shapes shapes={figure?.shapes ?? []} transform={`rotate(${-heading})`} />
      <text y="-24">{caption}</text>
    </g>
  );
}
