import { effect, signal } from '@preact/signals';
import { checkReport } from '../../engine/agents/report.ts';
import type { Played } from '../class/figures.ts';
import { trialIdOf, type BlindTrial } from '../class/papers.ts';
import { chapterAt, ending, endOf, PERSON, START, turnedOver, veiled } from '../history/history.ts';
import { historyOf, recordingOf } from '../history/recordings.ts';
import { Controller } from '../sandbox/controller.ts';
import { problem } from '../sandbox/notices.ts';
import { Autosave } from '../documents/autosave.ts';
import { trialDocumentId } from '../documents/ids.ts';
import { loadDocument } from '../documents/store.ts';
import { Connection, isCalledOff } from '../worker/connection.ts';
import { attemptContents } from './attempt.ts';

/** A person's blind trial. It is saved as they go, so that a reload neither loses it nor gives a second try. */
export class Sitting {
  readonly controller = new Controller();
  /** The position of the last game on which the person has given a verdict. */
  readonly judged = signal(-1);
  /** False while a saved trial is being verified. */
  readonly isReady = signal(false);
  /** The agent plays the same games meanwhile, in a worker of its own. */
  readonly agentGames = signal<readonly Played[] | undefined>(undefined);
  /** Whether it was begun before, perhaps by somebody else at this computer. */
  isResumed = false;
  private readonly agent = new Connection();
  private stopSaving: (() => void) | undefined;

  constructor(
    readonly trial: BlindTrial,
    private readonly person: string,
  ) {
    const { controller } = this;
    controller.wantsBaseline = false;
    controller.goesOnAfter = (game) => game <= this.judged.peek() && game + 1 < trial.games;
    this.begin().catch(
      (error: unknown) => isCalledOff(error) || (controller.notice.value = problem(error)),
    );
  }

  judge(reported: boolean, explanation: string): void {
    const { controller } = this;
    controller.edit((history) => {
      const { game } = endOf(history);
      const chapter = chapterAt(history, game);
      const report = checkReport({ reported, explanation: reported ? explanation : '' });
      const judged = ending(history, game, { ...chapter, record: { ...chapter.record, report } });
      this.judged.value = game;
      return game + 1 < this.trial.games ? judged : turnedOver(judged);
    });
    controller.setMode('by-hand');
  }

  close(): void {
    this.stopSaving?.();
    this.controller.close();
    this.agent.close();
  }

  private async begin(): Promise<void> {
    const { controller, trial, person } = this;
    const scenario = { ...trial.scenario, agent: PERSON, warmup: 0 };
    const id = trialDocumentId(person, trialIdOf(trial));
    const save = await loadDocument(id);
    this.isResumed = save !== undefined;
    if (save)
      await controller.open(await controller.connection.ask((host) => host.read(save.text)));
    else {
      const setting = await controller.connection.ask((host) => host.settingOf(scenario));
      await controller.present(veiled(historyOf(setting)), START);
    }
    const autosave = new Autosave(save ?? { id });
    this.stopSaving = effect(() => {
      const history = controller.history.value;
      if (history && controller.edits.value > 0)
        autosave.save(() =>
          attemptContents({ trial, recording: recordingOf(history, endOf(history)) }),
        );
    });
    this.isReady.value = true;
    controller.setMode('by-hand');
    this.agentGames.value = await this.agent.ask((host) =>
      host.trial({ ...scenario, agent: 'adaptive' }, trial.games),
    );
  }
}
