import type { JSX } from 'preact';
import { nameOf, whenSaved, type StoredDocument } from '../documents/document.ts';

/** For an editor's list of things to start from. */
export function DraftOptions({ saves }: { saves: readonly StoredDocument[] }): JSX.Element | null {
  return saves.length === 0 ? null : (
    <optgroup label="Your drafts">
      {saves.map((it) => (
        <option key={it.id} value={it.id}>
          {nameOf(it)} ({whenSaved(it)})
        </option>
      ))}
    </optgroup>
  );
}
