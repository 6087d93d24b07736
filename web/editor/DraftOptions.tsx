import type { JSX } from 'preact';
import type { Save } from '../saves/shelf.ts';
import { whenSaved } from '../saves/use-saves.ts';

/** For an editor's list of things to start from. */
export function DraftOptions({ saves }: { saves: readonly Save[] }): JSX.Element | null {
  return saves.length === 0 ? null : (
    <optgroup label="Your drafts">
      {saves.map((it) => (
        <option key={it.id} value={it.id}>
          {whenSaved(it)}: {it.title}
        </option>
      ))}
    </optgroup>
  );
}
