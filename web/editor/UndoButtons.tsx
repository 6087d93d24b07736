import type { JSX } from 'preact';
import type { Undoable } from './undoable.ts';

export function UndoButtons<Design>({ of }: { of: Undoable<Design> }): JSX.Element {
  return (
    <>
      <button disabled={of.past.value.length === 0} onClick={() => of.undo()}>
        Undo
      </button>
      <button disabled={of.future.value.length === 0} onClick={() => of.redo()}>
        Redo
      </button>
    </>
  );
}
