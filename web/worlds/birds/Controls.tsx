import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { FULL_POWER, HALF_TURN } from '../../../sims/birds/actions.ts';
import type { BirdsPicture } from '../../../sims/birds/picture.ts';
import { claimKey } from '../use-keys.ts';
import type { Act } from '../view.ts';
import { aim, nudge, trigger } from './aim.ts';

const POWER_HINTS = {
  none: '',
  split: 'This bird splits in three',
  boost: 'This bird speeds up',
  blast: 'This bird explodes',
  egg: 'This bird drops an egg',
};

/** Tenths of a degree, and percent. Shift makes the steps fine. */
const KEYS: Readonly<Record<string, readonly [angle: number, power: number]>> = {
  ArrowUp: [10, 0],
  ArrowDown: [-10, 0],
  ArrowRight: [0, 5],
  ArrowLeft: [0, -5],
};

export function Controls({
  observation,
  act,
}: {
  observation: BirdsPicture;
  act: Act<BirdsPicture>;
}): JSX.Element {
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  const { angle, power } = aim.value;
  const hint = POWER_HINTS[observation.birds[0]?.look.power ?? 'none'];
  return (
    <div class="birds-controls">
      <p class="muted">
        Drag back anywhere on the stage and let go.{' '}
        <span class="for-keyboards">
          Or aim with the arrow keys, finely with <kbd>Shift</kbd>, and shoot with <kbd>F</kbd>.
        </span>
      </p>
      <label>
        <span>Angle</span>
        <input
          type="range"
          min={-HALF_TURN / 10}
          max={HALF_TURN / 10}
          step={0.1}
          value={angle / 10}
          onInput={(event) => nudge(10 * event.currentTarget.valueAsNumber - angle, 0)}
        />
        <b aria-hidden="true">{(angle / 10).toFixed(1)}°</b>
      </label>
      <label>
        <span>Power</span>
        <input
          type="range"
          min={1}
          max={FULL_POWER}
          value={power}
          onInput={(event) => nudge(0, event.currentTarget.valueAsNumber - power)}
        />
        <b aria-hidden="true">{power}%</b>
      </label>
      {hint && (
        <p>
          {hint} when you tap the stage{' '}
          <span class="for-keyboards">
            or press <kbd>F</kbd>
          </span>{' '}
          in flight.
        </p>
      )}
      <div class="row">
        <button
          class="primary"
          aria-disabled={!trigger.value}
          onClick={() => trigger.value?.pull()}
        >
          {trigger.value?.label ?? 'Shoot'}
        </button>
        <button onClick={() => act(() => [{ verb: 'give-up' }])}>Give up</button>
      </div>
    </div>
  );
}

function onKey(event: KeyboardEvent): void {
  const { key, target, shiftKey } = event;
  if (!claimKey(event)) return;
  if (key.toLowerCase() === 'f') return void (event.repeat || trigger.value?.pull());
  const step = KEYS[key];
  if (!step || (target instanceof Element && target.matches('input'))) return;
  event.preventDefault();
  // Up raises the aim whichever way it points.
  const side = Math.abs(aim.value.angle) > HALF_TURN / 2 ? -1 : 1;
  nudge(side * (shiftKey ? Math.sign(step[0]) : step[0]), shiftKey ? Math.sign(step[1]) : step[1]);
}
