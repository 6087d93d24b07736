import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { MAX_ORDER_LENGTH } from '../../engine/runs/format.ts';
import type { Moment } from '../../engine/runs/recording.ts';
import { chapterAt, isVeiled, recordAt, type History } from '../history/history.ts';
import type { WithController } from './controller.ts';

interface Line {
  readonly step: number;
  readonly text: string;
  readonly isOwn?: boolean;
}

/** Orders and hints in words, with what has been said in this game. Typing makes the agent wait. */
export function Talk({ controller }: WithController): JSX.Element | null {
  const [text, setText] = useState('');
  const log = useRef<HTMLOListElement>(null);
  const [examples, history] = [controller.view.value?.orders, controller.history.value];
  const lines = examples && history ? linesAt(history, controller.moment.value) : [];
  useEffect(() => log.current?.scrollTo({ top: log.current.scrollHeight }), [lines.length]);
  if (!examples || !history || isVeiled(history) || controller.mode.value === 'by-hand')
    return null;
  if (history.setting.agentVersion === undefined) return null;
  const say = (event: Event): void => {
    event.preventDefault();
    if (text.trim()) controller.tell(text.trim());
    setText('');
  };
  return (
    <section class="panel talk" aria-label="Talk">
      <div aria-live="polite">
        {lines.length > 0 && (
          <ol ref={log} tabIndex={0} aria-label="What was said">
            {lines.map((it, index) => (
              <li key={index} class={it.isOwn ? 'own' : ''}>
                <span class="visually-hidden">{it.isOwn ? 'You: ' : 'The agent: '}</span>
                {it.text}
              </li>
            ))}
          </ol>
        )}
      </div>
      <form onSubmit={say}>
        <input
          aria-label="An order or a hint"
          placeholder={`Tell it: ${examples[0]}`}
          list="example-orders"
          autocomplete="off"
          maxLength={MAX_ORDER_LENGTH}
          value={text}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            if (controller.mode.peek() === 'playing') controller.setMode('paused');
          }}
        />
        <datalist id="example-orders">
          {examples.map((it) => (
            <option key={it} value={it} />
          ))}
        </datalist>
        <button>Say</button>
      </form>
    </section>
  );
}

/** What it says of an action comes before what it is then told. */
function linesAt(history: History, moment: Moment): Line[] {
  const { notes = [] } = chapterAt(history, moment.game);
  const { orders = [] } = recordAt(history, moment);
  return [
    ...notes.flatMap((it) =>
      (it.type === 'word' || it.type === 'help') && it.step <= moment.step ? it : [],
    ),
    ...orders.flatMap(({ step, text, reply }) => [
      { step, text, isOwn: true },
      { step, text: reply },
    ]),
  ].sort((a, b) => a.step - b.step);
}
