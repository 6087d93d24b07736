import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Controller, type WithController } from '../sandbox/controller.ts';
import { Sandbox } from '../sandbox/Sandbox.tsx';
import { ShareButton } from '../sandbox/ShareButton.tsx';
import { LAB, PLANNER, SANDBOX, viewAt } from './addresses.ts';

type ViewProps = WithController & { address: string };

interface View {
  readonly title: string;
  /** The Sandbox has none: it is there from the start. */
  readonly load?: () => Promise<ComponentType<ViewProps>>;
}

const VIEWS: Readonly<Record<string, View>> = {
  [SANDBOX]: { title: 'Sandbox' },
  [LAB]: { title: 'Lab', load: async () => (await import('../lab/Lab.tsx')).Lab },
  [PLANNER]: {
    title: 'Planner',
    load: async () => (await import('../planner/Planner.tsx')).Planner,
  },
};

const fragment = signal(location.hash);
/** How far each view was scrolled when it was left. */
const scrolls = new Map<string, number>();
let lastView: string | undefined;
addEventListener('hashchange', () => {
  scrolls.set((lastView = viewAt(fragment.value)), scrollY);
  fragment.value = location.hash;
});

export function App(): JSX.Element {
  const controller = useMemo(() => new Controller(), []);
  const address = fragment.value;
  const view = viewAt(address);
  useEffect(() => {
    if (view !== SANDBOX) return controller.hold();
    void controller.openAddress(address, lastView === LAB);
    scrollTo(0, 0);
    return undefined;
  }, [controller, address, view]);
  return (
    <>
      <header class="masthead">
        <h1>
          <img src="icon.svg" alt="" width={28} height={28} />
          <span>Curveball</span>
        </h1>
        <nav aria-label="Views">
          {Object.entries(VIEWS).map(([href, { title }]) => (
            <a key={href} href={href} aria-current={href === view ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
        {view === SANDBOX && <ShareButton controller={controller} />}
      </header>
      {view === SANDBOX ? (
        <Sandbox controller={controller} />
      ) : (
        <LazyView key={view} controller={controller} address={address} />
      )}
    </>
  );
}

function LazyView(props: ViewProps): JSX.Element {
  const view = viewAt(props.address);
  const { title, load } = VIEWS[view] as Required<View>;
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
  useEffect(() => scrollTo(0, scrolls.get(view) ?? 0), [loaded, view]);
  if (typeof loaded === 'object') return <loaded.Page {...props} />;
  return (
    <main class="loading muted">
      {loaded
        ? `The ${title} could not be loaded. Reload the page to try again.`
        : `Loading the ${title}…`}
    </main>
  );
}
