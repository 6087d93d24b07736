import { batch, signal } from '@preact/signals';
import type { JournalEntry } from '../../engine/agents/journal.ts';
import { absorb, EMPTY_MIND, type Mind } from '../../engine/explain/mind.ts';
import { forethought } from '../history/thinking.ts';
import { lengthOf } from '../history/history.ts';
import type { Frame } from '../worker/messages.ts';
import type { Stage } from '../worlds/view.ts';

/** At normal speed, how long the page dwells so that these can be read. */
const DWELL_MS = { remark: 2200, help: 6000, gameOver: 1400 };
/** Of the remarks at one step, the first and the last few are said. */
const MOST_REMARKS = 3;

export interface Tempo {
  /** 1 is normal. */
  readonly speed: number;
  /** The most actions that are shown as one motion. */
  readonly stride: number;
  /** Whether to leave time for reading. */
  readonly dwells: boolean;
}

/** One stage with its captions: shows what an agent thought before an action, the action, and what it made of it. */
export class Presenter {
  readonly frame = signal<Frame | undefined>(undefined);
  readonly mind = signal(EMPTY_MIND);
  /** Whether a remark is being read out, which then goes before any other caption. */
  readonly isRemarking = signal(false);
  /** Set by the stage component while it is mounted. */
  stage: Stage | undefined;
  private isHurried = false;
  private wake: (() => void) | undefined;

  constructor(private readonly tempo: () => Tempo) {}

  jumpTo(frame: Frame, mind: Mind): void {
    batch(() => {
      this.frame.value = frame;
      this.mind.value = mind;
    });
    this.stage?.show(frame.observation);
  }

  /** `entries` are those of the actions since the last frame. `onArrival` is called as they end. */
  async perform(
    frame: Frame,
    entries: readonly JournalEntry[],
    onArrival?: () => void,
  ): Promise<void> {
    const before = forethought(entries, lengthOf(frame));
    this.isHurried = false;
    await this.tell(before);
    if (frame.turn && !this.isHurried)
      await this.stage?.animate(frame.turn, frame.observation, this.tempo().speed);
    else this.stage?.show(frame.observation);
    batch(() => {
      this.frame.value = frame;
      onArrival?.();
    });
    await this.tell(entries.slice(before.length));
    if (frame.outcome) await this.dwell(DWELL_MS.gameOver);
  }

  /** Ends any pause for reading. */
  nudge(): void {
    this.wake?.();
  }

  /** Brings the action under way to its end at once. */
  hurry(): void {
    this.isHurried = true;
    this.stage?.theatre.hurry();
    this.nudge();
  }

  private async tell(entries: readonly JournalEntry[]): Promise<void> {
    let { value: mind } = this.mind;
    const minds = entries.flatMap((entry) =>
      (mind = absorb(mind, entry)).remark === entry ? mind : [],
    );
    for (const it of minds.length > MOST_REMARKS
      ? minds.toSpliced(1, minds.length - MOST_REMARKS)
      : minds) {
      batch(() => {
        this.mind.value = it;
        this.isRemarking.value = true;
      });
      await this.dwell(DWELL_MS[it.remark?.type === 'help' ? 'help' : 'remark']);
    }
    batch(() => {
      this.mind.value = mind;
      this.isRemarking.value = false;
    });
  }

  private dwell(ms: number): Promise<void> {
    const { speed, dwells } = this.tempo();
    if (!dwells || this.isHurried) return Promise.resolve();
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, ms / speed);
    });
  }
}
