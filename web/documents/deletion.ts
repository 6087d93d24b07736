/** Nothing is deleted without a way back. */
import { signal } from '@preact/signals';
import { flushAll } from './autosave.ts';
import { nameOf } from './document.ts';
import { labelDocument, loadDocument } from './store.ts';

/** The latest deletion, for as long as it is offered to be undone. */
export const undoOffer = signal<{ readonly text: string; undo(): unknown } | undefined>(undefined);
/** The id of the document that this tab deleted last. */
export const lastDeleted = signal<string | undefined>(undefined);

/** It stays among the deleted ones, from where it can be restored. */
export async function deleteDocument(id: string, afterUndo?: () => void): Promise<void> {
  lastDeleted.value = id;
  // Or a write that is still due would bring it back.
  await flushAll();
  const found = await loadDocument(id);
  if (!found) return;
  await labelDocument(id, { deletedAt: Date.now() });
  undoOffer.value = {
    text: `“${nameOf(found)}” is deleted.`,
    undo: () => restoreDocument(id).then(afterUndo),
  };
}

export function restoreDocument(id: string): Promise<void> {
  [undoOffer.value, lastDeleted.value] = [undefined, undefined];
  return labelDocument(id, { deletedAt: undefined });
}

/** Ends an offer that can no longer be met, unless a later one has taken its place. */
export function withdraw(offer: object | undefined): void {
  if (undoOffer.peek() === offer) undoOffer.value = undefined;
}
