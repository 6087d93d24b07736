import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from './Dialog.tsx';

interface LinkDialogProps {
  title: string;
  link: string;
  onClose: () => void;
  /** What the link holds. */
  children: ComponentChildren;
  /** More buttons. */
  actions?: ComponentChildren;
  /** Under the buttons. */
  more?: ComponentChildren;
}

/** Shows a link, and copies it on opening. */
export function LinkDialog({
  title,
  link,
  onClose,
  children,
  actions,
  more,
}: LinkDialogProps): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  const copy = (): void => void copyText(link).then(setCopied);
  useEffect(copy, [link]);
  return (
    <Dialog title={title} narrow onClose={onClose}>
      <p role="status">
        <b>{isCopied ? 'Link copied.' : 'Copy the link below.'}</b> {children}
      </p>
      <LinkField label="Link" text={link} />
      <div class="row">
        <button class="primary" onClick={copy}>
          Copy link
        </button>
        {actions}
      </div>
      {more}
    </Dialog>
  );
}

export function LinkField({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <input
      class="wide"
      readOnly
      aria-label={label}
      value={text}
      onFocus={(event) => event.currentTarget.select()}
    />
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
