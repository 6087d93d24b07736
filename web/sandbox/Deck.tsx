import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Dialog } from '../shell/Dialog.tsx';
import { Icon } from '../shell/Icon.tsx';
import type { WithController } from './controller.ts';

export function Deck({
  controller,
  onClose,
}: WithController & { onClose: () => void }): JSX.Element {
  useLayoutEffect(() => controller.hold(), [controller]);
  const view = controller.view.value;
  const frame = controller.frame.value;
  const played = new Set(frame?.novelties.map(({ novelty }) => novelty.title));
  return (
    <Dialog title="Throw a curveball" onClose={onClose}>
      <p class="muted">Pick a card to change the rules. The agent is not told.</p>
      <ul class="deck">
        {controller.setting.value?.deck.map(({ id, novelty, waitsForNextGame }) => {
          const waits = waitsForNextGame || frame?.outcome !== undefined;
          const isPlayed = played.has(novelty.title);
          const when = waits ? 'From the next game' : 'From the next action';
          return (
            <li key={id}>
              <button
                class="card"
                disabled={isPlayed}
                onClick={() => {
                  controller.inject(novelty);
                  onClose();
                }}
              >
                <span class="card-art">{view && <view.CardArt novelty={novelty} />}</span>
                <span class="card-title">{novelty.title}</span>
                <span class="card-when">
                  <Icon name={isPlayed ? 'check' : waits ? 'clock' : 'step'} />
                  {isPlayed ? 'Already thrown' : when}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
