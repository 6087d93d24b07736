import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { JsonObject } from '../../engine/base/json.ts';
import { turnedOver } from '../history/history.ts';
import { Dialog } from '../shell/Dialog.tsx';
import { Sentences } from '../shell/Sentences.tsx';
import { CardBack } from './CardBack.tsx';
import type { WithController } from './controller.ts';
import { useWordings } from './use-wordings.ts';

const LINE_CLASSES: Readonly<Record<string, string>> = { '+': 'added', '-': 'removed' };

/** What the agent has learned, in words and as edits of its model, beside the patches in force. */
export function Comparison({
  controller,
  onClose,
}: WithController & { onClose: () => void }): JSX.Element {
  useLayoutEffect(() => controller.hold(), [controller]);
  const { beliefs } = controller.presenter.mind.value;
  const view = controller.view.value;
  const novelties = controller.presenter.frame.value?.novelties ?? [];
  const guesses = useWordings(
    controller,
    beliefs.map(({ patch = {} }) => patch),
  );
  const truths = useWordings(
    controller,
    novelties.map(({ novelty }) => novelty.rules),
  );
  return (
    <Dialog title="The guess and the truth" onClose={onClose}>
      <div class="comparison">
        <section aria-label="The agent's guess">
          <h3 class="eyebrow">What the agent believes</h3>
          {beliefs.length === 0 && <p class="muted">It has confirmed nothing so far.</p>}
          {beliefs.map(({ id, claim, diff, patch }, index) => (
            <article key={id} class="panel">
              <p>{claim}</p>
              {diff && <Diff text={diff} />}
              <Sentences of={guesses[index]?.sentences} />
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
                <Sentences of={truths[index]?.sentences} />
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
