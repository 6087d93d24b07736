import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { JsonObject } from '../../engine/base/json.ts';
import { counted } from '../../engine/base/text.ts';
import { turnedOver, type History } from '../history/history.ts';
import { titleOf } from '../history/markers.ts';
import { Dialog } from '../shell/Dialog.tsx';
import { CardBack } from './CardBack.tsx';
import type { WithController } from './controller.ts';

const MOST_SHOWN = 2;
const LINE_CLASSES: Readonly<Record<string, string>> = { '+': 'added', '-': 'removed' };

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

/** What the agent has learned, in words and as edits of its model, beside the patches in force. */
export function Comparison({ controller }: WithController): JSX.Element {
  useLayoutEffect(() => controller.hold(), [controller]);
  const { beliefs } = controller.presenter.mind.value;
  const view = controller.view.value;
  const novelties = controller.presenter.frame.value?.novelties ?? [];
  return (
    <Dialog title="The guess and the truth" onClose={() => (controller.isComparing.value = false)}>
      <div class="comparison">
        <section aria-label="The agent's guess">
          <h3 class="eyebrow">What the agent believes</h3>
          {beliefs.length === 0 && <p class="muted">It has confirmed nothing so far.</p>}
          {beliefs.map(({ id, claim, diff, patch }) => (
            <article key={id} class="panel">
              <p>{claim}</p>
              {diff && <Diff text={diff} />}
              {patch && <pre tabIndex={0}>{patchText(patch)}</pre>}
            </article>
          ))}
        </section>
        <section aria-label="The truth">
          <h3 class="eyebrow">What really changed</h3>
          {novelties.length === 0 && <p class="muted">Nothing: no card has been thrown.</p>}
          {novelties.map(({ novelty }, index) =>
            controller.history.value?.faceDown.includes(novelty.title) ? (
              <button
                key={index}
                class="card"
                onClick={() => controller.edit((it) => turnedOver(it, novelty.title))}
              >
                <CardBack />
                <span class="card-title">Turn the card over</span>
              </button>
            ) : (
              <article key={index} class="panel">
                <header>
                  <span class="card-art">{view && <view.CardArt novelty={novelty} />}</span>
                  <b>{novelty.title}</b>
                </header>
                <pre tabIndex={0}>{patchText(novelty.rules)}</pre>
              </article>
            ),
          )}
        </section>
      </div>
    </Dialog>
  );
}

/** Indented, with each list of numbers on one line. */
function patchText(patch: JsonObject): string {
  return JSON.stringify(patch, null, 2).replace(
    /\[\n[-\d.e,\s]+\]/g,
    (list) => `[${list.slice(1, -1).trim().replace(/\s+/g, ' ')}]`,
  );
}

function Diff({ text }: { text: string }): JSX.Element {
  return (
    <pre tabIndex={0}>
      {text.split('\n').map((line, index) => (
        <span key={index} class={LINE_CLASSES[line.charAt(0)]}>
          {line}
        </span>
      ))}
    </pre>
  );
}
