import type { JSX } from 'preact';
import { Icon } from '../shell/Icon.tsx';
import type { WithController } from './controller.ts';

export function NoticeBar({ controller }: WithController): JSX.Element {
  const notice = controller.notice.value;
  const watchFrom = notice?.watchFrom;
  return (
    <>
      {notice && (
        <div class="notice" role={notice.tone === 'problem' ? 'alert' : 'status'}>
          <p>{notice.text}</p>
          {watchFrom && (
            <button onClick={() => controller.watchFrom(watchFrom.game)}>{watchFrom.label}</button>
          )}
          <button
            class="quiet"
            aria-label="Dismiss"
            onClick={() => (controller.notice.value = undefined)}
          >
            <Icon name="close" />
          </button>
        </div>
      )}
      {controller.frame.value?.warnings.map((warning) => (
        <p key={warning} class="notice" role="alert">
          {warning}
        </p>
      ))}
    </>
  );
}
