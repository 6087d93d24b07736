import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../shell/Icon.tsx';
import { lazyDialog } from '../shell/lazy-dialog.tsx';
import type { WithDesk } from './desk.ts';

const SavedRuns = lazyDialog(async () => (await import('./SavedRuns.tsx')).SavedRuns);

export function SavedButton({ desk }: WithDesk): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        aria-label="Saved runs"
        title="Saved runs, and opening a file"
        onClick={() => setOpen(true)}
      >
        <Icon name="folder" />
      </button>
      {isOpen && <SavedRuns desk={desk} onClose={() => setOpen(false)} />}
    </>
  );
}
