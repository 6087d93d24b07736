import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { go, STUDIO } from '../shell/addresses.ts';
import { acceptDrops } from '../shell/files.ts';
import { Notice } from '../shell/Notice.tsx';
import type { ViewProps } from '../shell/view.ts';
import { Bench } from './Bench.tsx';
import { Cards } from './Cards.tsx';
import { DomainDialog } from './DomainDialog.tsx';
import { Hunt } from './hunt.ts';
import { openFiles, receiveProject, type Draft } from './intake.ts';
import { GeneratorBar, PlaceBar } from './Toolbars.tsx';
import { Workshop } from './workshop.ts';
import './studio.css';

const workshop = new Workshop();
const hunt = new Hunt(workshop);

export function Studio({ address }: ViewProps): JSX.Element {
  const [draft, setDraft] = useState<Draft>({ domain: '', problem: '' });
  const [isPasting, setPasting] = useState(false);
  const open = (files: readonly File[]): void =>
    void workshop.attempt(async () => {
      const texts = await openFiles(workshop, files);
      if (Object.keys(texts).length === 0) return;
      setDraft((old) => ({ ...old, ...texts }));
      setPasting(true);
    });
  useEffect(() => acceptDrops(open), []);
  useEffect(() => {
    if (address.toLowerCase() !== STUDIO)
      void workshop.ready
        .then(() => workshop.attempt(() => receiveProject(workshop, address)))
        .then(() => go({ address: STUDIO }, 'replace'));
  }, [address]);
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  const [opened, notice, card] = [
    workshop.opened.value,
    workshop.notice.value,
    workshop.card.value,
  ];
  return (
    <main class="studio" data-has-card={card !== undefined}>
      {opened && (
        <PlaceBar
          workshop={workshop}
          opened={opened}
          onPaste={() => setPasting(true)}
          onFiles={open}
        />
      )}
      {notice && (
        <Notice isProblem={notice.isProblem} onDismiss={() => (workshop.notice.value = undefined)}>
          {notice.text}
          {notice.details?.map((it, index) => (
            <small key={index}>{it}</small>
          ))}
        </Notice>
      )}
      {opened ? (
        <div class="studio-floor">
          <div class="studio-ideas">
            <GeneratorBar key={opened.tester} workshop={workshop} opened={opened} hunt={hunt} />
            <Cards workshop={workshop} opened={opened} />
          </div>
          {card && <Bench key={card.id} workshop={workshop} opened={opened} card={card} />}
        </div>
      ) : (
        !notice && <p class="loading muted">Loading the worlds…</p>
      )}
      {isPasting && (
        <DomainDialog
          workshop={workshop}
          draft={draft}
          onDraft={setDraft}
          onFiles={open}
          onClose={() => setPasting(false)}
        />
      )}
    </main>
  );
}

/** Where text is being typed, the keys are that field's own. */
function onKey(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, shiftKey, target } = event;
  if (
    !(ctrlKey || metaKey) ||
    (target instanceof Element && target.closest('input, textarea, .code, dialog'))
  )
    return;
  if (key.toLowerCase() === 'y' || (key.toLowerCase() === 'z' && shiftKey)) workshop.redo();
  else if (key.toLowerCase() === 'z') workshop.undo();
}
