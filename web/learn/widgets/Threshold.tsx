import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from '../../../engine/base/numbers.ts';
import type { Played } from '../../class/figures.ts';
import { Notice } from '../../shell/Notice.tsx';
import type { Connection } from '../../worker/connection.ts';
import type { Scene } from '../lesson.ts';
import { wishesOf } from '../scenes.ts';
import { dropsIn, tally, TRIALS } from './alarms.ts';
import { useResult } from './use-result.ts';

const CHART = { width: 560, height: 250, left: 44, top: 22, bottom: 24 };
/** Where the threshold starts, as a share of the chart's height. */
const FIRST_SHARE = 0.05;

export function Threshold({
  connection,
  scene,
}: {
  connection: Connection;
  scene: Scene;
}): JSX.Element {
  const { result: trials = [], problem } = useResult<Played[][]>(async (show) => {
    const played: Played[][] = [];
    do
      played.push(
        await connection.ask((host) =>
          host.told({ ...wishesOf(scene), seed: scene.seed + played.length }, scene.games),
        ),
      );
    while (show([...played]) && played.length < TRIALS);
  });
  const [chosen, choose] = useState<number | undefined>(undefined);
  if (trials.length < TRIALS)
    return (
      <Notice isProblem={problem !== undefined}>
        {problem ?? `Playing trial ${trials.length + 1} of ${TRIALS}…`}
      </Notice>
    );
  const drops = trials.map(dropsIn);
  const most = Math.ceil(Math.max(1, ...drops.flat()));
  const threshold = chosen ?? FIRST_SHARE * most;
  const { falseAlarms, detected, missed, delay } = tally(trials, threshold);
  const { width, height, left, top, bottom } = CHART;
  const x = (game: number): number => left + ((game + 0.5) * (width - left)) / scene.games;
  const y = (drop: number): number =>
    height - bottom - (Math.max(0, drop) / most) * (height - top - bottom);
  const onset = trials[0]?.findIndex(({ novel }) => novel) ?? -1;
  const drag = ({ currentTarget, clientY, buttons, pointerId }: PointerEvent): void => {
    if (buttons === 0) return;
    const chart = currentTarget as SVGElement;
    const box = chart.getBoundingClientRect();
    chart.setPointerCapture(pointerId);
    choose(
      most * clamp((y(0) - ((clientY - box.top) * height) / box.height) / (y(0) - y(most)), 0, 1),
    );
  };
  const readings = { 'False alarms': falseAlarms, 'Detected (CDT)': detected, Missed: missed };
  return (
    <section class="panel" aria-label="Threshold">
      <svg
        class="drops"
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={`How far each score fell, in ${TRIALS} trials of ${scene.games} games`}
        onPointerDown={drag}
        onPointerMove={drag}
      >
        {onset >= 0 && (
          <rect
            class="changed"
            x={x(onset - 0.5)}
            y={top - 8}
            width={width}
            height={y(0) - top + 8}
          />
        )}
        <text x={0} y={10}>
          Fall in score, by game. Each dot is one trial; a filled one rings the alarm.
        </text>
        {[0, most / 2, most].map((it) => (
          <text key={it} x={left - 8} y={y(it) + 4} text-anchor="end">
            {it}%
          </text>
        ))}
        {drops[0]?.map((_drop, game) => (
          <text key={game} x={x(game)} y={height - 4} text-anchor="middle">
            {game + 1}
          </text>
        ))}
        {drops.map((own, trial) =>
          own.map((drop, game) => (
            <circle
              key={`${trial} ${game}`}
              class={drop > threshold ? 'rings' : ''}
              cx={x(game + (0.6 * trial) / TRIALS - 0.3)}
              cy={y(drop)}
              r={3.2}
            />
          )),
        )}
        <path class="bar" d={`M${left} ${y(threshold)}H${width}`} />
        <circle class="handle" cx={left + 8} cy={y(threshold)} r={8} />
      </svg>
      <label class="slider">
        <span>Threshold</span>
        <input
          type="range"
          min={0}
          max={most}
          step={most / 100}
          value={threshold}
          onInput={(event) => choose(event.currentTarget.valueAsNumber)}
        />
        <b aria-hidden="true">{threshold.toFixed(1)}%</b>
      </label>
      <dl class="readings" aria-live="polite">
        {Object.entries(readings).map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {count} of {TRIALS}
            </dd>
          </div>
        ))}
        <div>
          <dt>Delay</dt>
          <dd>{delay?.toFixed(1) ?? '–'}</dd>
        </div>
      </dl>
    </section>
  );
}
