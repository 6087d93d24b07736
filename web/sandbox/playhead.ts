import { batch, effect, signal } from '@preact/signals';
import type { JournalEntry } from '../../engine/agents/journal.ts';
import { lookUp } from '../../engine/base/suggest.ts';
import type { Novelty } from '../../engine/rules/novelty.ts';
import type { Moment } from '../../engine/runs/recording.ts';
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
  type Chapter,
  type History,
} from '../history/history.ts';
import { titleOf } from '../history/markers.ts';
import { mindAt, strideEnd, withNotes } from '../history/thinking.ts';
import type { Connection } from '../worker/connection.ts';
import type { Frame, Progress } from '../worker/messages.ts';
import { VIEWS } from '../worlds/catalog.ts';
import type { WorldView } from '../worlds/view.ts';
import { Archivist, type Request } from './archivist.ts';
import type { Companion } from './companion.ts';
import { Presenter, type Tempo } from './presenter.ts';

/** What the playhead needs of whoever drives it. */
interface Driver {
  readonly connection: Connection;
  tempo(): Tempo;
  /** Aborts when the person has moved on. */
  interruption(): AbortSignal;
  /** Has what the history lacks looked up. */
  fillIn(): void;
  /** Runs work whose failure is only worth a notice. */
  attempt(work: () => Promise<void>): Promise<void>;
}

/** A place in a history, shown on the stage, and the moves from it. Its driver makes one move at a time. */
export class Playhead {
  readonly history = signal<History | undefined>(undefined);
  readonly moment = signal(START);
  readonly view = signal<WorldView | undefined>(undefined);
  /** Whether the agent is choosing its next action. */
  readonly isThinking = signal(false);
  readonly companion = signal<Companion | undefined>(undefined);
  /** Counts what a person has done to runs, as opposed to watching them. */
  readonly edits = signal(0);
  readonly presenter = new Presenter(() => this.driver.tempo());
  readonly archivist: Archivist;
  readonly close = effect(() => this.history.value && queueMicrotask(() => this.settle()));
  /** Whether a move of the agent's own is being thought out, which an interruption would drop. */
  isAgentChoosing = false;
  private isPerforming = false;
  private folded: { history: History; moment: Moment } | undefined;

  constructor(private readonly driver: Driver) {
    this.archivist = new Archivist(driver.connection, this.history);
  }

  get run(): History {
    return this.history.peek() as History;
  }

  /** For a change that the person makes and that leaves every game as it is. */
  edit(change: (history: History) => History): void {
    batch(() => {
      this.history.value = change(this.run);
      this.edits.value++;
    });
  }

  async inject(novelty: Novelty, isFaceDown: boolean): Promise<void> {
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
    this.edit(() => ending(history, moment.game, next, this.branchName(titleOf(history, novelty))));
    this.jumpTo(moment, frame);
  }

  /** Says a line to the agent, in the next game if this one is over. Gives whether it has taken on something to do. */
  async tell(text: string): Promise<boolean> {
    if (this.presenter.frame.peek()?.outcome) await this.advance();
    const [history, moment, name] = [this.run, this.moment.peek(), this.branchName(text)];
    const old = chapterToExtend(history, moment);
    const excerpt = excerptOf(history, moment.game, old);
    const { frame, thoughts } = await this.think(moment.game, (host) => host.tell(excerpt, text));
    const chapter = { id: old.id, ...standingIn(frame), ...withNotes(thoughts) };
    this.edit(() => ending(this.run, moment.game, chapter, name));
    this.archivist.keep(chapter.id);
    this.jumpTo(moment, frame);
    const known = old.thoughts?.at(-1)?.length ?? 0;
    return (thoughts.at(-1) ?? []).slice(known).some(({ type }) => type === 'order');
  }

  /** Brings the mind up to date with what is known, and has the rest looked up. */
  settle(): void {
    const [history, moment, { folded }] = [this.history.peek(), this.moment.peek(), this];
    if (!history) return;
    const isKnown = !this.isPerforming && lengthOf(chapterAt(history, moment.game)) >= moment.step;
    if (isKnown && (folded?.history !== history || folded.moment !== moment)) {
      this.presenter.mind.value = mindAt(history, moment);
      this.folded = { history, moment };
    }
    this.driver.fillIn();
  }

  /** With `isOwn` the history is the present one, which may gain notes meanwhile and is left alone. */
  async show(history: History, moment: Moment, isOwn = false): Promise<void> {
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
    return this.driver.connection.ask((host) => host.depict(excerpt));
  }

  /** The next recorded moment if there is one, else the next game or the agent's next action. A `stride` takes several at once. */
  async advance(stride = 1): Promise<void> {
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
      const end = { ...next, step: strideEnd(chapter, moment.step, stride) };
      return this.perform(
        end,
        await this.depict(history, end.game, { ...chapter, record: recordAt(history, end) }),
        chapter.thoughts?.slice(next.step, end.step + 1).flat(),
      );
    }
    if (!chapter.outcome) return this.extend(undefined, stride);
    const [game, id] = [moment.game + 1, newId()];
    const frame = await this.depict(history, game, { id, record: UNPLAYED });
    batch(() => {
      this.history.value = ending(this.run, game, { id, ...standingIn(frame) });
      this.jumpTo({ game, step: 0 }, frame);
    });
  }

  /** A new action at the present moment: a person's, or else a stride of the agent's. */
  async extend(action?: Action, stride = 1): Promise<void> {
    const [history, { game, step }] = [this.run, this.moment.peek()];
    const [old, name] = [chapterToExtend(history, { game, step }), this.branchName('Your moves')];
    const [excerpt, known = []] = [excerptOf(history, game, old), old.thoughts];
    const interruption = this.driver.interruption();
    this.isAgentChoosing = !action;
    const { frame, thoughts } = await this.think(game, (host) =>
      host.play(excerpt, known.length, action, stride),
    ).finally(() => (this.isAgentChoosing = false));
    if (!action) interruption.throwIfAborted();
    const chapter = { id: old.id, ...standingIn(frame), ...withNotes([...known, ...thoughts]) };
    // What it makes of a game's start is known only once it has been asked to act.
    const entries = (step === 0 ? thoughts : thoughts.slice(step - lengthOf(frame))).flat();
    await this.perform({ game, step: lengthOf(frame) }, frame, entries, () => {
      this.history.value = ending(this.run, game, chapter, name);
      this.archivist.keep(chapter.id);
      if (action) this.edits.value++;
    });
  }

  private think(game: number, request: Request<Progress>): Promise<Progress> {
    this.isThinking.value = true;
    return this.archivist
      .ask(this.run, game, request, { signal: this.driver.interruption() })
      .finally(() => (this.isThinking.value = false));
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

  async bringCompanion(
    moment: Moment,
    isAnimated: boolean,
    frame = this.presenter.frame.peek(),
  ): Promise<void> {
    const companion = this.companion.peek();
    if (!companion) return;
    await this.driver.attempt(() =>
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
}

function standingIn({
  record,
  novel,
  outcome,
}: Frame): Pick<Chapter, 'record' | 'novel' | 'outcome'> {
  return { record, novel, outcome };
}
