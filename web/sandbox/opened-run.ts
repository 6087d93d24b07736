import { counted } from '../../engine/base/text.ts';
import type { Moment } from '../../engine/runs/recording.ts';
import { chaptersOf, endOf, isSame, type History } from '../history/history.ts';
import { recordingOf } from '../history/recordings.ts';
import { Autosave } from '../saves/autosave.ts';
import type { Save } from '../saves/shelf.ts';
import { isEmbedded } from '../shell/embedding.ts';
import { VIEWS } from '../worlds/catalog.ts';

interface Origin {
  /** Its fragment in the browser's history. */
  readonly address: string;
  /** Of the recording that it was opened from. */
  readonly hash?: string;
  readonly save?: Save;
}

/** A run that has been open in this tab, and its save. */
export class OpenedRun {
  readonly autosave: Autosave;
  /** Whether a person has put anything into it. Only then is it saved. */
  isWork: boolean;
  private readonly firstEnd: Moment;

  constructor(
    public history: History,
    public moment: Moment,
    readonly origin: Origin,
  ) {
    this.autosave = new Autosave(origin.save);
    this.firstEnd = endOf(history);
    this.isWork =
      !origin.save && origin.hash === undefined && history.setting.scenario.levels !== undefined;
  }

  /** A saved run that is only looked at is not written again, so that looking makes no copy. */
  update(history: History, moment: Moment, isEdit = false): void {
    [this.history, this.moment] = [history, moment];
    this.isWork ||=
      isEdit || (this.origin.save !== undefined && !isSame(endOf(history), this.firstEnd));
    if (!this.isWork || isEmbedded) return;
    this.autosave.save(() => ({
      kind: 'run',
      title: titleOf(history),
      text: JSON.stringify(recordingOf(history, moment)),
    }));
  }
}

function titleOf(history: History): string {
  const { world, seed } = history.setting.scenario;
  const branches = history.branches.length > 1 ? `, ${history.branches.length} branches` : '';
  return `${VIEWS[world]?.title ?? world}, seed ${seed}: ${counted(chaptersOf(history).length, 'game')}${branches}`;
}
