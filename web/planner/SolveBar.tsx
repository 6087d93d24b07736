import type { JSX } from 'preact';
import { wholeNumber } from '../../engine/base/text.ts';
import type { Mode } from '../../engine/planner/plan.ts';
import { Icon } from '../shell/Icon.tsx';
import type { SolverState } from './solver.ts';
import type { Workbench } from './workbench.ts';

const MODE_TITLES: Readonly<Record<Mode, string>> = {
  first: 'Any plan',
  optimize: 'Ever better plans',
  optimal: 'The best plan',
};
const TIME_LIMITS = [1, 10, 60, 600];

export function SolveBar({ workbench }: { workbench: Workbench }): JSX.Element {
  const { solver } = workbench;
  const state = solver.state.value;
  const { fault } = workbench.reading.value;
  return (
    <section class="panel solve" aria-label="Solver">
      <div class="row">
        {state?.isRunning ? (
          <button onClick={() => solver.cancel()}>
            <Icon name="close" /> Cancel
          </button>
        ) : (
          <button
            class="primary"
            title="Ctrl+Enter"
            disabled={fault && fault.part !== 'plan'}
            onClick={() => workbench.solve()}
          >
            <Icon name="play" /> Solve
          </button>
        )}
        <select
          aria-label="Look for"
          value={solver.mode.value}
          onChange={(event) => (solver.mode.value = event.currentTarget.value as Mode)}
        >
          {Object.entries(MODE_TITLES).map(([mode, title]) => (
            <option key={mode} value={mode}>
              {title}
            </option>
          ))}
        </select>
        <select
          aria-label="Time limit"
          value={solver.seconds.value}
          onChange={(event) => (solver.seconds.value = Number(event.currentTarget.value))}
        >
          {TIME_LIMITS.map((seconds) => (
            <option key={seconds} value={seconds}>
              {seconds} s
            </option>
          ))}
        </select>
      </div>
      {state?.isRunning && (
        <progress aria-label="Time used" max={state.limit} value={state.seconds} />
      )}
      <p role="status" class={state ? '' : 'muted'}>
        {state?.words ?? 'The planner runs here, in your browser.'}
      </p>
      {state && <small class="muted">{figuresOf(state)}</small>}
    </section>
  );
}

function figuresOf({ progress, seconds }: SolverState): string {
  const time = seconds < 1 ? `${Math.ceil(1000 * seconds)} ms` : `${seconds.toFixed(1)} s`;
  if (progress?.operators === undefined) return time;
  return `Ground actions: ${wholeNumber(progress.operators)} · States expanded: ${wholeNumber(progress.expansions)} · ${time}`;
}
