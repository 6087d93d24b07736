/** Finds the numbers at which residuals are least. */
import type { Work } from '../../base/pace.ts';
import type { Residuals } from './inquiry.ts';

export interface Fit {
  readonly values: readonly number[];
  /** The sum of squares, which is what is minimised. */
  readonly error: number;
  /** The root mean square of the worst piece of evidence. At most 1 where all is explained. */
  readonly misfit: number;
}

export type Measure = (values: readonly number[]) => Residuals;
/** Keeps a number within its range, outside of which a simulation may break down. */
export type Clamp = (value: number, index: number) => number;

const NEWTON = { rounds: 8, nudge: 1e-4, leastGain: 0.999, halvings: 3, ridge: 1e-9 };
const PATTERN = { rounds: 4, share: 0.3, least: 0.05 };
/** Rounding may cost this share of the error, since a rounder number is the smaller claim. */
const ROUNDING = { digits: [1, 2, 3, 4], slack: 1.02, zero: 0.1 };

const squares = (values: readonly number[]): number => values.reduce((sum, it) => sum + it * it, 0);

export function fitAt(measure: Measure, values: readonly number[]): Fit {
  const groups = measure(values);
  const sums = groups.map(squares);
  const misfit = Math.sqrt(
    Math.max(0, ...sums.map((sum, index) => sum / (groups[index]?.length || 1))),
  );
  const error = sums.reduce((all, it) => all + it, 0);
  return Number.isNaN(error)
    ? { values, error: Infinity, misfit: Infinity }
    : { values, error, misfit };
}

/** Gauss-Newton with slopes by finite differences. */
export function* descend(measure: Measure, start: Fit, clamp: Clamp): Work<Fit> {
  let best = start;
  for (let round = 0; round < NEWTON.rounds && start.values.length > 0; round++) {
    const { values } = best;
    const here = measure(values).flat();
    const slopes = values.map((_value, nudged) =>
      measure(values.map((it, index) => (index === nudged ? it + NEWTON.nudge : it)))
        .flat()
        .map((it, row) => (it - (here[row] ?? 0)) / NEWTON.nudge),
    );
    const step = leastSquares(slopes, here);
    let next = best;
    for (let halved = 0; halved < NEWTON.halvings && next.error >= best.error; halved++)
      next = fitAt(
        measure,
        values.map((it, index) => clamp(it - (step[index] ?? 0) / (1 << halved), index)),
      );
    if (!(next.error < NEWTON.leastGain * best.error)) return next.error < best.error ? next : best;
    best = next;
    yield;
  }
  return best;
}

/** Ever smaller steps each way, for residuals that jump. */
export function* feelAbout(measure: Measure, start: Fit, clamp: Clamp): Work<Fit> {
  let best = start;
  for (let round = 0; round < PATTERN.rounds; round++) {
    for (const [moved, value] of best.values.entries()) {
      const stride = Math.max(PATTERN.least, Math.abs(value) * PATTERN.share) / (1 << round);
      for (const to of [value + stride, value - stride]) {
        const next = fitAt(measure, best.values.with(moved, clamp(to, moved)));
        if (next.error < best.error) best = next;
        yield;
      }
    }
  }
  return best;
}

/** The same fit with each number as round as the evidence allows. */
export function* rounded(measure: Measure, fit: Fit, clamp: Clamp): Work<Fit> {
  let best = fit;
  for (const [index, value] of fit.values.entries()) {
    const rounder = [
      ...(Math.abs(value) < ROUNDING.zero ? [0] : []),
      ...ROUNDING.digits.map((it) => Number(value.toPrecision(it))),
    ];
    for (const candidate of new Set(rounder.map((it) => clamp(it, index)))) {
      const next = candidate === value ? best : fitAt(measure, best.values.with(index, candidate));
      yield;
      if (
        next.error > ROUNDING.slack * fit.error + 1 ||
        next.misfit > Math.max(1, ROUNDING.slack * fit.misfit)
      )
        continue;
      best = next;
      break;
    }
  }
  return best;
}

/** The weights of `columns` whose sum comes nearest to `target`. A column that adds nothing gets 0. */
function leastSquares(
  columns: readonly (readonly number[])[],
  target: readonly number[],
): number[] {
  const dot = (a: readonly number[], b: readonly number[]): number =>
    a.reduce((sum, it, index) => sum + it * (b[index] ?? 0), 0);
  const rows = columns.map((own, index) => [
    ...columns.map((other, column) => dot(own, other) * (column === index ? 1 + NEWTON.ridge : 1)),
    dot(own, target),
  ]);
  for (const [index, row] of rows.entries()) {
    const pivot = row[index] ?? 0;
    for (const column of row.keys())
      row[column] = pivot > NEWTON.ridge ? (row[column] ?? 0) / pivot : 0;
    for (const other of rows) {
      const factor = other === row ? 0 : (other[index] ?? 0);
      for (const column of other.keys())
        other[column] = (other[column] ?? 0) - factor * (row[column] ?? 0);
    }
  }
  return rows.map((row) => row.at(-1) ?? 0);
}
