import { batch, effect, signal } from '@preact/signals';
import type { JournalEntry } from '../../engine/agents/journal.ts';
import { lookUp } from '../../engine/base/suggest.ts';
import type { Answer } from '../../engine/explain/answers.ts';
import type { Novelty } from '../../engine/rules/novelty.ts';
import type { Moment, Recording } from '../../engine/runs/recording.ts';
import type { Action } from '../../engine/world/messages.ts';
import {
  beside,
  chapterAt,
  chapterToExtend,
  cut,
  ending,
  endOf,
  excerptOf,
  gameName,
  isSame,
  isVeiled,
  lengthOf,
  newId,
  recordAt,
  START,
  turnedOver,
  UNPLAYED,
  veiled,
  within,
  type Chapter,
  type History,
} from '../history/history.ts';
import { titleOf } from '../history/markers.ts';
import { historyOf } from '../history/recordings.ts';
import { mindAt, withNotes } from '../history/thinking.ts';
import { Connection, isCalledOff } from '../worker/connection.ts';
import type { Frame, Urgency, Wishes } from '../worker/messages.ts';
import { VIEWS } from '../worlds/catalog.ts';
import type { WorldView } from '../worlds/view.ts';
import { Archivist } from './archivist.ts';
import { Companion } from './companion.ts';
import { problem, RESTARTED, type Notice } from './notices.ts';
import { Presenter, type Tempo } from './presenter.ts';
import { Queue } from './queue.ts';

export const SPEEDS = [0.5, 1, 2, 4, 16] as const;
/** Who moves: the agent by itself, nobody, or the person. */
export type Mode = 'playing' | 'paused' | 'by-hand';

/** A held key must not run on long after it is let go. */
const MOST_QUEUED_MOVES = 2;
const HAND_SPEED = 2;

/** One run on the stage: where in its history we are, and the one queue through which everything is done to it. */
export class Controller {
  readonly history = signal<History | undefined>(undefined);
  readonly moment = signal(START);
  readonly view = signal<WorldView | undefined>(undefined);
  readonly mode = signal<Mode>('paused');
  readonly speed = signal<number>(1);
  readonly notice = signal<Notice | undefined>(undefined);
  /** Whether the agent is choosing its next action. */
  readonly isThinking = signal(false);
  /** Whether the agent's beliefs are showing beside the true patches. */
  readonly isComparing = signal(false);
  /** What an answer points at on the stage. */
  readonly pointer = signal<Answer | undefined>(undefined);
  readonly companion = signal<Companion | undefined>(undefined);
  /** Counts what a person has done to runs, as opposed to watching them. */
  readonly edits = signal(0);
  readonly connection = new Connection(() => (this.notice.value = RESTARTED));
  readonly archivist = new Archivist(this.connection, this.history);
  readonly presenter = new Presenter(() => this.tempo);
  /** Whether play goes on after the game at a position. */
  goesOnAfter: (game: number) => boolean = () => true;
  wantsBaseline = true;

