import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { parseNovelty } from '../../engine/rules/novelty.ts';
import { flushAll } from '../documents/autosave.ts';
import { loadDocument } from '../documents/store.ts';
import { STUDIO } from '../shell/addresses.ts';
import { acceptDrops } from '../shell/files.ts';
import { Notice } from '../shell/Notice.tsx';
import type { ViewProps } from '../shell/view.ts';
import { Bench } from './Bench.tsx';
import { Cards } from './Cards.tsx';
import { DomainDialog } from './DomainDialog.tsx';
import { Hunt } from './hunt.ts';
import { openFiles, receiveNovelty, receiveProject } from './intake.ts';
import { Pasted } from './pasted.ts';
import type { Sources } from './project.ts';
import { GeneratorBar, PlaceBar } from './Toolbars.tsx';
import { Workshop } from './workshop.ts';
import './studio.css';

const workshop = new Workshop();
const hunt = new Hunt(workshop);

export function Studio({ address, document }: ViewProps): JSX.Element {
  const [pasted, setPasted] = useState<Pasted | undefined>(undefined);
  const open = (files: readonly File[]): void =>
    void workshop.attempt(async () => {
      const texts = await openFiles(workshop, files);
      if (Object.keys(texts).length === 0) return;
      // A file may be the other half of what is in the dialog, but it replaces no text.
      const present = pasted?.sources.peek();
      const isHalf = Object.keys(texts).every((part) => present?.[part as keyof Sources] === '');
      const next = isHalf && pasted ? pasted : new Pasted();
      next.change({ ...present, ...texts });
      setPasted(next);
    });
  useEffect(() => acceptDrops(open), [pasted]);
  useEffect(() => {
    // The workshop notes each project that it turns to in the address, which is no wish to open one.
    if (address === STUDIO && document && document === workshop.opened.peek()?.autosave.id) return;
    void workshop.attempt(async () => {
      await flushAll();
      const stored = await loadDocument(document);
      try {
        await workshop.visit(stored?.kind === 'studio' ? stored : undefined);
        if (stored?.kind === 'domain') setPasted(new Pasted(stored));
        if (stored?.kind === 'novelty') await receiveNovelty(workshop, parseNovelty(stored.text));
        if (address.toLowerCase() !== STUDIO) await receiveProject(workshop, address);
      } finally {
        workshop.noteAddress();
      }
    });
  }, [address, document]);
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
          onPaste={() => setPasted(new Pasted())}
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
          {card && (
            <Bench
              key={`${opened.autosave.id} ${card.id}`}
              workshop={workshop}
              opened={opened}
              card={card}
            />
          )}
        </div>
      ) : (
        !notice && <p class="loading muted">Loading the worlds…</p>
      )}
      {pasted && (
        <DomainDialog
          workshop={workshop}
          pasted={pasted}
          onSwitch={setPasted}
          onFiles={open}
          onClose={() => setPasted(undefined)}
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
