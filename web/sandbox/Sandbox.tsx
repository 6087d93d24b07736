import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { acceptDrops } from '../shell/drops.ts';
import { Comparison } from './Beliefs.tsx';
import type { WithController } from './controller.ts';
import { MindPanel } from './MindPanel.tsx';
import { NoticeBar } from './NoticeBar.tsx';
import { Pickers } from './Pickers.tsx';
import { Scores } from './Scores.tsx';
import { StagePanel } from './StagePanel.tsx';
import { Transport } from './Transport.tsx';
import './cards.css';
import './sandbox.css';

export function Sandbox({ controller }: WithController): JSX.Element {
  useEffect(() => acceptDrops(([file]) => void controller.openLevel(file)), [controller]);
  return (
    <main class="sandbox">
      <div class="sandbox-top">
        <Pickers controller={controller} />
        <NoticeBar controller={controller} />
      </div>
      <StagePanel controller={controller} />
      <Transport controller={controller} />
      <aside class="side" aria-label="Controls and mind">
        <HandControls controller={controller} />
        <MindPanel controller={controller} />
      </aside>
      <Scores controller={controller} />
      {controller.isComparing.value && <Comparison controller={controller} />}
    </main>
  );
}

function HandControls({ controller }: WithController): JSX.Element | null {
  const view = controller.view.value;
  const frame = controller.frame.value;
  if (!view || !frame || controller.mode.value !== 'by-hand') return null;
  return (
    <section class="panel hand" aria-label="Your controls">
      <h2>Your turn</h2>
      <view.Controls
        observation={frame.observation}
        act={(choose) => controller.actByHand(choose)}
      />
    </section>
  );
}
