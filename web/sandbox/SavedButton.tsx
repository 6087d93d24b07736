import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { removeSave } from '../saves/shelf.ts';
import { useSaves, whenSaved } from '../saves/use-saves.ts';
import { Dialog } from '../shell/Dialog.tsx';
import { FileButton } from '../shell/FileButton.tsx';
import { download } from '../shell/files.ts';
import { Icon } from '../shell/Icon.tsx';
import type { WithDesk } from './desk.ts';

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

function SavedRuns({ desk, onClose }: WithDesk & { onClose: () => void }): JSX.Element {
  useLayoutEffect(() => desk.controller.hold(), [desk]);
  const saves = useSaves('run');
  const [doomed, setDoomed] = useState<string | undefined>(undefined);
  return (
    <Dialog title="Saved runs" narrow onClose={onClose}>
      <p class="muted">
        {saves?.length === 0 && 'There are none yet. '}A run is saved in this browser once you throw
        a card, play in it or bring a level.
      </p>
      <ul class="saves">
        {saves?.map((save) => (
          <li key={save.id} class="panel row">
            <p>
              <b>{save.title}</b> <small class="muted">{whenSaved(save)}</small>
            </p>
            <button onClick={() => (desk.openSave(save), onClose())}>Open</button>
            <button onClick={() => download('curveball-run.json', 'application/json', save.text)}>
              Export
            </button>
            <button
              onClick={() =>
                doomed === save.id
                  ? (desk.forget(save), void removeSave(save.id))
                  : setDoomed(save.id)
              }
            >
              {doomed === save.id ? 'Really delete' : 'Delete'}
            </button>
          </li>
        ))}
      </ul>
      <div class="row">
        <FileButton onFiles={([file]) => (void desk.openFile(file), onClose())}>
          Open a file
        </FileButton>
        <span class="muted">A run or a level. You can also drop it on the page.</span>
      </div>
    </Dialog>
  );
}
