import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Controller } from '../sandbox/controller.ts';
import { Sandbox } from '../sandbox/Sandbox.tsx';
import { ShareButton } from '../sandbox/ShareButton.tsx';

const LAB = '#lab';

const fragment = signal(location.hash);
/** How far the Lab was scrolled when it was left, and whether that was just now. */
const lab = { scroll: 0, wasLeft: false };
addEventListener('hashchange', () => {
  lab.wasLeft = fragment.value === LAB;
  if (lab.wasLeft) lab.scroll = scrollY;
  fragment.value = location.hash;
});

export function App(): JSX.Element {
  const controller = useMemo(() => new Controller(), []);
  const address = fragment.value;
  const isLab = address === LAB;
  useEffect(() => {
    if (isLab) return controller.hold();
    void controller.openAddress(address, lab.wasLeft);
    scrollTo(0, 0);
    return undefined;
  }, [controller, address, isLab]);
  return (
    <>
      <header class="masthead">
        <h1>
          <img src="icon.svg" alt="" width={28} height={28} />
          <span>Curveball</span>
        </h1>
        <nav aria-label="Views">
          <a href="#sandbox" aria-current={isLab ? undefined : 'page'}>
            Sandbox
          </a>
          <a href="#lab" aria-current={isLab ? 'page' : undefined}>
            Lab
          </a>
        </nav>
        {!isLab && <ShareButton controller={controller} />}
      </header>
      {isLab ? <LazyLab /> : <Sandbox controller={controller} />}
    </>
  );
}

function LazyLab(): JSX.Element {
  const [loaded, setLoaded] = useState<{ Lab: ComponentType } | 'failed' | undefined>(undefined);
  useEffect(() => void import('../lab/Lab.tsx').then(setLoaded, () => setLoaded('failed')), []);
  useEffect(() => scrollTo(0, lab.scroll), [loaded]);
  if (typeof loaded === 'object') return <loaded.Lab />;
  return (
    <main class="loading muted">
      {loaded ? 'The Lab could not be loaded. Reload the page to try again.' : 'Loading the Lab…'}
    </main>
  );
}
