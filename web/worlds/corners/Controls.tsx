import type { JSX } from 'preact';
import type { CornersPicture } from '../../../sims/corners/observation.ts';
import { Pad } from '../Pad.tsx';
import { useKeys } from '../use-keys.ts';
import type { Act } from '../view.ts';
import { move, wishOfKey } from './input.ts';

export function Controls({ act }: { act: Act<CornersPicture> }): JSX.Element {
  useKeys(act, wishOfKey);
  return (
    <div class="world-controls">
      <p class="muted">
        Earn as much as you can before the steps run out. You learn what a coin pays only by
        stepping on it, and it then sends you to the far corner.
      </p>
      <div class="row">
        <Pad onPress={(direction) => act(move(direction))} />
        <button onClick={() => act(() => [{ verb: 'give-up' }])}>Give up</button>
      </div>
    </div>
  );
}
