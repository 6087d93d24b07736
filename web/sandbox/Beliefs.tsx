import type { JSX } from 'preact';
import { counted } from '../../engine/base/text.ts';
import type { History } from '../history/history.ts';
import { titleOf } from '../history/markers.ts';
import type { WithController } from './controller.ts';

const MOST_SHOWN = 2;

/** The guess, with the truth next to it. */
export function BeliefsSection({
  controller,
  history,
}: WithController & { history: History }): JSX.Element | null {
  const { beliefs } = controller.presenter.mind.value;
  const novelties = controller.presenter.frame.value?.novelties ?? [];
  if (beliefs.length === 0 && novelties.length === 0) return null;
  return (
    <section aria-label="Beliefs" class="beliefs">
      <div>
        <h3 class="eyebrow">It now believes</h3>
        {beliefs.length === 0 && <p class="muted">Nothing new so far.</p>}
        {beliefs.slice(-MOST_SHOWN).map(({ id, claim }) => (
          <p key={id}>{claim}</p>
        ))}
        {beliefs.length > MOST_SHOWN && (
          <p class="muted">And {counted(beliefs.length - MOST_SHOWN, 'earlier belief')}.</p>
        )}
      </div>
      <div class="truth">
        <h3 class="eyebrow">In truth</h3>
        {novelties.length === 0 && <p class="muted">Nothing has changed.</p>}
        {novelties.slice(-MOST_SHOWN).map(({ novelty }, index) => (
          <p key={index}>{titleOf(history, novelty)}</p>
        ))}
      </div>
      <button class="small" onClick={() => (controller.isComparing.value = true)}>
        Compare with the truth
      </button>
    </section>
  );
}
