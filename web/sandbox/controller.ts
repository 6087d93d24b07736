import { batch, signal } from '@preact/signals';
import { wrap } from 'comlink';
import type { JournalEntry } from '../../engine/agents/journal.ts';
import { InputError, quote } from '../../engine/base/errors.ts';
import { lookUp } from '../../engine/base/suggest.ts';
import type { Novelty } from '../../engine/rules/novelty.ts';
import type { ScenarioChoices } from '../../engine/runs/scenario.ts';
import type { Action } from '../../engine/world/messages.ts';
import type { Frame, Opening, Setting } from '../worker/messages.ts';
import type { SandboxHost } from '../worker/sandbox-host.ts';
import { FIRST_WORLD, LEVEL_WORLD, VIEWS } from '../worlds/catalog.ts';
import type { OwnLevel, Stage, WorldView } from '../worlds/view.ts';
import { absorb, EMPTY_MIND, inGame } from './mind.ts';
import { arrival, imported, problem, type Notice } from './notices.ts';

export const SPEEDS = [0.5, 1, 2, 4, 16] as const;

/** At normal speed, how long the page dwells so that these can be read. */
const DWELL_MS = { remark: 1500, help: 6000, gameOver: 1400 };
/** A held key must not run on long after it is let go. */
const MOST_QUEUED_MOVES = 2;
const MAX_LEVEL_BYTES = 4 * 1024 * 1024;

/** The sandbox's state, and the one queue through which everything is done to its run. */
export class Controller {
  readonly setting = signal<Setting | undefined>(undefined);
  readonly view = signal<WorldView | undefined>(undefined);
  readonly frame = signal<Frame | undefined>(undefined);
  readonly mind = signal(EMPTY_MIND);
  readonly notice = signal<Notice | undefined>(undefined);
  /** Who moves: the agent by itself, nobody, or the person. */
  readonly mode = signal<'playing' | 'paused' | 'by-hand'>('paused');
  readonly speed = signal<number>(1);
  /** Whether the agent's beliefs are showing beside the true patches. */
  readonly isComparing = signal(false);
  /** Set by the stage component while it is mounted. */
  stage: Stage | undefined;

  /** The titles of the cards that the person has not seen. */
  private readonly faceDown = signal<readonly string[]>([]);
  private readonly host = wrap<SandboxHost>(this.spawnWorker());
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  /** Raised when a run is replaced, so that work meant for the old one is dropped. */
  private epoch = 0;
  private holds = 0;
  private openFragment: string | undefined;
  private wake: (() => void) | undefined;

