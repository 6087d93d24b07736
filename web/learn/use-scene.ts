import { useEffect, useState } from 'preact/hooks';
import { chaptersOf, recordAt } from '../history/history.ts';
import type { Controller } from '../sandbox/controller.ts';
import type { Scene } from './lesson.ts';
import { wishesOf } from './scenes.ts';

interface Staging {
  readonly isReady: boolean;
  readonly isOver: boolean;
  /** The first of the scene's orders that has not been given. */
  readonly nextOrder?: string;
}

/** Puts a scene on the stage, and plays it once nothing is waited for. One with orders waits for them. */
export function useScene(
  controller: Controller,
  scene: Scene | undefined,
  isWaiting: boolean,
): Staging {
  const [isReady, setReady] = useState(false);
  useEffect(() => {
    controller.mode.value = 'paused';
    controller.notice.value = undefined;
    if (!scene) return;
    controller.speed.value = scene.speed;
    controller.goesOnAfter = (game) =>
      game + 1 < scene.games + (controller.history.peek()?.setting.scenario.warmup ?? 0);
    void controller.start(wishesOf(scene), scene.byHand).then((history) => {
      if (history) controller.compareWith(scene.beside);
      setReady(history !== undefined);
    });
  }, [controller, scene]);
  useEffect(() => {
    if (isReady && !isWaiting && !scene?.orders)
      controller.setMode(scene?.byHand ? 'by-hand' : 'playing');
  }, [controller, scene, isReady, isWaiting]);

  const history = controller.history.value;
  if (!isReady || !scene || !history) return { isReady, isOver: false };
  if (scene.orders) {
    const given = recordAt(history, controller.moment.value).orders?.map(({ text }) => text) ?? [];
    const count = given.reduce((done, text) => done + Number(text === scene.orders?.[done]), 0);
    const nextOrder = scene.orders[count];
    return { isReady, nextOrder, isOver: nextOrder === undefined };
  }
  const last = history.setting.scenario.warmup + scene.games - 1;
  return { isReady, isOver: chaptersOf(history)[last]?.outcome !== undefined };
}
