import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { capitalise } from '../../engine/base/text.ts';
import { Dialog } from './Dialog.tsx';
import { MISSING_PART } from './deployment.ts';

/** A dialog whose code is fetched when it is first opened. */
export function lazyDialog<Props extends { onClose: () => void }>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function LazyDialog(props: Props): JSX.Element | null {
    const [hasFailed, setFailed] = useState<boolean>();
    useEffect(
      () =>
        void load().then(
          (it) => ((Loaded = it), setFailed(false)),
          () => setFailed(true),
        ),
      [],
    );
    if (Loaded) return <Loaded {...props} />;
    return hasFailed ? (
      <Dialog title="Not loaded" narrow onClose={props.onClose}>
        <p role="alert">{capitalise(MISSING_PART)}</p>
      </Dialog>
    ) : null;
  };
}
