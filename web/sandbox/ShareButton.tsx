import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { download } from '../shell/download.ts';
import { Icon } from '../shell/Icon.tsx';
import { LinkDialog } from '../shell/LinkDialog.tsx';
import type { WithController } from './controller.ts';

export function ShareButton({ controller }: WithController): JSX.Element {
  const [shared, setShared] = useState<{ link: string; file: string } | undefined>(undefined);
  useLayoutEffect(() => shared && controller.hold(), [shared, controller]);
  return (
    <>
      <button
        disabled={!controller.setting.value}
        onClick={() => void controller.share().then(setShared)}
      >
        <Icon name="link" />
        Share
      </button>
      {shared && (
        <LinkDialog
          title="Share this moment"
          link={shared.link}
          onClose={() => setShared(undefined)}
          actions={
            <button onClick={() => download('curveball-run.json', 'application/json', shared.file)}>
              Save as a file
            </button>
          }
        >
          It holds the whole run so far and replays exactly, for anyone who has this page.
        </LinkDialog>
      )}
    </>
  );
}
