import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { DocumentList } from '../documents/DocumentList.tsx';
import { UndoNotice } from '../documents/UndoNotice.tsx';
import { useDocuments } from '../documents/use-documents.ts';
import { go, SANDBOX, WORK } from '../shell/addresses.ts';
import { Dialog } from '../shell/Dialog.tsx';
import { FileButton } from '../shell/FileButton.tsx';
import { download } from '../shell/files.ts';
import type { WithDesk } from './desk.ts';

export function SavedRuns({ desk, onClose }: WithDesk & { onClose: () => void }): JSX.Element {
  useLayoutEffect(() => desk.controller.hold(), [desk]);
  const saves = useDocuments('run');
  return (
    <Dialog title="Saved runs" narrow onClose={onClose}>
      <p class="muted">
        {saves?.length === 0 && 'There are none yet. '}A run is saved in this browser once you throw
        a card, play in it or bring a level. All else that you have made is in{' '}
        <a href={WORK}>My work</a>.
      </p>
      <DocumentList
        documents={saves ?? []}
        onOpen={({ id }) => (go({ address: SANDBOX, document: id }), onClose())}
        onExport={({ text }) => download('curveball-run.json', 'application/json', text)}
      />
      <UndoNotice />
      <div class="row">
        <FileButton onFiles={([file]) => (void desk.openFile(file), onClose())}>
          Open a file
        </FileButton>
        <span class="muted">A run or a level. You can also drop it on the page.</span>
      </div>
    </Dialog>
  );
}