  private readonly queue = new Queue(
    (error) => this.fail(error),
    () => this.keepGoing(),
  );
  private readonly stopWatching = effect(
    () => this.history.value && queueMicrotask(() => this.settle()),
  );
  private interruption = new AbortController();
  private sought: Moment | undefined;
  private holds = 0;
  private replacements = 0;
  private isPerforming = false;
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
        await this.show(sketch, linked);
        const verification = await connection.ask((host) => host.verify(recording));
        await this.show(arrive(historyOf(setting, recording, verification)), linked);
        return verification.hash;
      } catch (error) {
        if (history) await this.show(history, moment);
        else this.history.value = this.presenter.frame.value = undefined;
        throw error;
      } finally {
        this.isVerifying = false;
      }
    });
  }

  present(history: History, moment: Moment): Promise<History | undefined> {
    return this.replace(async () => (await this.show(history, moment), history));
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
      const history = change?.(this.run) ?? this.run;
      await this.show(history, within(history, moment), !change);
      if (this.sought === moment) this.sought = undefined;
    });
  }

  /** Whether this run is on the stage, with no other on its way. */
  isSettledOn({ setting }: History): boolean {
    return this.history.peek()?.setting === setting && this.replacements === 0;
  }

  /** Where the stage is, or is about to be. */
  get heading(): Moment {
    return within(this.run, this.sought ?? this.moment.peek());
  }

  /** For a change that the person makes and that leaves every game as it is. */
  edit(change: (history: History) => History): void {
    batch(() => {
      this.history.value = change(this.run);
      this.edits.value++;
    });
  }

  setMode(mode: Mode): void {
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
      ? this.queue.add(() => this.advance())
      : Promise.resolve();
  }

  /** Plays the game on the stage again up to the present moment, calling `onStart` when it stands at its start. */
  async playAgain(onStart: () => void): Promise<void> {
    const { game, step } = this.heading;
    this.seek({ game, step: 0 });
    await this.queue.add(async () => {
      const { signal: interrupted } = this.interruption;
      onStart();
      while (this.moment.peek().step < step && !interrupted.aborted) await this.advance();
    });
  }

  /** `choose` is asked when the move's turn comes, so that it sees the world as it is then. */
  actByHand(choose: (observation: unknown) => Action[]): void {
    if (this.mode.value !== 'by-hand' || this.queue.length >= MOST_QUEUED_MOVES) return;
    const { frame } = this.presenter;
    this.presenter.nudge();
    void this.queue.add(async () => {
      for (const action of choose(frame.peek()?.observation))
        if (!frame.peek()?.outcome) await this.extend(action);
    });
  }

  preview(action: Action): Promise<unknown> {
    return this.queue.add(() => {
      const moment = this.moment.peek();
      const excerpt = excerptOf(this.run, moment.game, chapterToExtend(this.run, moment));
      return this.connection.ask((host) => host.preview(excerpt, action));
    });
  }

  inject(novelty: Novelty, isFaceDown = false): void {
    this.presenter.nudge();
    void this.queue.add(async () => {
      const moment = this.moment.peek();
      const chapter = chapterToExtend(this.run, moment);
      const injections = [...(chapter.record.injections ?? []), { step: moment.step, novelty }];
      const frame = await this.depict(this.run, moment.game, {
        ...chapter,
        record: { ...chapter.record, injections },
      });
      const history = isFaceDown
        ? { ...this.run, faceDown: [...this.run.faceDown, novelty.title] }
        : turnedOver(this.run, novelty.title);
      const next = { ...chapter, ...standingIn(frame) };
      this.edit(() =>
        ending(history, moment.game, next, this.branchName(titleOf(history, novelty))),
      );
      this.jumpTo(moment, frame);
      if (this.mode.value === 'paused') this.mode.value = 'playing';
    });
  }

  /** Puts another agent on a second stage, or else takes it off. */
  compareWith(agent: string | undefined): void {
    this.companion.peek()?.hurry();
    this.companion.value =
      agent === undefined
        ? undefined
        : new Companion(agent, this.connection, this.archivist, () => this.tempo);
    if (this.presenter.frame.peek()) void this.bringCompanion(this.moment.peek(), false);
  }

  /** Runs `work` once the action under way is over. Its signal tells when the person has moved on. */
  whenStill<Result>(
    work: (history: History, moment: Moment, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.presenter.nudge();
    return this.queue.add(
      async () =>
        this.history.peek() && work(this.run, this.moment.peek(), this.interruption.signal),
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
    this.stopWatching();
    this.queue.clear();
    this.presenter.hurry();
    this.connection.close();
    this.archivist.shadows.close();
  }

  /** The caption of an arrival has done its work once the person takes the controls. */
  private endWelcome(): void {
    if (this.notice.peek()?.watchFrom) this.notice.value = undefined;
  }

  private get run(): History {
    return this.history.peek() as History;
  }

  private get tempo(): Tempo {
    const mode = this.mode.peek();
    return {
      speed: mode === 'by-hand' ? HAND_SPEED : this.speed.peek(),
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

  /** With `isOwn` the history is the present one, which may gain notes meanwhile and is left alone. */
  private async show(history: History, moment: Moment, isOwn = false): Promise<void> {
    const { game } = moment;
    const chapter = chapterAt(history, game);
    const [view, frame] = await Promise.all([
      lookUp(VIEWS, history.setting.scenario.world, 'view for the world').load(),
      this.depict(history, game, { ...chapter, record: recordAt(history, moment) }),
    ]);
    // The old stage cannot show another world, and is about to go.
    if (view !== this.view.peek()) this.presenter.stage = undefined;
    batch(() => {
      this.view.value = view;
      if (!isOwn)
        this.history.value =
          chapter.record === UNPLAYED
            ? ending(history, game, { ...chapter, ...standingIn(frame) })
            : history;
      this.jumpTo(moment, frame);
    });
  }

  private jumpTo(moment: Moment, frame: Frame): void {
    batch(() => {
      this.moment.value = moment;
      this.presenter.jumpTo(frame, mindAt(this.run, moment));
    });
    void this.bringCompanion(moment, false);
    queueMicrotask(() => this.settle());
  }

  private depict(
    history: History,
    game: number,
    chapter: Pick<Chapter, 'id' | 'record'>,
  ): Promise<Frame> {
    const excerpt = excerptOf(history, game, chapter);
    return this.connection.ask((host) => host.depict(excerpt));
  }

  /** The next recorded moment if there is one, else the next game or the agent's next action. */
  private async advance(): Promise<void> {
    const [history, moment] = [this.run, this.moment.peek()];
    const next = beside(history, moment, 1);
    const chapter = chapterAt(history, next.game);
    if (next.game > moment.game) return this.show(history, next, true);
    if (next.step > moment.step) {
      if (chapter.record.injections?.some(({ step }) => step === moment.step))
        this.jumpTo(
          moment,
          await this.depict(history, next.game, {
            ...chapter,
            record: cut(chapter.record, moment.step, true),
          }),
        );
      return this.perform(
        next,
        await this.depict(history, next.game, { ...chapter, record: recordAt(history, next) }),
        chapter.thoughts?.[next.step],
      );
    }
    if (!chapter.outcome) return this.extend();
    const [game, id] = [moment.game + 1, newId()];
    const frame = await this.depict(history, game, { id, record: UNPLAYED });
    batch(() => {
      this.history.value = ending(this.run, game, { id, ...standingIn(frame) });
      this.jumpTo({ game, step: 0 }, frame);
    });
  }

  /** A new action at the present moment: a person's, or else the agent's. */
  private async extend(action?: Action): Promise<void> {
    const [history, { game, step }] = [this.run, this.moment.peek()];
    const [old, name] = [chapterToExtend(history, { game, step }), this.branchName('Your moves')];
    const [excerpt, known = []] = [excerptOf(history, game, old), old.thoughts];
    this.isThinking.value = true;
    const { frame, thoughts } = await this.archivist
      .ask(history, game, (host) => host.play(excerpt, known.length, action), {
        signal: this.interruption.signal,
      })
      .finally(() => (this.isThinking.value = false));
    const chapter = { id: old.id, ...standingIn(frame), ...withNotes([...known, ...thoughts]) };
    // What it makes of a game's start is known only once it has been asked to act.
    const entries = step === 0 ? thoughts.flat() : thoughts.at(-1);
    await this.perform({ game, step: step + 1 }, frame, entries, () => {
      this.history.value = ending(this.run, game, chapter, name);
      this.archivist.keep(chapter.id);
      if (action) this.edits.value++;
    });
  }

  private async perform(
    moment: Moment,
    frame: Frame,
    entries: readonly JournalEntry[] = [],
    commit?: () => void,
  ): Promise<void> {
    this.isPerforming = true;
    try {
      await Promise.all([
        this.presenter.perform(frame, isVeiled(this.run) ? [] : entries, () => {
          commit?.();
          this.moment.value = moment;
        }),
        this.bringCompanion(moment, true, frame),
      ]);
    } finally {
      this.isPerforming = false;
    }
    this.settle();
  }

  private async bringCompanion(
    moment: Moment,
    isAnimated: boolean,
    frame = this.presenter.frame.peek(),
  ): Promise<void> {
    const companion = this.companion.peek();
    if (!companion) return;
    await this.attempt(() =>
      companion.follow(this.run, moment, frame?.outcome !== undefined, isAnimated),
    );
  }

  /** Undefined at the end of the branch, where something new makes no new branch. */
  private branchName(what: string): string | undefined {
    const [history, moment] = [this.run, this.moment.peek()];
    return isSame(moment, endOf(history))
      ? undefined
      : `${gameName(history, moment.game)}: ${what}`;
  }

  /** Brings the mind up to date with what is known, and has the rest looked up. */
  private settle(): void {
    const history = this.history.peek();
    if (!history) return;
    if (
      !this.isPerforming &&
      lengthOf(chapterAt(history, this.moment.peek().game)) >= this.moment.peek().step
    )
      this.presenter.mind.value = mindAt(history, this.moment.peek());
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
      (mode === 'by-hand' && frame.outcome && isSame(this.moment.peek(), endOf(this.run)));
    if (isDue && !isStopped) void this.queue.add(() => this.advance());
    else this.settle();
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

function standingIn({
  record,
  novel,
  outcome,
}: Frame): Pick<Chapter, 'record' | 'novel' | 'outcome'> {
  return { record, novel, outcome };
}

export interface WithController {
  controller: Controller;
}
