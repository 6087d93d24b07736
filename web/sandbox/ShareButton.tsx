import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Dialog } from '../shell/Dialog.tsx';
import { download } from '../shell/download.ts';
import { Icon } from '../shell/Icon.tsx';
import type { WithController } from './controller.ts';

interface Shared {
  link: string;
  file: string;
  isCopied: boolean;
}

export function ShareButton({ controller }: WithController): JSX.Element {
  const [shared, setShared] = useState<Shared | undefined>(undefined);
  useLayoutEffect(() => shared && controller.hold(), [shared, controller]);
  const copy = async (moment: Omit<Shared, 'isCopied'> | undefined): Promise<void> => {
    if (moment) setShared({ ...moment, isCopied: await copyText(moment.link) });
  };
  return (
    <>
      <button
        disabled={!controller.setting.value}
        onClick={() => void controller.share().then(copy)}
      >
        <Icon name="link" />
        Share
      </button>
      {shared && (
        <Dialog title="Share this moment" narrow onClose={() => setShared(undefined)}>
          <p role="status">
            <b>{shared.isCopied ? 'Link copied.' : 'Copy the link below.'}</b> It holds the whole
            run so far and replays exactly, for anyone who has this page.
          </p>
          <input
            readOnly
            aria-label="Link"
            value={shared.link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <div class="row">
            <button class="primary" onClick={() => void copy(shared)}>
              Copy link
            </button>
            <button onClick={() => download('curveball-run.json', 'application/json', shared.file)}>
              Save as a file
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** False where the browser denies the clipboard, or has none outside a secure context. */
async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
