import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sentenceOf } from '../../engine/base/errors.ts';
import { counted } from '../../engine/base/text.ts';
import { flushAll } from '../documents/autosave.ts';
import { restoreDocument, undoOffer } from '../documents/deletion.ts';
import { KINDS, nameOf, type Kind, type StoredDocument } from '../documents/document.ts';
import { DocumentList } from '../documents/DocumentList.tsx';
import { DAYS_KEPT, purgeDocuments, storedDocuments } from '../documents/store.ts';
import { useStored } from '../documents/use-documents.ts';
import { LEARN, SANDBOX, STUDIO } from '../shell/addresses.ts';
import { plainly } from '../shell/deployment.ts';
import { FileButton } from '../shell/FileButton.tsx';
import { acceptDrops } from '../shell/files.ts';
import { Notice } from '../shell/Notice.tsx';
import type { ViewProps } from '../shell/view.ts';
import { openDocument } from './opening.ts';
import { exportDocument, importDocument } from './transfer.ts';
import '../class/class.css';

const ALL_KINDS = Object.keys(KINDS) as Kind[];

/** All that is saved in this browser. */
export function Work({ desk }: ViewProps): JSX.Element {
  const [news, setNews] = useState<{ text: string; isProblem?: boolean } | undefined>(undefined);
  const all = useStored(ALL_KINDS, () => flushAll().then(() => storedDocuments()));
  const attempt = (work: Promise<unknown>): void => {
    setNews(undefined);
    work.catch((error: unknown) => setNews({ text: sentenceOf(plainly(error)), isProblem: true }));
  };
  const importAll = async (files: readonly File[]): Promise<void> => {
    const problems: string[] = [];
    for (const file of files)
      await importDocument(file).catch((error: unknown) =>
        problems.push(sentenceOf(plainly(error))),
      );
    const added = `${counted(files.length - problems.length, 'file')} added.`;
    setNews({ text: [added, ...problems].join(' '), isProblem: problems.length > 0 });
  };
  useEffect(() => acceptDrops((files) => attempt(importAll(files))), []);
  if (!all) return <main class="loading muted">Loading…</main>;
  const listed = all.filter(({ kind, isScratch }) => kind !== 'setting' && !isScratch);
  const kept = listed.filter(({ deletedAt }) => deletedAt === undefined);
  const deleted = listed.filter(({ deletedAt }) => deletedAt !== undefined);
  return (
    <main class="reading">
      <div class="row class-head">
        <h2 class="page-title">My work</h2>
        <FileButton multiple onFiles={(files) => attempt(importAll(files))}>
          Import files
        </FileButton>
      </div>
      <p class="muted">
        All that you make is saved in this browser as you go, and is sent nowhere. Export whatever
        you want to keep for good, or to take to another computer.
      </p>
      {news && <Notice isProblem={news.isProblem}>{news.text}</Notice>}
      {kept.length === 0 && (
        <section class="panel" aria-label="Nothing yet">
          <h3>Nothing here yet</h3>
          <p>
            Throw a curveball in the <a href={SANDBOX}>Sandbox</a>, answer a{' '}
            <a href={LEARN}>lesson</a>, or invent a rule in the <a href={STUDIO}>Studio</a>.
          </p>
        </section>
      )}
      {ALL_KINDS.map((kind) => {
        const documents = kept.filter((it) => it.kind === kind);
        return (
          documents.length > 0 && (
            <section key={kind} class="form" aria-label={KINDS[kind]}>
              <h3>{KINDS[kind]}</h3>
              <DocumentList
                documents={documents}
                onOpen={(it) => attempt(openDocument(it, desk))}
                onExport={(it) => attempt(exportDocument(it))}
              />
            </section>
          )
        );
      })}
      {deleted.length > 0 && <Deleted documents={deleted} />}
    </main>
  );
}

function Deleted({ documents }: { documents: readonly StoredDocument[] }): JSX.Element {
  const purge = (): void => {
    if (!confirm(`Delete ${counted(documents.length, 'item')} for good? This cannot be undone.`))
      return;
    undoOffer.value = undefined;
    void purgeDocuments(documents);
  };
  return (
    <details class="deleted">
      <summary>Deleted ({documents.length})</summary>
      <div class="form">
        <p class="muted">These can be restored for {DAYS_KEPT} days.</p>
        <ul class="documents">
          {documents.map((it) => (
            <li key={it.id} class="panel row">
              <p>
                <b>{nameOf(it)}</b> <small class="muted">{KINDS[it.kind as Kind]}</small>
              </p>
              <button onClick={() => void restoreDocument(it.id)}>Restore</button>
            </li>
          ))}
        </ul>
        <div class="row">
          <button onClick={purge}>Delete them for good</button>
        </div>
      </div>
    </details>
  );
}
