import type { ComponentType, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { quote } from '../../engine/base/errors.ts';
import { suggest } from '../../engine/base/suggest.ts';
import { undoOffer } from '../documents/deletion.ts';
import { savingNews } from '../documents/store.ts';
import { UndoNotice } from '../documents/UndoNotice.tsx';
import { Desk } from '../sandbox/desk.ts';
import { Sandbox } from '../sandbox/Sandbox.tsx';
import { ShareButton } from '../sandbox/ShareButton.tsx';
import {
  CHALLENGE,
  LAB,
  LEARN,
  pageUrl,
  place,
  PLANNER,
  SANDBOX,
  STUDIO,
  viewAt,
  WORK,
} from './addresses.ts';
import { ALL_CONTROLS, isEmbedded, unknownControl } from './embedding.ts';
import { Icon } from './Icon.tsx';
import { Notice } from './Notice.tsx';
import type { ViewProps } from './view.ts';

interface View {
  readonly title: string;
  /** In place of the title, on a phone. */
  readonly icon?: 'folder';
  /** The view under which the masthead files it, if it has no place of its own there. */
  readonly under?: string;
  /** The Sandbox has none: it is there from the start. */
  readonly load?: () => Promise<ComponentType<ViewProps>>;
}

const VIEWS: Readonly<Record<string, View>> = {
  [SANDBOX]: { title: 'Sandbox' },
  [LEARN]: { title: 'Learn', load: async () => (await import('../learn/Learn.tsx')).Learn },
  [CHALLENGE]: {
    title: 'Blind trial',
    under: LEARN,
    load: async () => (await import('../challenge/Challenge.tsx')).Challenge,
  },
  [LAB]: { title: 'Lab', load: async () => (await import('../lab/Lab.tsx')).Lab },
  [STUDIO]: { title: 'Studio', load: async () => (await import('../studio/Studio.tsx')).Studio },
  [PLANNER]: {
    title: 'Planner',
    load: async () => (await import('../planner/Planner.tsx')).Planner,
  },
  [WORK]: {
    title: 'My work',
    icon: 'folder',
    load: async () => (await import('../work/Work.tsx')).Work,
  },
};

/** How far each address was scrolled when it was left. */
const scrolls = new Map<string, number>();
let [lastAddress, lastView]: (string | undefined)[] = [];
place.subscribe(({ address }) => {
  if (lastAddress !== undefined && viewAt(lastAddress) !== viewAt(address)) {
    if (viewAt(lastAddress) !== SANDBOX) scrolls.set(lastAddress, scrollY);
    lastView = viewAt(lastAddress);
  } else lastView = undefined;
  lastAddress = address;
});

export function App(): JSX.Element {
  const desk = useMemo(() => new Desk(), []);
  const entry = place.value;
  const view = viewAt(entry.address);
  const { title, under = view } = VIEWS[view] as View;
  useEffect(
    () => (view === SANDBOX ? void desk.visit(entry, lastView === LAB) : desk.controller.hold()),
    [desk, entry, view],
  );
  useEffect(() => {
    document.title = view === SANDBOX ? 'Curveball' : `${title} · Curveball`;
    scrollTo(0, 0);
    undoOffer.value = undefined;
  }, [view, title]);
  return (
    <>
      <header class="masthead" data-embedded={isEmbedded}>
        <h1>
          <img src="icon.svg" alt="" width={28} height={28} />
          {isEmbedded ? (
            <a href={pageUrl() + entry.address} target="_blank">
              Open in Curveball
            </a>
          ) : (
            <span>Curveball</span>
          )}
        </h1>
        {!isEmbedded && (
          <nav aria-label="Views">
            {Object.entries(VIEWS).map(
              ([href, it]) =>
                !it.under && (
                  <a key={href} href={href} aria-current={href === under ? 'page' : undefined}>
                    {it.icon && <Icon name={it.icon} />}
                    <span class={it.icon && 'label'}>{it.title}</span>
                  </a>
                ),
            )}
          </nav>
        )}
        {view === SANDBOX && !isEmbedded && <ShareButton controller={desk.controller} />}
      </header>
      <div class="page-notices">
        {savingNews.value && (
          <Notice isProblem onDismiss={() => (savingNews.value = undefined)}>
            {savingNews.value}
          </Notice>
        )}
        {unknownControl !== undefined && (
          <Notice isProblem>
            There is no control {quote(unknownControl)}.{suggest(unknownControl, ALL_CONTROLS)}
          </Notice>
        )}
      </div>
      {view === SANDBOX ? (
        <Sandbox desk={desk} />
      ) : (
        <LazyView key={view} desk={desk} address={entry.address} document={entry.document} />
      )}
      <UndoNotice />
    </>
  );
}

function LazyView(props: ViewProps): JSX.Element {
  const { title, load } = VIEWS[viewAt(props.address)] as Required<View>;
  const [loaded, setLoaded] = useState<{ Page: ComponentType<ViewProps> } | 'failed' | undefined>(
    undefined,
  );
  useEffect(
    () =>
      void load().then(
        (Page) => setLoaded({ Page }),
        () => setLoaded('failed'),
      ),
    [load],
  );
  useEffect(() => scrollTo(0, scrolls.get(props.address) ?? 0), [loaded, props.address]);
  if (typeof loaded === 'object') return <loaded.Page {...props} />;
  return (
    <main class="loading muted">
      {loaded
        ? `“${title}” could not be loaded. Check the connection, and reload the page.`
        : 'Loading…'}
    </main>
  );
}
