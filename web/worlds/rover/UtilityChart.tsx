import type { JSX } from 'preact';
import type { Worth } from '../../../engine/agents/journal.ts';
import { wholeNumber } from '../../../engine/base/text.ts';

const [WIDTH, ROW] = [200, 22];

interface UtilityChartProps {
  worth: readonly Worth[];
  /** How many steps of the plan are done. */
  now?: number;
}

/** What each goal has brought by each step of a plan: one strip a goal, each to its own scale. */
export function UtilityChart({ worth, now }: UtilityChartProps): JSX.Element {
  const steps = (worth[0]?.totals.length ?? 1) - 1;
  if (steps === 0) return <p class="muted">Nothing is gained or lost.</p>;
  const sums = (worth[0]?.totals ?? []).map((_it, step) =>
    worth.reduce((sum, { totals }) => sum + (totals[step] ?? 0), 0),
  );
  return (
    <table class="utility-chart">
      <caption class="visually-hidden">Utility over time, by goal</caption>
      <tbody>
        {[...worth, { goal: `all, in ${steps} steps`, totals: sums }].map(({ goal, totals }) => (
          <tr key={goal}>
            <th scope="row">{goal}</th>
            <td>
              <Strip totals={totals} now={now} />
            </td>
            <td>{wholeNumber(totals.at(-1) ?? 0)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Strip({ totals, now }: Pick<Worth, 'totals'> & { now?: number }): JSX.Element {
  const [least, most] = [Math.min(0, ...totals), Math.max(0, ...totals)];
  const x = (step: number): string => ((WIDTH * step) / (totals.length - 1)).toFixed(1);
  const y = (total: number): string =>
    (1 + ((ROW - 2) * (most - total)) / (most - least || 1)).toFixed(1);
  const curve = totals.map((total, step) => `L${x(step)} ${y(total)}`).join('');
  return (
    <svg viewBox={`0 0 ${WIDTH} ${ROW}`} preserveAspectRatio="none" aria-hidden="true">
      <path class={(totals.at(-1) ?? 0) < 0 ? 'loss' : 'gain'} d={`M0 ${y(0)}${curve}V${y(0)}z`} />
      {now !== undefined && (
        <path class="now" d={`M${x(Math.min(now, totals.length - 1))} 0V${ROW}`} />
      )}
    </svg>
  );
}
