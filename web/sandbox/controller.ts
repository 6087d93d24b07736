import { signal } from '@preact/signals';
import type { Answer } from '../../engine/explain/answers.ts';
import type { Novelty } from '../../engine/rules/novelty.ts';
import type { Moment, Recording } from '../../engine/runs/recording.ts';
import type { Action } from '../../engine/world/messages.ts';
import {
  chapterToExtend,
  endOf,
  excerptOf,
  isSame,
  START,
  veiled,
  within,
  type History,
} from '../history/history.ts';
import { historyOf } from '../history/recordings.ts';
import { Connection, isCalledOff } from '../worker/connection.ts';
import type { Urgency, Wishes } from '../worker/messages.ts';
import { Companion } from './companion.ts';
import { problem, RESTARTED, type Notice } from './notices.ts';
import { Playhead } from './playhead.ts';
import type { Tempo } from './presenter.ts';
import { Queue } from './queue.ts';

/** Who moves: the agent by itself, nobody, or the person. */
export type Mode = 'playing' | 'paused' | 'by-hand';

/** A held key must not run on long after it is let go. */
const MOST_QUEUED_MOVES = 2;
const HAND_SPEED = 2;
/** How much faster a warm-up passes, in a world that can show many actions at once. */
const WARM_UP_HASTE = 12;

/** Takes a person's wishes for the run on the stage, and passes them to its playhead through one queue. */
export class Controller {
  readonly mode = signal<Mode>('paused');
  readonly speed = signal<number>(1);
  readonly notice = signal<Notice | undefined>(undefined);
  /** Whether the agent's beliefs are showing beside the true patches. */
  readonly isComparing = signal(false);
  /** What an answer points at on the stage. */
  readonly pointer = signal<Answer | undefined>(undefined);
  readonly connection = new Connection(() => (this.notice.value = RESTARTED));
  private readonly head: Playhead = new Playhead({
    connection: this.connection,
    tempo: () => this.tempo,
    interruption: () => this.interruption.signal,
    fillIn: () => this.fillIn(),
    attempt: (work) => this.attempt(work),
  });
  readonly history = this.head.history;
  readonly moment = this.head.moment;
  readonly view = this.head.view;
  readonly isThinking = this.head.isThinking;
  readonly companion = this.head.companion;
  readonly edits = this.head.edits;
  readonly archivist = this.head.archivist;
  readonly presenter = this.head.presenter;
  /** Whether play goes on after the game at a position. */
  goesOnAfter: (game: number) => boolean = () => true;
  wantsBaseline = true;

  private readonly queue = new Queue(
    (error) => this.fail(error),
    () => this.keepGoing(),
  );
  private interruption = new AbortController();
  private sought: Moment | undefined;
  private holds = 0;
  private replacements = 0;
  private isVerifying = false;

  /** A new run. Undefined, with a notice, where the wishes cannot be met; the present run then stays. */
  async start(wishes: Wishes, isBlind = false): Promise<History | undefined> {
    const setting = await this.attempt(() => this.connection.ask((host) => host.setUp(wishes)));
    return (
      setting && this.present(isBlind ? veiled(historyOf(setting)) : historyOf(setting), START)
    );
  }

  /** Shows a recording's moment at once, and then verifies it. Gives its hash; a bad one leaves the present run as it is. Someone else's face-down cards veil it. */
  async open(recording: Recording, isOwn = false): Promise<string | undefined> {
    const { connection } = this;
    const setting = await this.attempt(() =>
      connection.ask((host) => host.settingOf(recording.scenario)),
    );
    if (!setting) return undefined;
    const [history, moment] = [this.history.peek(), this.moment.peek()];
    const arrive = (it: History): History =>
      isOwn || it.faceDown.length === 0 ? it : veiled(it, []);
    const sketch = arrive(historyOf(setting, recording));
    const linked = within(sketch, recording.moment ?? endOf(sketch));
    this.mode.value = 'paused';
    return this.replace(async () => {
      this.isVerifying = true;
      try {
        await this.head.show(sketch, linked);
        const verification = await connection.ask((host) => host.verify(recording));
        await this.head.show(arrive(historyOf(setting, recording, verification)), linked);
        return verification.hash;
      } catch (error) {
        if (history) await this.head.show(history, moment);
        else this.history.value = this.presenter.frame.value = undefined;
        throw error;
      } finally {
        this.isVerifying = false;
      }
    });
  }

