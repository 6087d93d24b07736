/** Questions for which the agent is taken back to a moment, on the side, while the run stays as it is. */
import type { PlanEntry } from '../../engine/agents/journal.ts';
import type { Answer } from '../../engine/explain/answers.ts';
import { whyNot } from '../../engine/explain/why-not.ts';
import type { Moment } from '../../engine/runs/recording.ts';
import { isVeiled, chapterAt, cut, excerptOf, recordAt, type History } from '../history/history.ts';
import { mindBehind } from '../history/thinking.ts';
import type { Excerpt } from '../worker/messages.ts';
import type { Controller } from './controller.ts';

/** The step that the agent chose for its last action, and then the others that it could have. */
export function rivalsOf(controller: Controller): Promise<PlanEntry[] | undefined> {
  return controller.whenStill((history, moment, signal) =>
    controller.archivist.ask(
      history,
      moment.game,
      (host) => host.rivals(justBefore(history, moment)),
      { signal },
    ),
  );
}

/** `index` is among the rivals. */
export function askWhyNot(controller: Controller, index: number): Promise<Answer | undefined> {
  return controller.whenStill(async (history, moment, signal) => {
    const excerpt = justBefore(history, moment);
    const weighings = [];
    for (const it of [0, index])
      weighings.push(
        await controller.archivist.ask(history, moment.game, (host) => host.weigh(excerpt, it), {
          signal,
        }),
      );
    const [chosen, other] = weighings;
    return (
      chosen &&
      other &&
      whyNot(chosen, other, mindBehind(history, moment).attempt?.plan.tests !== undefined)
    );
  });
}

/** The agent's planning task as PDDL. */
export function modelOf(
  controller: Controller,
): Promise<{ domain: string; problem: string } | undefined> {
  return controller.whenStill(async (history, moment, signal) => {
    if (isVeiled(history) || history.setting.agentVersion === undefined) return undefined;
    const { game } = moment;
    const excerpt = excerptOf(history, game, {
      ...chapterAt(history, game),
      record: recordAt(history, moment),
    });
    return controller.archivist.ask(history, game, (host) => host.model(excerpt), { signal });
  });
}

function justBefore(history: History, { game, step }: Moment): Excerpt {
  const { id, record } = chapterAt(history, game);
  return excerptOf(history, game, { id, record: cut(record, Math.max(0, step - 1), true) });
}
