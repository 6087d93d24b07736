import { counted } from '../../engine/base/text.ts';
import type { Moment } from '../../engine/runs/recording.ts';
import { chaptersOf, endOf, isSame, type History } from '../history/history.ts';
import { recordingOf } from '../history/recordings.ts';
import { Autosave } from '../documents/autosave.ts';
import type { StoredDocument } from '../documents/document.ts';
import { isEmbedded } from '../shell/embedding.ts';
import { VIEWS } from '../worlds/catalog.ts';
import type { OwnLevel } from '../worlds/view.ts';

interface Origin {
  /** Its fragment in the browser's history. */
  readonly address: string;
  /** Of the recording that it was opened from. */
  readonly hash?: string;
  readonly save?: StoredDocument;
  /** The level file that it plays. */
  readonly level?: OwnLevel;
}

/** A run that has been open in this tab, and its save. */
export class OpenedRun {
  readonly autosave: Autosave;
  isDeleted = false;
  /** Whether a person has put anything into it. Only then is it among their saved runs. */
  private isWork: boolean;
  private isListed: boolean;
  private readonly firstEnd: Moment;

  constructor(
    public history: History,
    public moment: Moment,
    readonly origin: Origin,
  ) {
    this.autosave = new Autosave(origin.save);
    this.firstEnd = endOf(history);
    this.isListed = origin.save !== undefined && !origin.save.isScratch;
    this.isWork =
      !origin.save && origin.hash === undefined && history.setting.scenario.levels !== undefined;
  }

  /**
   * A saved run that is only looked at is not written again, so that looking makes no copy. One
   * that `isAttended`, by a player or a second agent, is kept for a reload even before it is work.
   */
  update(history: History, moment: Moment, { isEdit = false, isAttended = false } = {}): void {
    [this.history, this.moment] = [history, moment];
    // Only new work brings a deleted run back.
    this.isDeleted &&= !isEdit;
    this.isWork ||= isEdit || (this.isListed && !isSame(endOf(history), this.firstEnd));
    this.isListed ||= this.isWork;
    const isScratch = !this.isListed && (isAttended || this.origin.save !== undefined);
    if (!(this.isWork || isScratch) || isEmbedded || this.isDeleted) return;
    this.autosave.save(() => ({
      kind: 'run',
      title: titleOf(history),
      text: JSON.stringify(recordingOf(history, moment)),
      isScratch,
    }));
  }
}

function titleOf(history: History): string {
  const { world, seed } = history.setting.scenario;
  const branches = history.branches.length > 1 ? `, ${history.branches.length} branches` : '';
  return `${VIEWS[world]?.title ?? world}, seed ${seed}: ${counted(chaptersOf(history).length, 'game')}${branches}`;
}
