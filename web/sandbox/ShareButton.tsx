import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { History } from '../history/history.ts';
import { recordingOf } from '../history/recordings.ts';
import { pageUrl } from '../shell/addresses.ts';
import { Icon } from '../shell/Icon.tsx';
import { lazyDialog } from '../shell/lazy-dialog.tsx';
import type { WithController } from './controller.ts';
import type { Shared } from './ShareDialog.tsx';

const ShareDialog = lazyDialog(async () => (await import('./ShareDialog.tsx')).ShareDialog);

export function ShareButton({ controller }: WithController): JSX.Element {
  const [shared, setShared] = useState<Shared | undefined>(undefined);
  const isOpen = shared !== undefined;
  useLayoutEffect(() => (isOpen ? controller.hold() : undefined), [isOpen, controller]);
  const share = (change = (it: History): History => it): void => {
    const release = controller.hold();
    controller.presenter.hurry();
    void controller
      .whenStill(async (own, moment) => {
        const history = change(own);
        const link = await controller.connection.ask((host) =>
          host.link(recordingOf(history, moment), pageUrl()),
        );
        setShared({ history, moment, link });
      })
      .then(() => setTimeout(release, 100));
  };
  return (
    <>
      <button disabled={!controller.history.value} onClick={() => share()}>
        <Icon name="link" />
        <span class="label">Share</span>
      </button>
      {shared && (
        <ShareDialog
          controller={controller}
          {...shared}
          share={share}
          onClose={() => setShared(undefined)}
        />
      )}
    </>
  );
}
