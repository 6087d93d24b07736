import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './Icon.tsx';

interface NoticeProps {
  isProblem?: boolean;
  onDismiss?: () => void;
  children: ComponentChildren;
}

export function Notice({ isProblem, onDismiss, children }: NoticeProps): JSX.Element {
  return (
    <div class="notice" role={isProblem ? 'alert' : 'status'}>
      <p>{children}</p>
      {onDismiss && (
        <button class="quiet" aria-label="Dismiss" onClick={onDismiss}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}
