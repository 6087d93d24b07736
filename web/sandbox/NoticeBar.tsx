import type { JSX } from 'preact';
import { LEARN } from '../shell/addresses.ts';
import { Icon } from '../shell/Icon.tsx';
import { Notice } from '../shell/Notice.tsx';
import { isVeiled } from '../history/history.ts';
import type { WithController } from './controller.ts';

export function NoticeBar({ controller }: WithController): JSX.Element {
  const notice = controller.notice.value;
  const [history, frame] = [controller.history.value, controller.presenter.frame.value];
  const warnings = [
    controller.archivist.difference.value,
    ...(isVeiled(history) ? [] : (frame?.warnings ?? [])),
  ];
  return (
    <div class="notices">
      {notice && !notice.watchFrom && (
        <Notice
          isProblem={notice.tone === 'problem'}
          onDismiss={() => (controller.notice.value = undefined)}
        >
          {notice.text}
        </Notice>
      )}
      {warnings.map(
        (warning) =>
          warning && (
            <Notice key={warning} isProblem>
              {warning}
            </Notice>
          ),
      )}
    </div>
  );
}

/** The line on the stage for someone who arrives by a link. */
export function Arrival({ controller }: WithController): JSX.Element | null {
  const { text, watchFrom, onset } = controller.notice.value ?? {};
  if (!watchFrom) return null;
  const dismiss = (): void => void (controller.notice.value = undefined);
  const watch = (): void => {
    controller.seek(watchFrom);
    controller.setMode('playing');
  };
  return (
    <div class="caption arrival row" role="status">
      <p>{text}</p>
      <button class="primary small" onClick={watch}>
        {onset ? 'Watch from just before' : 'Watch from the start'}
      </button>
      <a href={`${LEARN}/novelty`}>What is novelty?</a>
      <button class="quiet small" aria-label="Dismiss" onClick={dismiss}>
        <Icon name="close" />
      </button>
    </div>
  );
}