  present(history: History, moment: Moment): Promise<History | undefined> {
    return this.replace(async () => (await this.head.show(history, moment), history));
  }

  /** Goes to a moment at once. With a `change`, the history is first replaced by what that makes of it. */
  seek(moment: Moment, change?: (history: History) => History): void {
    if (this.mode.value === 'playing') this.mode.value = 'paused';
    this.endWelcome();
    this.interrupt('foreground');
    this.sought = moment;
    void this.queue.add(async () => {
      // While scrubbing, only the latest wish is worth the work.
      if (this.sought !== moment && !change) return;
      const history = change?.(this.head.run) ?? this.head.run;
      await this.head.show(history, within(history, moment), !change);
      if (this.sought === moment) this.sought = undefined;
    });
  }

  /** Whether this run is on the stage, with no other on its way. */
  isSettledOn({ setting }: History): boolean {
    return this.history.peek()?.setting === setting && this.replacements === 0;
  }

  /** Where the stage is, or is about to be. */
  get heading(): Moment {
    return within(this.head.run, this.sought ?? this.moment.peek());
  }

  edit(change: (history: History) => History): void {
    this.head.edit(change);
  }

  setMode(mode: Mode): void {
    // The person takes over the moment that they see, not the one after the agent's next move.
    if (mode === 'by-hand' && this.head.isAgentChoosing) this.interrupt('foreground');
    this.mode.value = mode;
    this.endWelcome();
    this.presenter.nudge();
    this.keepGoing();
  }

  /** One action of the agent, or of the recording. A person who is in charge stays so. */
  step(): Promise<unknown> {
    if (this.mode.value === 'playing') this.mode.value = 'paused';
    this.presenter.nudge();
    return this.queue.length < MOST_QUEUED_MOVES
      ? this.queue.add(() => this.head.advance())
      : Promise.resolve();
  }

  /** Plays the game on the stage again up to the present moment, calling `onStart` when it stands at its start. */
  async playAgain(onStart: () => void): Promise<void> {
    const { game, step } = this.heading;
    this.seek({ game, step: 0 });
    await this.queue.add(async () => {
      const { signal: interrupted } = this.interruption;
      onStart();
      for (let left; (left = step - this.moment.peek().step) > 0 && !interrupted.aborted;)
        await this.head.advance(Math.min(left, this.tempo.stride));
    });
  }

  /** `choose` is asked when the move's turn comes, so that it sees the world as it is then. */
  actByHand(choose: (observation: unknown) => Action[]): void {
    if (this.mode.value !== 'by-hand' || this.queue.length >= MOST_QUEUED_MOVES) return;
    const { frame } = this.presenter;
    const { game } = this.heading;
    this.presenter.nudge();
    void this.queue.add(async () => {
      // A key that is pressed as one game ends is no move in the next.
      if (this.moment.peek().game !== game) return;
      for (const action of choose(frame.peek()?.observation))
        if (!frame.peek()?.outcome) await this.head.extend(action);
    });
  }

  preview(action: Action): Promise<unknown> {
    return this.queue.add(() => {
      const moment = this.moment.peek();
      const excerpt = excerptOf(this.head.run, moment.game, chapterToExtend(this.head.run, moment));
      return this.connection.ask((host) => host.preview(excerpt, action));
    });
  }

  inject(novelty: Novelty, isFaceDown = false): void {
    this.presenter.nudge();
    void this.queue.add(async () => {
      await this.head.inject(novelty, isFaceDown);
      if (this.mode.value === 'paused') this.mode.value = 'playing';
    });
  }

  /** The agent sets to work if the line gives it something to do, and otherwise waits for the next. */
  tell(text: string): void {
    this.setMode('paused');
    void this.queue.add(async () => {
      if (await this.head.tell(text)) this.mode.value = 'playing';
    });
  }

