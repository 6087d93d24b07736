import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isVeiled, gameName, endOf, isSame, lengthOf, type History } from '../history/history.ts';
import { titleOf } from '../history/markers.ts';
import { Icon } from '../shell/Icon.tsx';
import type { Frame } from '../worker/messages.ts';
import { Caption } from './Caption.tsx';
import type { WithController } from './controller.ts';
import { mountStage } from './mount-stage.ts';
import { Arrival } from './NoticeBar.tsx';
import type { Presenter } from './presenter.ts';
import { Signs } from './Signs.tsx';

/** The agent's stage, and beside it that of a second agent, if there is one. */
export function Stages({ controller }: WithController): JSX.Element {
  const { presenter, isThinking } = controller;
  const [history, frame, moment, companion] = [
    controller.history.value,
    presenter.frame.value,
    controller.moment.value,
    controller.companion.value,
  ];
  const otherFrame = companion?.presenter.frame.value;
  return (
    <div class="stages">
      <StagePanel
        controller={controller}
        presenter={presenter}
        name="Stage"
        isBusy={isThinking.value}
      >
        {history && frame && (
          <>
            <p class="chip" data-testid="progress">
              {companion && `${history.setting.scenario.agent} · `}
              {gameName(history, moment.game)} · step {moment.step}
              {!isSame(moment, endOf(history)) && ' · replay'}
            </p>
            <Cards controller={controller} history={history} frame={frame} />
          </>
        )}
      </StagePanel>
      {companion && (
        <StagePanel
          key={companion}
          controller={controller}
          presenter={companion.presenter}
          name="Second stage"
          isBusy={companion.isCatchingUp.value}
        >
          <p class="chip">
            {companion.agent}
            {otherFrame && ` · step ${lengthOf(otherFrame)}`}
          </p>
          <span class="stage-novelties" />
        </StagePanel>
      )}
    </div>
  );
}

interface StagePanelProps extends WithController {
  presenter: Presenter;
  name: string;
  isBusy: boolean;
  children: ComponentChildren;
}

function StagePanel({
  controller,
  presenter,
  name,
  isBusy,
  children,
}: StagePanelProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [losses, setLosses] = useState(0);
  const [view, frame] = [controller.view.value, presenter.frame.value];
  const isReady = view !== undefined && frame !== undefined;
  const isOwn = presenter === controller.presenter;
  useEffect(
    () =>
      isReady && host.current
        ? mountStage(view, host.current, controller, presenter, () => setLosses(losses + 1))
        : undefined,
    [view, isReady, controller, presenter, losses],
  );
  const isByHand = isOwn && controller.mode.value === 'by-hand';
  return (
    <section class="stage" aria-label={name} data-square={view?.isSquare} data-by-hand={isByHand}>
      <div
        class="stage-canvas"
        ref={host}
        role="img"
        aria-label={isReady ? view.describe(frame.observation) : 'Loading'}
      />
      {isReady ? (
        <>
          <Signs observation={frame.observation} />
          <div class="stage-top">
            {children}
            <button
              class="chip"
              aria-label="Zoom in or out"
              title="Zoom"
              onClick={() => {
                presenter.stage?.camera.toggleZoom();
                presenter.stage?.theatre.redraw();
              }}
            >
              <Icon name="zoom" />
            </button>
          </div>
          {isBusy && (
            <p class="chip thinking" aria-hidden="true">
              Thinking…
            </p>
          )}
          <div class="stage-bottom">
            {isOwn && <Arrival controller={controller} />}
            <div aria-live={isOwn ? 'polite' : 'off'}>
              <Caption
                controller={controller}
                presenter={presenter}
                view={view}
                frame={frame}
                isByHand={isByHand}
              />
            </div>
            {isByHand && (
              <p class="visually-hidden" aria-live="polite">
                {view.describe(frame.observation)}
              </p>
            )}
            <view.Hud observation={frame.observation} />
          </div>
        </>
      ) : (
        <p class="stage-loading muted">
          {isOwn ? 'Building the world…' : 'The second agent is catching up…'}
        </p>
      )}
    </section>
  );
}

function Cards({
  controller,
  history,
  frame,
}: WithController & { history: History; frame: Frame }): JSX.Element {
  return (
    <ul class="stage-novelties" aria-label="Novelties">
      {(isVeiled(history) ? [] : frame.novelties).map(({ novelty, inForce }, index) => (
        <li key={index}>
          <button
            class={inForce ? 'chip novel' : 'chip waiting'}
            title={`${titleOf(history, novelty)}. Compare with what the agent believes.`}
            onClick={() => (controller.isComparing.value = true)}
          >
            <Icon name={inForce ? 'ball' : 'clock'} />
            {inForce ? '' : 'Next game: '}
            {titleOf(history, novelty)}
          </button>
        </li>
      ))}
    </ul>
  );
}
