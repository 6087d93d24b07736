import type { JSX } from 'preact';
import { Icon } from '../shell/Icon.tsx';
import { undoOffer } from './deletion.ts';

/** A modal dialog in which things are deleted shows one of its own, since it blocks the page's. */
export function UndoNotice(): JSX.Element | null {
  const { value: offer } = undoOffer;
  if (!offer) return null;
  const dismiss = (): void => void (undoOffer.value = undefined);
  return (
    <div class="notice undo" role="status">
      <p>{offer.text}</p>
      <button onClick={() => (dismiss(), offer.undo())}>
        <Icon name="undo" /> Undo
      </button>
      <button class="quiet" aria-label="Dismiss" onClick={dismiss}>
        <Icon name="close" />
      </button>
    </div>
  );
}