  /**
   * Opens the run in a URL fragment, unless it is open already; with no such fragment, starts one
   * if none is showing. With `watch` a link plays at once, from where its rules change.
   */
  async openAddress(fragment: string, watch = false): Promise<void> {
    if (fragment === this.openFragment) return;
    if (/^#run/i.test(fragment) && (await this.openLink(fragment, watch))) return;
    const { value: failure } = this.notice;
    if (this.epoch === 0) await this.start(FIRST_WORLD, {}, failure);
  }

  async start(world: string, choices: ScenarioChoices, notice?: Notice): Promise<void> {
    if (!notice && location.hash.startsWith('#run')) location.hash = 'sandbox';
    delete document.documentElement.dataset.hash;
    this.openFragment = undefined;
    // Before the wait, so that a button pressed meanwhile has the last word.
    if (this.mode.value !== 'by-hand') this.mode.value = 'playing';
    await this.replaceRun(async () => {
      await this.present(await this.host.start(world, choices));
      this.notice.value = notice;
    });
  }

  /** Starts a run in which every game is this level. */
  playLevel(
    { level, preset, novelty }: OwnLevel,
    isByHand: boolean,
    notice?: Notice,
  ): Promise<void> {
    const { agent, seed } = this.setting.value?.scenario ?? {};
    const novelties = novelty && [{ novelty, onset: 0 }];
    this.mode.value = isByHand ? 'by-hand' : 'playing';
    if (location.hash.startsWith('#run')) location.hash = 'sandbox';
    return this.start(
      LEVEL_WORLD,
      { agent, seed, preset, novelties, levels: [{ level, onset: 0 }] },
      notice,
    );
  }

  /** A file that cannot be read leaves the present run as it is. */
  async openLevel(file: File): Promise<void> {
    this.wake?.();
    const level = await this.enqueue(async () => {
      if (file.size > MAX_LEVEL_BYTES)
        throw new InputError(
          `the file ${quote(file.name)} is larger than ${MAX_LEVEL_BYTES >> 20} MB, the limit`,
        );
      return this.host.readLevel(LEVEL_WORLD, file.name, new Uint8Array(await file.arrayBuffer()));
    });
    if (level)
      await this.playLevel(level, this.mode.value === 'by-hand', imported(file.name, level));
  }

  watchFrom(game: number): void {
    void this.replaceRun(async () => {
      this.jumpTo(await this.host.rewind(game));
      this.mode.value = 'playing';
    });
  }

  setMode(mode: typeof this.mode.value): void {
    this.mode.value = mode;
    this.wake?.();
    this.keepGoing();
  }

  /** One action of the agent. A person who is in charge stays so. */
  step(): void {
    if (this.mode.value === 'playing') this.mode.value = 'paused';
    this.wake?.();
    if (this.queued < MOST_QUEUED_MOVES) void this.enqueue(() => this.show(this.host.advance()));
  }

  /** `choose` is asked when the move's turn comes, so that it sees the world as it is then. */
  actByHand(choose: (observation: unknown) => Action[]): void {
    if (this.mode.value !== 'by-hand' || this.queued >= MOST_QUEUED_MOVES) return;
    void this.enqueue(async () => {
      for (const action of choose(this.frame.value?.observation)) {
        if (!this.frame.value?.outcome) await this.show(this.host.actByHand(action));
      }
    });
  }

  preview(action: Action): Promise<unknown> {
    return this.enqueue(() => this.host.preview(action));
  }

  inject(novelty: Novelty, isFaceDown = false): void {
    if (isFaceDown) this.faceDown.value = [...this.faceDown.value, novelty.title];
    this.wake?.();
    void this.enqueue(async () => {
      await this.show(this.host.inject(novelty));
      if (this.mode.value === 'paused') this.mode.value = 'playing';
    });
  }

  isFaceDown({ title }: Novelty): boolean {
    return this.faceDown.value.includes(title);
  }

  turnOver({ title }: Novelty): void {
    this.faceDown.value = this.faceDown.value.filter((it) => it !== title);
  }

  share(): Promise<{ link: string; file: string } | undefined> {
    this.wake?.();
    return this.enqueue(() => this.host.share(location.href));
  }

  model(): Promise<{ domain: string; problem: string } | undefined> {
    this.wake?.();
    return this.enqueue(() => this.host.model());
  }

  /** Keeps the agent still, as behind a dialog, until the returned function is called. */
  hold(): () => void {
    this.holds++;
    return () => {
      this.holds--;
      this.keepGoing();
    };
  }

  private async openLink(link: string, watch: boolean): Promise<boolean> {
    delete document.documentElement.dataset.hash;
    this.wake?.();
    // The link is checked first, so that a bad one leaves the present run as it is.
    const opening = await this.enqueue(() => this.host.open(link));
    if (!opening) return false;
    this.openFragment = link;
    await this.replaceRun(async () => {
      const { onset, hasMoves, setting, hash } = opening;
      this.mode.value = 'paused';
      await this.present(opening);
      document.documentElement.dataset.hash = hash;
      this.notice.value = hasMoves ? arrival(onset, setting.scenario.announce) : undefined;
      this.jumpTo(await this.host.rewind(watch ? (onset ?? 0) : undefined));
      if (watch || !hasMoves) this.mode.value = 'playing';
    });
    return true;
  }

  private async replaceRun(work: () => Promise<void>): Promise<void> {
    this.epoch++;
    this.wake?.();
    void this.host.cancel();
    await this.enqueue(work);
  }

  private async present({ setting, frame }: Opening): Promise<void> {
    const view = await lookUp(VIEWS, setting.scenario.world, 'view for the world').load();
    // The old stage cannot show another world, and is about to go.
    if (view !== this.view.value) this.stage = undefined;
    batch(() => {
      this.setting.value = setting;
      this.view.value = view;
      this.faceDown.value = [];
      this.jumpTo(frame);
    });
  }

  private jumpTo(frame: Frame): void {
    this.mind.value = EMPTY_MIND;
    this.think(frame.journal, frame.game);
    this.frame.value = frame;
    this.stage?.show(frame.observation);
  }

  /** Shows what the agent thought before an action, then the action, then what it made of it. */
  private async show(coming: Promise<Frame>): Promise<void> {
    const frame = await coming;
    const { turn, journal, game, observation } = frame;
    const before = turn ? journal.filter(({ step }) => step < frame.step) : [];
    if (this.think(before, game))
      await this.dwell(DWELL_MS[this.mind.value.remark?.type === 'help' ? 'help' : 'remark']);
    if (turn)
      await this.stage?.animate(
        turn,
        observation,
        this.mode.value === 'by-hand' ? 2 : this.speed.value,
      );
    else this.stage?.show(observation);
    const hasRemark = batch(() => {
      this.frame.value = frame;
      return this.think(journal.slice(before.length), game);
    });
    if (turn && frame.outcome) await this.dwell(DWELL_MS.gameOver);
    else if (hasRemark && this.mode.value === 'playing') await this.dwell(DWELL_MS.remark);
  }

  /** Returns whether the agent has something new to say. */
  private think(entries: readonly JournalEntry[], game: number): boolean {
    const { remark } = this.mind.value;
    this.mind.value = inGame(entries.reduce(absorb, this.mind.value), game);
    return this.mind.value.remark !== undefined && this.mind.value.remark !== remark;
  }

  private dwell(ms: number): Promise<void> {
    if (this.mode.value === 'paused' || this.queued > 1) return Promise.resolve();
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, ms / this.speed.value);
    });
  }

  private keepGoing(): void {
    const { value: mode } = this.mode;
    const { value: frame } = this.frame;
    const isDue = mode === 'playing' || (mode === 'by-hand' && frame?.outcome);
    if (frame && isDue && this.queued + this.holds === 0) {
      void this.enqueue(() => this.show(this.host.advance()));
    }
  }

  /** Runs `work` after all earlier work. A failure pauses the run, is shown, and gives undefined. */
  private enqueue<T>(work: () => Promise<T>): Promise<T | undefined> {
    const { epoch } = this;
    this.queued++;
    const result = this.queue
      .then(() => (epoch === this.epoch ? work() : undefined))
      .catch((error: unknown) => {
        if (epoch !== this.epoch) return undefined;
        this.mode.value = 'paused';
        this.notice.value = problem(error);
        return undefined;
      })
      .finally(() => {
        this.queued--;
        this.keepGoing();
      });
    this.queue = result;
    return result;
  }

  private spawnWorker(): Worker {
    const worker = new Worker(new URL('../worker/sandbox.worker.ts', import.meta.url), {
      type: 'module',
    });
    worker.addEventListener('error', () => {
      this.notice.value = problem(
        'The simulation could not be loaded. Reload the page to try again.',
      );
    });
    return worker;
  }
}

export interface WithController {
  controller: Controller;
}
