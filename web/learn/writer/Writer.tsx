import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../engine/base/errors.ts';
import { capitalise } from '../../../engine/base/text.ts';
import { Autosave, flushAll } from '../../documents/autosave.ts';
import { deleteDocument, undoOffer, withdraw } from '../../documents/deletion.ts';
import { newId } from '../../documents/document.ts';
import { loadDocument } from '../../documents/store.ts';
import { go, LEARN, pageUrl } from '../../shell/addresses.ts';
import { download } from '../../shell/files.ts';
import { LinkDialog } from '../../shell/LinkDialog.tsx';
import { Notice } from '../../shell/Notice.tsx';
import { QrCode } from '../../shell/QrCode.tsx';
import type { Connection } from '../../worker/connection.ts';
import { LESSONS } from '../catalog.ts';
import { LESSON, lessonContents, MOST, withIds, type Lesson, type Page } from '../lesson.ts';
import { faultsOf } from '../scenes.ts';
import { LinesField, NumberField, TextField } from './fields.tsx';
import { PageForm } from './PageForm.tsx';

const NEW_PAGE: Page = { title: '', text: [], claims: [] };
const NEW_LESSON: Lesson = { title: '', summary: '', minutes: 5, notes: [], pages: [NEW_PAGE] };

/** `source` is the id of a draft, or of one of our lessons to copy. */
export function Writer({
  connection,
  source,
}: {
  connection: Connection;
  source: string;
}): JSX.Element {
  const [draft, setDraft] = useState<{ lesson: Lesson; autosave: Autosave } | undefined>(undefined);
  const [news, setNews] = useState<{ text: string; isProblem?: boolean } | undefined>(undefined);
  const [link, setLink] = useState<string | undefined>(undefined);
  const latest = useRef<Lesson | undefined>(undefined);
  latest.current = draft?.lesson;
  // The offer to bring a page back ends when its lesson is left.
  const pageOffer = useRef<object | undefined>(undefined);
  useEffect(() => () => withdraw(pageOffer.current), [draft?.autosave]);
  useEffect(() => {
    if (draft?.autosave.id === source) return;
    void flushAll()
      .then(() => loadDocument(source))
      .then((save) => {
        const model = LESSONS.get(source);
        // A draft need not be a whole lesson yet, so it is not checked here.
        const lesson =
          save?.kind === 'lesson'
            ? withIds(JSON.parse(save.text) as Lesson)
            : model
              ? { ...model, id: newId(), title: `${model.title} (my version)` }
              : { ...NEW_LESSON, id: newId() };
        setDraft({ lesson, autosave: new Autosave(save?.kind === 'lesson' ? save : undefined) });
      });
  }, [source]);
  if (!draft) return <main class="loading muted">Loading…</main>;
  const { lesson, autosave } = draft;
  const { pages } = lesson;
  const change = (changes: Partial<Lesson>): void => {
    const next = (latest.current = { ...(latest.current ?? lesson), ...changes });
    const enter = (): void => go({ address: `${LEARN}/write/${autosave.id}` }, 'replace');
    setDraft({ lesson: next, autosave });
    autosave.save(() => lessonContents(next));
    autosave.onCopy = enter;
    if (source !== autosave.id) enter();
  };
  const checked = (use: (lesson: Lesson) => unknown) => (): void => {
    setNews(undefined);
    autosave
      .flush()
      .then(() => use(LESSON.parse(LESSON.write(lesson))))
      .catch((error: unknown) => setNews({ text: inFormTerms(messageOf(error)), isProblem: true }));
  };
  const rehearse = async (whole: Lesson): Promise<void> => {
    setNews({ text: 'Playing the scenes…' });
    const faults = await faultsOf(whole, (wishes, games, orders) =>
      connection.ask((host) => host.told(wishes, games, orders)),
    );
    setNews({
      text: faults.join('. ') || 'Every scene plays, and every claim holds.',
      isProblem: faults.length > 0,
    });
  };
  const removePage = (index: number): void => {
    change({ pages: pages.toSpliced(index, 1) });
    undoOffer.value = {
      text: `Page ${index + 1} is removed.`,
      undo: () =>
        change({ pages: latest.current?.pages.toSpliced(index, 0, pages[index] as Page) }),
    };
    pageOffer.current = undoOffer.value;
  };
  const discard = (): void => {
    const back = (): void => go({ address: `${LEARN}/write/${autosave.id}` });
    void deleteDocument(autosave.id, back).then(() => go({ address: LEARN }));
  };
  return (
    <main class="reading">
      <h2>Write a lesson</h2>
      <section class="panel" aria-label="About the lesson">
        <TextField label="Title" value={lesson.title} onChange={(title) => change({ title })} />
        <TextField
          label="Summary"
          value={lesson.summary}
          onChange={(summary) => change({ summary })}
        />
        <NumberField
          label="Minutes"
          value={lesson.minutes}
          onChange={(minutes) => change({ minutes })}
        />
        <LinesField
          label="Notes for teachers"
          value={lesson.notes}
          onChange={(notes) => change({ notes })}
        />
      </section>
      {pages.map((page, index) => (
        <section key={index} class="panel" aria-label={`Page ${index + 1}`}>
          <div class="row page-head">
            <h3>Page {index + 1}</h3>
            <button
              class="small"
              disabled={index === 0}
              onClick={() =>
                change({ pages: pages.toSpliced(index, 1).toSpliced(index - 1, 0, page) })
              }
            >
              Move up
            </button>
            <button class="small" disabled={pages.length === 1} onClick={() => removePage(index)}>
              Remove
            </button>
          </div>
          <PageForm
            connection={connection}
            value={page}
            onChange={(it) => change({ pages: pages.with(index, it) })}
          />
        </section>
      ))}
      {news && <Notice isProblem={news.isProblem}>{news.text}</Notice>}
      <div class="row">
        <button
          disabled={pages.length >= MOST.pages}
          onClick={() => change({ pages: [...pages, NEW_PAGE] })}
        >
          Add a page
        </button>
        <button onClick={checked(rehearse)}>Check it</button>
        <button onClick={checked((it) => go({ address: LESSON.link(it, '') }))}>Try it</button>
        <button class="primary" onClick={checked((it) => setLink(LESSON.link(it, pageUrl())))}>
          Share it
        </button>
        <button
          onClick={() =>
            download('curveball-lesson.json', 'application/json', LESSON.write(lesson, 2))
          }
        >
          Save as a file
        </button>
        <button onClick={() => discard()}>Delete the draft</button>
      </div>
      {link && (
        <LinkDialog
          title="Share the lesson"
          link={link}
          onClose={() => setLink(undefined)}
          more={<QrCode text={link} />}
        >
          The whole lesson is in it.
        </LinkDialog>
      )}
    </main>
  );
}

/** "pages.0.title" is the heading of page 1. */
function inFormTerms(message: string): string {
  return capitalise(
    message.replace(
      /^pages\.(\d+)\.([\w.]+)/,
      (_all, page: string, key: string) =>
        `page ${Number(page) + 1}, ${key.replace('title', 'heading').replace('.', ' ')}`,
    ),
  );
}
