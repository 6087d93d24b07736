import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { capitalise, wholeNumber } from '../../engine/base/text.ts';
import { Icon } from '../shell/Icon.tsx';
import type { Frame } from '../worker/messages.ts';
import type { Marks, WorldView } from '../worlds/view.ts';
import type { Controller, WithController } from './controller.ts';
import type { Mind } from './mind.ts';
import { problem } from './notices.ts';
import { STATUS_LABELS } from './MindPanel.tsx';

export function StagePanel({ controller }: WithController): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const view = controller.view.value;
  const frame = controller.frame.value;
  useEffect(
    () => (view && host.current ? mountStage(view, host.current, controller) : undefined),
    [view, controller],
  );
  const isByHand = controller.mode.value === 'by-hand';
  return (
    <section class="stage" aria-label="Stage" data-by-hand={isByHand}>
      <div
        class="stage-canvas"
        ref={host}
        role="img"
        aria-label={view && frame ? view.describe(frame.observation) : 'Loading'}
      />
      {view && frame ? (
        <>
          <div class="stage-top">
            <p class="chip" data-testid="progress">
              Game {frame.game + 1} · step {frame.step}
              {frame.isPlayback && ' · replay'}
            </p>
            <ul class="stage-novelties" aria-label="Novelties">
              {frame.novelties.map(({ novelty, inForce }, index) => (
                <li key={index}>
                  <button
                    class={inForce ? 'chip novel' : 'chip waiting'}
                    title="Compare with what the agent believes"
                    onClick={() => (controller.isComparing.value = true)}
                  >
                    <Icon name={inForce ? 'ball' : 'clock'} />
                    {inForce ? '' : 'Next game: '}
                    {controller.isFaceDown(novelty) ? 'A face-down card' : novelty.title}
                  </button>
                </li>
              ))}
            </ul>
            <button
              class="chip"
              aria-label="Zoom in or out"
              title="Zoom"
              onClick={() => controller.stage?.toggleZoom()}
            >
              <Icon name="zoom" />
            </button>
          </div>
          <div class="stage-bottom">
            <div aria-live="polite">
              <Caption
                frame={frame}
                mind={controller.mind.value}
                view={view}
                isByHand={isByHand}
                takeOver={() => controller.setMode('by-hand')}
              />
            </div>
            <view.Hud observation={frame.observation} />
          </div>
        </>
      ) : (
        <p class="stage-loading muted">Building the world…</p>
      )}
    </section>
  );
}

interface CaptionProps {
  frame: Frame;
  mind: Mind;
  view: WorldView;
  isByHand: boolean;
  takeOver: () => void;
}

function Caption({
  frame,
  mind: { remark },
  view,
  isByHand,
  takeOver,
}: CaptionProps): JSX.Element | null {
  const { outcome, turn } = frame;
  if (outcome) {
    const lost = `Lost.${remark?.type === 'give-up' ? ` “${remark.text}”` : ''}`;
    return (
      <p class="caption outcome">
        {outcome.won ? `Won, with ${wholeNumber(outcome.score)} points` : lost}
      </p>
    );
  }
  if (isByHand && turn?.result.cause) {
    return <p class="caption">{capitalise(view.explain(turn.result.cause))}.</p>;
  }
  if (!remark || frame.step - remark.step > view.lingerSteps) return null;
  return (
    <p class="caption remark" key={remark}>
      {remark.type === 'hypothesis' && <b>{STATUS_LABELS[remark.status]}: </b>}
      {remark.type === 'hypothesis' ? remark.claim : remark.text}
      {remark.type === 'help' && !isByHand && <button onClick={takeOver}>Take over</button>}
    </p>
  );
}

/** Returns what unmounts it, which may be called before the stage is ready. */
function mountStage(view: WorldView, host: HTMLElement, controller: Controller): () => void {
  const mounting = view
    .createStage(host, {
      act: (choose) => controller.actByHand(choose),
      preview: (action) => controller.preview(action),
    })
    .then((stage) => {
      if (controller.view.peek() !== view) return () => stage.destroy();
      controller.stage = stage;
      stage.show(controller.frame.peek()?.observation);
      const stopMarking = effect(() =>
        controller.view.value === view
          ? stage.mark(
              marksOf(
                controller.mind.value,
                controller.frame.value,
                controller.mode.value === 'by-hand',
                view,
              ),
            )
          : undefined,
      );
      return () => {
        stopMarking();
        if (controller.stage === stage) controller.stage = undefined;
        stage.destroy();
      };
    })
    .catch((error: unknown) => void (controller.notice.value = problem(error)));
  return () => void mounting.then((unmount) => unmount?.());
}

function marksOf(
  { plan, sketch, current, isPlanDropped, surprises, hypotheses, beliefs }: Mind,
  frame: Frame | undefined,
  isByHand: boolean,
  { lingerSteps }: WorldView,
): Marks {
  const route =
    plan && !isPlanDropped ? plan.steps.slice(current).flatMap(({ places }) => places) : [];
  const surprise = surprises.find(
    ({ game, step, places }) =>
      game === frame?.game && frame.step - step <= lingerSteps && places.length > 0,
  );
  const held = [...beliefs, ...hypotheses.filter(({ status }) => status === 'testing')];
  const patches = held.sort((a, b) => a.id - b.id).flatMap(({ patch }) => (patch ? [patch] : []));
  return { route, surprise, sketch, patches, isByHand };
}
