import { effect } from '@preact/signals';
import { EMPTY_MIND, type Mind } from '../../engine/explain/mind.ts';
import { signsIn } from '../../engine/world/signs.ts';
import { isVeiled, lengthOf } from '../history/history.ts';
import type { Marks, WorldView } from '../worlds/view.ts';
import type { Controller } from './controller.ts';
import { problem } from './notices.ts';
import type { Presenter } from './presenter.ts';

/** Returns what unmounts it, which may be called before the stage is ready. After `onLost` it must be mounted anew. */
export function mountStage(
  view: WorldView,
  host: HTMLElement,
  controller: Controller,
  presenter: Presenter,
  onLost: () => void,
): () => void {
  const isOwn = presenter === controller.presenter;
  let isWanted = true;
  const mounting = view
    .createStage(host, {
      act: (choose) => isOwn && controller.actByHand(choose),
      preview: (action) => controller.preview(action),
    })
    .then((stage) => {
      if (!isWanted || controller.view.peek() !== view) return () => stage.destroy();
      presenter.stage = stage;
      stage.theatre.onLost = onLost;
      stage.show(presenter.frame.peek()?.observation);
      const stopMarking = effect(() => {
        const [frame, history] = [presenter.frame.value, controller.history.value];
        if (controller.view.value !== view || !frame || !history) return;
        const game = controller.moment.value.game - history.setting.scenario.warmup;
        const answer = isOwn ? controller.pointer.value : undefined;
        const flashes = signsIn(frame.observation)?.flashes?.filter((it) => it !== null);
        stage.mark({
          ...marksOf(
            isVeiled(history) ? EMPTY_MIND : presenter.mind.value,
            game,
            lengthOf(frame),
            view,
          ),
          pointer: flashes ? { ...answer, flashes } : answer,
          isByHand: isOwn && controller.mode.value === 'by-hand',
        });
      });
      return () => {
        stopMarking();
        if (presenter.stage === stage) presenter.stage = undefined;
        stage.destroy();
      };
    })
    .catch((error: unknown) => void (controller.notice.value = problem(error)));
  return () => {
    isWanted = false;
    void mounting.then((unmount) => unmount?.());
  };
}

function marksOf(
  { plan, current, isPlanDropped, surprises, hypotheses, beliefs, values }: Mind,
  game: number,
  step: number,
  { lingerSteps }: WorldView,
): Omit<Marks, 'isByHand'> {
  const held = [...beliefs, ...hypotheses.filter(({ status }) => status === 'testing')];
  const path = plan?.steps[0]?.path;
  return {
    route: plan && !isPlanDropped ? plan.steps.slice(current).flatMap(({ places }) => places) : [],
    course: plan && {
      paths: plan.steps.slice(current).map((it) => it.path ?? []),
      isDropped: isPlanDropped,
    },
    values: values?.places,
    surprise: surprises.find(
      (it) => it.game === game && step - it.step <= lingerSteps && it.places.length > 0,
    ),
    sketch: plan?.step === step ? { path, alternatives: plan.alternatives } : undefined,
    ghost: plan?.step === step - 1 ? path : undefined,
    patches: held.sort((a, b) => a.id - b.id).flatMap(({ patch }) => (patch ? [patch] : [])),
  };
}
