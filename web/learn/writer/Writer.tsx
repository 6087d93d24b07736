import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../engine/base/errors.ts';
import { capitalise } from '../../../engine/base/text.ts';
import { Autosave } from '../../saves/autosave.ts';
import { loadSave, removeSave } from '../../saves/shelf.ts';
import { go, LEARN, pageUrl } from '../../shell/addresses.ts';
import { download } from '../../shell/files.ts';
import { LinkDialog } from '../../shell/LinkDialog.tsx';
import { Notice } from '../../shell/Notice.tsx';
import { QrCode } from '../../shell/QrCode.tsx';
import type { Connection } from '../../worker/connection.ts';
import { LESSONS } from '../catalog.ts';
import { LESSON, MOST, type Lesson, type Page } from '../lesson.ts';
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
  useEffect(() => {
    if (draft?.autosave.id === source) return;
    void loadSave(source).then((save) => {
      const model = LESSONS.get(source);
      // A draft need not be a whole lesson yet, so it is not checked here.
      const lesson =
        save?.kind === 'lesson'
          ? (JSON.parse(save.text) as Lesson)
          : model
            ? { ...model, title: `${model.title} (my version)` }
            : NEW_LESSON;
      setDraft({ lesson, autosave: new Autosave(save?.kind === 'lesson' ? save : undefined) });
    });
  }, [source]);
  if (!draft) return <main class="loading muted">Loading…</main>;
  const { lesson, autosave } = draft;
  const { pages } = lesson;
  const change = (changes: Partial<Lesson>): void => {
    const next = { ...lesson, ...changes };
    const enter = (): void => go({ address: `${LEARN}/write/${autosave.id}` }, 'replace');
    setDraft({ lesson: next, autosave });
    autosave.save(() => ({
      kind: 'lesson',
      title: next.title || 'Untitled',
      text: LESSON.write(next),
    }));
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
  const discard = (): void =>
    void autosave
      .flush()
      .then(() => removeSave(autosave.id))
      .then(() => go({ address: LEARN }));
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
            <button
              class="small"
              disabled={pages.length === 1}
              onClick={() =>
                confirm(`Remove page ${index + 1}?`) && change({ pages: pages.toSpliced(index, 1) })
              }
            >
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
        <button onClick={() => confirm('Delete this draft?') && discard()}>Delete the draft</button>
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
