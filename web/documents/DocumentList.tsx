import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../engine/runs/format.ts';
import { deleteDocument } from './deletion.ts';
import { nameOf, whenSaved, type StoredDocument } from './document.ts';
import { labelDocument } from './store.ts';

interface Actions {
  onOpen: (document: StoredDocument) => void;
  onExport: (document: StoredDocument) => void;
}

export function DocumentList({
  documents,
  ...actions
}: Actions & { documents: readonly StoredDocument[] }): JSX.Element {
  return (
    <ul class="documents">
      {documents.map((it) => (
        <Entry key={it.id} stored={it} {...actions} />
      ))}
    </ul>
  );
}

function Entry({ stored, onOpen, onExport }: Actions & { stored: StoredDocument }): JSX.Element {
  const [isRenaming, setRenaming] = useState(false);
  const rename = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = new FormData(event.target as HTMLFormElement).get('name') as string;
    void labelDocument(stored.id, { name: name.trim() || undefined }).then(() =>
      setRenaming(false),
    );
  };
  if (isRenaming)
    return (
      <li class="panel">
        <form class="row" onSubmit={rename}>
          <input
            name="name"
            aria-label="Name"
            maxLength={MAX_NAME_LENGTH}
            placeholder={stored.title}
            defaultValue={nameOf(stored)}
            ref={selectText}
          />
          <button class="primary">Save the name</button>
          <button type="button" class="quiet" onClick={() => setRenaming(false)}>
            Cancel
          </button>
        </form>
      </li>
    );
  return (
    <li class="panel row">
      <p>
        <b>{nameOf(stored)}</b> <small class="muted">{whenSaved(stored)}</small>
      </p>
      <div class="row actions" role="group" aria-label={nameOf(stored)}>
        <button onClick={() => onOpen(stored)}>Open</button>
        <button class="quiet" onClick={() => setRenaming(true)}>
          Rename
        </button>
        <button class="quiet" onClick={() => onExport(stored)}>
          Export
        </button>
        <button class="quiet" onClick={() => void deleteDocument(stored.id)}>
          Delete
        </button>
      </div>
    </li>
  );
}

const selectText = (input: HTMLInputElement | null): void => input?.select();
