import type { JSX } from 'preact';
import { capitalise, scoreText } from '../../engine/base/text.ts';
import { inSentence, STATUS_LABELS } from '../../engine/explain/answers.ts';
import type { Mind } from '../../engine/explain/mind.ts';
import { isVeiled, lengthOf } from '../history/history.ts';
import type { Frame } from '../worker/messages.ts';
import type { WorldView } from '../worlds/view.ts';
import type { WithController } from './controller.ts';
import type { Presenter } from './presenter.ts';

interface CaptionProps extends WithController {
  presenter: Presenter;
  view: WorldView;
  frame: Frame;
  isByHand: boolean;
}

export function Caption({
  controller,
  presenter,
  view,
  frame,
  isByHand,
}: CaptionProps): JSX.Element | null {
  const remark = isVeiled(controller.history.value) ? undefined : presenter.mind.value.remark;
  const { outcome, turn } = frame;
  if (outcome && !(remark && presenter.isRemarking.value)) {
    const lost = `Lost.${remark?.type === 'give-up' ? ` “${remark.text}”` : ''}`;
    return (
      <p class="caption outcome">
        {outcome.won ? `Won, with ${scoreText(outcome.score)} points` : lost}
      </p>
    );
  }
  if (isByHand && turn?.result.cause)
    return (
      <p class="caption">{capitalise(view.causes[turn.result.cause] ?? turn.result.cause)}.</p>
    );
  if (!remark || lengthOf(frame) - remark.step > view.lingerSteps) return null;
  return (
    <p class="caption remark" key={remark}>
      <Remark remark={remark} />
      {remark.type === 'help' && !isByHand && presenter === controller.presenter && (
        <button onClick={() => controller.setMode('by-hand')}>Take over</button>
      )}
    </p>
  );
}

function Remark({ remark }: { remark: NonNullable<Mind['remark']> }): JSX.Element {
  if (remark.type !== 'hypothesis') return <>{remark.text}</>;
  return remark.status === 'testing' ? (
    <>
      Maybe {inSentence(remark.claim)} <b>Testing.</b>
    </>
  ) : (
    <>
      <b>{STATUS_LABELS[remark.status]}:</b> {inSentence(remark.claim)}
    </>
  );
}
