import type { JSX } from 'preact';
import { counted } from '../../engine/base/text.ts';
import { Icon } from '../shell/Icon.tsx';
import type { Workbench } from './workbench.ts';

const MOST_LISTED = 200;
const SIGNS = { added: '+', removed: '−', changed: '~' } as const;

/** Whether the plan works, and a walk through its steps. */
export function Stepper({ workbench }: { workbench: Workbench }): JSX.Element | null {
  const { verdict, lines, fault } = workbench.reading.value;
  const [moment, step] = [workbench.moment.value, workbench.step.value];
  if (!moment || (!verdict && !fault?.isFailure)) return null;
  const go = (to: number): void => void workbench.showStep(to);
  return (
    <section class="stepper" aria-label="Steps">
      {verdict && (
        <p class="verdict">
          <Icon name="check" /> {verdict}
        </p>
      )}
      <div class="row">
        <button disabled={step === 0} onClick={() => go(step - 1)}>
          Back
        </button>
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={lines.length}
          value={step}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <button disabled={step === lines.length} onClick={() => go(step + 1)}>
          Next
        </button>
      </div>
      <div class="changes" tabIndex={0} aria-live="polite">
        <p>
          <b>{moment.step === 0 ? 'At the start' : `After step ${moment.step}`}</b>{' '}
          <span class="muted">
            · {moment.goalsMet} of {counted(moment.goals, 'goal')} met
          </span>
        </p>
        <ul>
          {moment.changes.slice(0, MOST_LISTED).map(({ kind, text }) => (
            <li key={text} class={kind}>
              <span aria-hidden>{SIGNS[kind]}</span>
              <span class="visually-hidden">{kind}</span> {text}
            </li>
          ))}
        </ul>
        {moment.changes.length === 0 && <p class="muted">Nothing changes.</p>}
        {moment.changes.length > MOST_LISTED && (
          <p class="muted">And {moment.changes.length - MOST_LISTED} more.</p>
        )}
      </div>
    </section>
  );
}
