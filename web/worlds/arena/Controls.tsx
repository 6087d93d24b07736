import type { JSX } from 'preact';
import type { ArenaObservation } from '../../../sims/arena/observation.ts';
import { Pad } from '../Pad.tsx';
import { useKeys } from '../use-keys.ts';
import type { Act } from '../view.ts';
import { ARROWS, doing, wishOfKey } from './input.ts';

const LABELS = { north: 'Forward', south: 'Backward', west: 'Turn left', east: 'Turn right' };

export function Controls({
  observation,
  act,
}: {
  observation: ArenaObservation;
  act: Act<ArenaObservation>;
}): JSX.Element {
  useKeys(act, wishOfKey);
  return (
    <div class="world-controls">
      <p class="muted">
        Put every enemy out
        {observation.things.some(({ role }) => role === 'post') &&
          ', and touch all that flies a flag'}
        . Time moves only when you do. Click an enemy again and again to turn, line up and shoot, or
        the floor to walk.
      </p>
      <div class="row">
        <Pad labels={LABELS} onPress={(arrow) => act(doing(ARROWS[arrow]))} />
        <div class="row pills">
          <button class="primary" onClick={() => act(doing('shoot'))}>
            Shoot <kbd>F</kbd>
          </button>
          <button onClick={() => act(doing('left'))}>
            Step left <kbd>Q</kbd>
          </button>
          <button onClick={() => act(doing('right'))}>
            Step right <kbd>E</kbd>
          </button>
          <button onClick={() => act(doing('nothing'))}>
            Wait <kbd>X</kbd>
          </button>
          <button onClick={() => act(() => [{ verb: 'give-up' }])}>Give up</button>
        </div>
      </div>
    </div>
  );
}
