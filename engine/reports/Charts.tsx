/** Plain SVG with no script or state, so the same charts serve the Lab and a saved report. */
import type { JSX } from 'preact';
import type { CurvePoint } from '../metrics/curves.ts';
import type { Row } from '../metrics/row.ts';
import type { Curve } from '../metrics/summary.ts';
import { percent, rowLabel } from './figures.ts';

const WIDTH = 340;
const LEFT = 42;
const RIGHT = WIDTH - 10;
const SCORES = { top: 8, bottom: 118 };
const REPORTS = { top: 140, bottom: 180 };

/** Scores above and the share of trials reporting below, against games since the onset. */
export function CurveChart({
  curve,
  showsAgent,
}: {
  curve: Curve;
  showsAgent: boolean;
}): JSX.Element {
  const { title, agent, novelty } = curve;
  // Far from the onset only a few trials have a game, and their mean would jump about.
  const trials = curve.points.find(({ offset }) => offset === 0)?.trials ?? 0;
  const points = curve.points.filter((point) => 2 * point.trials >= trials);
  const [first, last] = [points[0]?.offset ?? 0, points.at(-1)?.offset ?? 0];
  const x = (offset: number): number =>
    round(LEFT + ((offset - first + 0.5) / (last - first + 1)) * (RIGHT - LEFT));
  const [least, top] = axisFor(
    points.flatMap((it) => [it.score, it.baseline, it.oracle].filter((value) => value !== null)),
  );
  const line = (
    key: keyof CurvePoint,
    band: typeof SCORES,
    low: number,
    high: number,
  ): JSX.Element => {
    const path = points.flatMap((point) => {
      const value = point[key];
      return value === null
        ? []
        : [
            `${x(point.offset)} ${round(band.bottom - ((value - low) / (high - low)) * (band.bottom - band.top))}`,
          ];
    });
    return <path class={`series ${key}`} d={path.length > 0 ? `M${path.join('L')}h0` : ''} />;
  };
  const gridline = (y: number, label: string): JSX.Element => (
    <>
      <path class="grid" d={`M${LEFT} ${y}H${RIGHT}`} />
      <text x={LEFT - 5} y={y + 3.5} text-anchor="end">
        {label}
      </text>
    </>
  );
  const tickEvery = roundedUp((last - first) / 8 || 1, [1, 2, 5, 10]);
  const hasOnset = novelty !== 'none';
  return (
    <figure class="curve">
      <figcaption>
        {title} <small class="muted">{showsAgent ? `${novelty}, ${agent}` : novelty}</small>
      </figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} 210`}
        role="img"
        aria-label={`Scores and reports by game for ${title}`}
      >
        {hasOnset && (
          <rect
            class="novel-span"
            x={x(-0.5)}
            y={2}
            width={round(RIGHT - x(-0.5))}
            height={REPORTS.bottom - 2}
          />
        )}
        {gridline(SCORES.top, short(top))}
        {gridline((SCORES.top + SCORES.bottom) / 2, short((least + top) / 2))}
        {gridline(SCORES.bottom, short(least))}
        {gridline(REPORTS.top, '100%')}
        {gridline(REPORTS.bottom, '0%')}
        {line('oracle', SCORES, least, top)}
        {line('baseline', SCORES, least, top)}
        {line('score', SCORES, least, top)}
        {line('reported', REPORTS, 0, 1)}
        {points
          .filter(({ offset }) => offset % Math.max(1, tickEvery) === 0)
          .map(({ offset }) => (
            <text key={offset} x={x(offset)} y={193} text-anchor="middle">
              {offset}
            </text>
          ))}
        <text x={(LEFT + RIGHT) / 2} y={207} text-anchor="middle">
          {hasOnset ? 'games since the onset' : 'game'}
        </text>
      </svg>
      {curve.sentences && (
        <details class="muted">
          <summary>The rules</summary>
          {curve.sentences.join(' ')}
        </details>
      )}
    </figure>
  );
}

/** Each row's CDT with its interval, beside what chance would reach. */
export function DetectionChart({
  rows,
  showsAgent,
}: {
  rows: readonly Row[];
  showsAgent: boolean;
}): JSX.Element {
  const x = (share: number): number => round(250 + share * 400);
  const height = 20 * rows.length + 6;
  return (
    <svg
      class="detection"
      viewBox={`0 0 680 ${height + 18}`}
      role="img"
      aria-label="Correctly detected trials by novelty"
    >
      {[0, 0.25, 0.5, 0.75, 1].map((share) => (
        <g key={share}>
          <path class="grid" d={`M${x(share)} 0V${height}`} />
          <text x={x(share)} y={height + 13} text-anchor="middle">
            {100 * share}%
          </text>
        </g>
      ))}
      {rows.map((row, index) => (
        <g key={index} transform={`translate(0 ${20 * index + 12})`}>
          <title>{`CDT ${percent(row.cdt)}; chance ${percent(row.chanceCdt)}`}</title>
          <text x={238} y={4} text-anchor="end">
            {(showsAgent ? `${rowLabel(row)} (${row.agent})` : rowLabel(row)).slice(0, 42)}
          </text>
          <path
            class="series score"
            d={`M${x(row.intervals.cdt?.[0] ?? 0)} 0H${x(row.intervals.cdt?.[1] ?? 0)}`}
          />
          <path class="series chance" d={`M${x(row.chanceCdt ?? 0) - 3} -3l6 6m0 -6l-6 6`} />
          <circle class="dot" cx={x(row.cdt ?? 0)} r={4.5} />
        </g>
      ))}
    </svg>
  );
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}

/** Round ends for an axis. It starts at 0 unless that would flatten the lines. */
function axisFor(values: readonly number[]): [number, number] {
  const most = values.reduce((a, b) => Math.max(a, b), 0);
  const least = values.reduce((a, b) => Math.min(a, b), most);
  if (least <= most / 2) return [0, roundedUp(most)];
  const unit = roundedUp(Math.max(most - least, most / 20) / 3, [1, 2, 5, 10]);
  return [unit * Math.floor(least / unit), unit * (Math.floor(most / unit) + 1)];
}

/** The least of `steps`, times a power of ten, that is not below `value`. */
function roundedUp(value: number, steps = [1, 1.5, 2, 3, 4, 5, 6, 8, 10]): number {
  if (value <= 0) return 1;
  const unit = Number(`1e${value.toExponential().split('e')[1] ?? 0}`);
  return unit * (steps.find((step) => step * unit >= value) ?? 10);
}

function short(value: number): string {
  const [unit, suffix] = value >= 1e6 ? [1e6, 'M'] : value >= 1e3 ? [1e3, 'k'] : [1, ''];
  return `${Number((value / unit).toPrecision(3))}${suffix}`;
}
