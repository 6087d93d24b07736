import type { ComponentChildren, JSX } from 'preact';
import { endOf, isSame } from '../history/history.ts';
import type { Control } from '../shell/embedding.ts';
import { lazyDialog } from '../shell/lazy-dialog.tsx';
import { AskWhy } from './AskWhy.tsx';
import type { WithController } from './controller.ts';
import { MindPanel } from './MindPanel.tsx';
import { NoticeBar } from './NoticeBar.tsx';
import { Scores } from './Scores.tsx';
import { Stages } from './StagePanel.tsx';
import { Talk } from './Talk.tsx';
import { Timeline } from './Timeline.tsx';
import { Transport } from './Transport.tsx';
import './cards.css';
import './mind.css';
import './sandbox.css';
import './stage.css';
import './timeline.css';

const Comparison = lazyDialog(async () => (await import('./Comparison.tsx')).Comparison);

interface PlaygroundProps extends WithController {
  controls: readonly Control[];
  /** Over the stage. */
  top?: ComponentChildren;
  /** First in the side panel. */
  children?: ComponentChildren;
}

/** A stage with its instruments, as the Sandbox, the lessons and the blind trial all show it. */
export function Playground({ controller, controls, top, children }: PlaygroundProps): JSX.Element {
  const has = (control: Control): boolean => controls.includes(control);
  return (
    <main class="sandbox">
      <div class="sandbox-top">{top}</div>
      <NoticeBar controller={controller} />
      <Stages controller={controller} />
      <Transport controller={controller} controls={controls} />
      <aside class="side" aria-label="Controls and mind">
        {children}
        <HandControls controller={controller} />
        {has('throw') && <Dials controller={controller} />}
        {has('talk') && <Talk controller={controller} />}
        {has('mind') && <MindPanel controller={controller} />}
        {has('ask') && <AskWhy controller={controller} />}
      </aside>
      <div class="instruments">
        {has('timeline') && <Timeline controller={controller} />}
        {has('scores') && <Scores controller={controller} />}
      </div>
      {controller.isComparing.value && (
        <Comparison
          controller={controller}
          onClose={() => (controller.isComparing.value = false)}
        />
      )}
    </main>
  );
}

function Dials({ controller }: WithController): JSX.Element | null {
  const [view, frame] = [controller.view.value, controller.presenter.frame.value];
  if (!view?.Dials || !frame || controller.mode.value === 'by-hand') return null;
  if (controller.history.value?.faceDown.length) return null;
  return <view.Dials observation={frame.observation} inject={(it) => controller.inject(it)} />;
}

function HandControls({ controller }: WithController): JSX.Element | null {
  const view = controller.view.value;
  const frame = controller.presenter.frame.value;
  const history = controller.history.value;
  if (!view || !frame || !history || controller.mode.value !== 'by-hand') return null;
  const isRewound = !isSame(controller.moment.value, endOf(history));
  return (
    <section class="panel hand" aria-label="Your controls">
      <h2>Your turn</h2>
      {frame.outcome && isRewound ? (
        <div class="row">
          <p>This game is over. Rewind into it to play it your way, or</p>
          <button class="primary" onClick={() => void controller.step()}>
            Go to the next game
          </button>
        </div>
      ) : (
        <view.Controls
          observation={frame.observation}
          act={(choose) => controller.actByHand(choose)}
        />
      )}
    </section>
  );
}
