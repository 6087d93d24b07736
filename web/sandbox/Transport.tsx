import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Control } from '../shell/embedding.ts';
import { Icon } from '../shell/Icon.tsx';
import { lazyDialog } from '../shell/lazy-dialog.tsx';
import type { WithController } from './controller.ts';
import { SPEEDS } from './speeds.ts';

const Deck = lazyDialog(async () => (await import('./Deck.tsx')).Deck);

export function Transport({
  controller,
  controls,
}: WithController & { controls: readonly Control[] }): JSX.Element {
  const [isDeckOpen, setDeckOpen] = useState(false);
  const mode = controller.mode.value;
  useLayoutEffect(() => (isDeckOpen ? controller.hold() : undefined), [isDeckOpen, controller]);
  const isReady = controller.history.value !== undefined;
  const isPlaying = mode === 'playing';
  return (
    <div class="transport">
      <div class="row big">
        {controls.includes('throw') && (
          <button class="novelty" disabled={!isReady} onClick={() => setDeckOpen(true)}>
            <Icon name="ball" />
            Throw a curveball
          </button>
        )}
        {controls.includes('turn') && (
          <button
            disabled={!isReady}
            onClick={() => controller.setMode(mode === 'by-hand' ? 'playing' : 'by-hand')}
          >
            <Icon name={mode === 'by-hand' ? 'play' : 'hand'} />
            {mode === 'by-hand' ? 'Hand back' : 'Your turn'}
          </button>
        )}
      </div>
      {controls.includes('play') && (
        <div class="row" role="group" aria-label="Playback">
          <button
            class="play"
            disabled={!isReady}
            onClick={() => controller.setMode(isPlaying ? 'paused' : 'playing')}
          >
            <Icon name={isPlaying ? 'pause' : 'play'} />
            {isPlaying ? 'Pause' : 'Play'}
          </button>
          <button disabled={!isReady} onClick={() => void controller.step()}>
            <Icon name="step" />
            Step
          </button>
          <label class="field">
            <span>Speed</span>
            <select
              value={controller.speed.value}
              onChange={(event) => (controller.speed.value = Number(event.currentTarget.value))}
            >
              {SPEEDS.map((speed) => (
                <option key={speed} value={speed}>
                  {speed}×
                </option>
              ))}
            </select>
          </label>
        </div>
      )}
      {isDeckOpen && <Deck controller={controller} onClose={() => setDeckOpen(false)} />}
    </div>
  );
}
