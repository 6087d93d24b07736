import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Undoable } from '../editor/undoable.ts';
import { Dialog } from '../shell/Dialog.tsx';
import { FileButton } from '../shell/FileButton.tsx';
import type { EditorProps, OwnLevel } from './view.ts';
import './editor.css';

interface EditorDialogProps extends Pick<EditorProps, 'play' | 'onClose'> {
  draft: Pick<Undoable<unknown>, 'onKey'>;
  own: OwnLevel;
  /** Why it cannot be played yet. */
  lack?: string;
  status: string;
  format: 'XML' | 'JSON';
  onOpen: (file: File) => void;
  onSave: () => void;
  children: ComponentChildren;
}

/** What the level editors of all worlds have in common. */
export function EditorDialog(props: EditorDialogProps): JSX.Element {
  const { draft, own, lack, status, format, onOpen, onSave, children, play, onClose } = props;
  // On the window, since a button that becomes disabled loses the focus.
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => draft.onKey(event);
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [draft]);
  const start = (isByHand: boolean): void => {
    play(own, isByHand);
    onClose();
  };
  return (
    <Dialog title="Level editor" onClose={onClose}>
      <div class="editor">
        {children}
        <div class="row">
          <button class="primary" disabled={lack !== undefined} onClick={() => start(true)}>
            Play it yourself
          </button>
          <button disabled={lack !== undefined} onClick={() => start(false)}>
            Let the agent play
          </button>
          <p role="status" class="muted">
            {lack ?? status}
          </p>
          <FileButton accept={`.${format.toLowerCase()}`} onFiles={([file]) => onOpen(file)}>
            Open {format}
          </FileButton>
          <button onClick={onSave}>Save as {format}</button>
        </div>
      </div>
    </Dialog>
  );
}