  /** Puts another agent on a second stage, or else takes it off. */
  compareWith(agent: string | undefined): void {
    this.companion.peek()?.hurry();
    this.companion.value =
      agent === undefined
        ? undefined
        : new Companion(agent, this.connection, this.archivist, () => this.tempo);
    if (this.presenter.frame.peek()) void this.head.bringCompanion(this.moment.peek(), false);
  }

  /** Runs `work` once the action under way is over. Its signal tells when the person has moved on. */
  whenStill<Result>(
    work: (history: History, moment: Moment, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.presenter.nudge();
    return this.queue.add(
      async () =>
        this.history.peek() && work(this.head.run, this.moment.peek(), this.interruption.signal),
    );
  }

  /** Keeps the agent still, as behind a dialog, until the returned function is called. */
  hold(): () => void {
    this.holds++;
    return () => {
      this.holds--;
      this.keepGoing();
    };
  }

  close(): void {
    this.hold();
    this.head.close();
    this.queue.clear();
    this.presenter.hurry();
    this.connection.close();
    this.archivist.shadows.close();
  }

  /** The caption of an arrival has done its work once the person takes the controls. */
  private endWelcome(): void {
    if (this.notice.peek()?.watchFrom) this.notice.value = undefined;
  }

  private get tempo(): Tempo {
    const [mode, stride] = [this.mode.peek(), this.view.peek()?.stride];
    const isWarmUp = this.moment.peek().game < (this.history.peek()?.setting.scenario.warmup ?? 0);
    const haste = stride && isWarmUp ? WARM_UP_HASTE : 1;
    const speed = mode === 'by-hand' ? HAND_SPEED : haste * this.speed.peek();
    return {
      speed,
      stride: stride ? Math.ceil(stride * speed) : 1,
      dwells:
        mode !== 'paused' &&
        this.queue.length <= 1 &&
        (mode === 'playing' || !!this.presenter.frame.peek()?.outcome),
    };
  }

  private replace<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    this.queue.clear();
    this.interrupt('foreground', 'background');
    this.sought = undefined;
    this.replacements++;
    return this.queue
      .add(() => {
        this.archivist.difference.value = this.companion.value = undefined;
        return work();
      })
      .finally(() => this.replacements--);
  }

  private interrupt(...urgencies: Urgency[]): void {
    this.interruption.abort();
    this.interruption = new AbortController();
    this.presenter.hurry();
    this.companion.peek()?.hurry();
    for (const it of [this.connection, this.archivist.shadows]) it.cancel(...urgencies);
  }

  private fillIn(): void {
    const shown = (): number | undefined =>
      this.isVerifying ? undefined : this.moment.peek().game;
    void this.attempt(() => this.archivist.fillIn(shown, this.wantsBaseline));
  }

  private keepGoing(): void {
    const [mode, frame] = [this.mode.peek(), this.presenter.frame.peek()];
    if (!frame || this.queue.length + this.holds > 0) return;
    const isStopped = frame.outcome !== undefined && !this.goesOnAfter(this.moment.peek().game);
    if (isStopped && mode === 'playing') this.mode.value = 'paused';
    // A person who has rewound to the end of a game is left there.
    const isDue =
      mode === 'playing' ||
      (mode === 'by-hand' && frame.outcome && isSame(this.moment.peek(), endOf(this.head.run)));
    if (isDue && !isStopped) void this.queue.add(() => this.playOn());
    else this.head.settle();
  }

  /** It stops when it has carried out an order, or its own goal would use up what it has just made. */
  private async playOn(): Promise<void> {
    if (this.mode.peek() === 'by-hand' && !this.presenter.frame.peek()?.outcome) return;
    await this.head.advance(this.tempo.stride);
    const [{ remark }, moment] = [this.presenter.mind.peek(), this.moment.peek()];
    const isDone = remark?.type === 'word' && remark.step === moment.step;
    if (isDone && this.mode.peek() === 'playing' && isSame(moment, endOf(this.head.run)))
      this.mode.value = 'paused';
  }

  private async attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!isCalledOff(error)) this.notice.value = problem(error);
      return undefined;
    }
  }

  private fail(error: unknown): void {
    this.mode.value = 'paused';
    this.notice.value = problem(error);
  }
}

export interface WithController {
  controller: Controller;
}
