import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Controller } from '../sandbox/controller.ts';
import { Sandbox } from '../sandbox/Sandbox.tsx';
import { ShareButton } from '../sandbox/ShareButton.tsx';

export function App(): JSX.Element {
  const controller = useMemo(() => new Controller(), []);
  useEffect(() => {
    const follow = (): void => void controller.openAddress(location.hash);
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [controller]);
  return (
    <>
      <header class="masthead">
        <h1>
          <img src="icon.svg" alt="" width={28} height={28} />
          Curveball
        </h1>
        <span class="spacer" />
        <ShareButton controller={controller} />
      </header>
      <Sandbox controller={controller} />
    </>
  );
}
