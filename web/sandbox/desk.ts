import { effect, signal } from '@preact/signals';
import { InputError, messageOf, quote } from '../../engine/base/errors.ts';
import type { LevelImport, UndecidedPreset } from '../../engine/world/level-files.ts';
import { lastDeleted } from '../documents/deletion.ts';
import type { StoredDocument } from '../documents/document.ts';
import { loadDocument } from '../documents/store.ts';
import { START, type History } from '../history/history.ts';
import { go, place, SANDBOX, viewAt, wordOf, type Place } from '../shell/addresses.ts';
import { headingFor } from '../shell/deployment.ts';
import { isEmbedded } from '../shell/embedding.ts';
import { checkSize, textOf } from '../shell/files.ts';
import type { Wishes } from '../worker/messages.ts';
import { FIRST_WORLD, VIEWS } from '../worlds/catalog.ts';
import type { OwnLevel } from '../worlds/view.ts';
import { Controller } from './controller.ts';
import { arrival, imported, problem, RESUMED, type Notice } from './notices.ts';
import { OpenedRun } from './opened-run.ts';
import { isSetUp, parseSetUp, writeSetUp } from './set-up-link.ts';

/** One wish to show another run. A later one overtakes it. `how` is the way in which the run enters the browser's history. */
interface Errand {
  readonly how: 'push' | 'replace';
}

interface StartOptions {
  readonly notice?: Notice;
  readonly beside?: string;
  readonly isVeiled?: boolean;
  readonly level?: OwnLevel;
}

/** Earlier ones come back from the store, or from their address. */
const MOST_KEPT = 6;
const MAX_LEVEL_MEGABYTES = 4;

/** Decides which run the Sandbox shows: each has an entry in the browser's history, and a save of its own. */
export class Desk {
  readonly controller = new Controller();
  /** The world whose editor is open, and the document that it is to show. */
  readonly editing = signal<{ world: string; stored?: StoredDocument } | undefined>(undefined);
  /** A level file that does not tell its physics, while the person is asked. */
  readonly undecided = signal<(Pick<UndecidedPreset, 'choices'> & { file: File }) | undefined>(
    undefined,
  );
  /** The last is the present one. */
  private opened: OpenedRun[] = [];
  private errand: Errand | undefined;
  /** The entry that the desk itself wrote last. Its arrival is no wish to go anywhere. */
  private entered: Place | undefined;

  constructor() {
    const { history, moment, edits, mode, companion } = this.controller;
    let editsSeen = 0;
    effect(() => {
      const [now, at, count] = [history.value, moment.value, edits.value];
      const isAttended = mode.value === 'by-hand' || companion.value !== undefined;
      const current = this.opened.at(-1);
      if (now && now.setting === current?.history.setting)
        current.update(now, at, { isEdit: count !== editsSeen, isAttended });
      editsSeen = count;
    });
    effect(() => {
      const [entry, { beside, isByHand }] = [place.peek(), this.arrangement];
      const isShowing = !this.errand && entry.document === this.opened.at(-1)?.autosave.id;
      if (isShowing && entry.document && (entry.beside !== beside || entry.isByHand !== isByHand))
        this.enter({ ...entry, beside, isByHand }, 'replace');
    });
    effect(() => {
      const id = lastDeleted.value;
      for (const it of this.opened)
        it.isDeleted = it.autosave.id === id || (it.isDeleted && id !== undefined);
    });
  }

  /** The level file that is in play, with what it holds beyond the level. */
  get levelFile(): OwnLevel | undefined {
    return this.opened.at(-1)?.origin.level;
  }

  /** Shows the run of an entry in the browser's history. With `watch` a link plays at once, from where its rules change. */
  async visit(entry: Place, watch = false): Promise<void> {
    const { address, document: id } = entry;
    const isShowing = !this.errand && id !== undefined && id === this.opened.at(-1)?.autosave.id;
    if (isShowing || entry === this.entered) return;
    await this.attend('replace', async (errand) => {
      // The entry says whose turn it was.
      if (id !== undefined && this.controller.mode.peek() === 'by-hand')
        this.controller.mode.value = 'paused';
      const known = this.opened.find(({ autosave }) => autosave.id === id);
      await known?.autosave.flush();
      const save = await loadDocument(id);
      if (known && !(save && known.autosave.isBehind(save))) await this.bringBack(errand, known);
      else if (save?.kind === 'run') await this.open(errand, save.text, { ...entry, save });
      else if (wordOf(address) === 'run') await this.open(errand, address, { address, watch });
      else if (isSetUp(address)) {
        const { wishes, beside } = parseSetUp(address);
        if (entry.isByHand) this.controller.mode.value = 'by-hand';
        await this.launch(errand, wishes, { beside });
      }
      if (id !== undefined && this.errand === undefined) this.arrange(entry);
    });
  }

  start(wishes: Wishes, options: StartOptions = {}): Promise<void> {
    const { world, seed = 1 } = wishes;
    const work = (): Promise<void> =>
      this.attend('push', (errand) => this.launch(errand, wishes, options));
    const isOtherWorld = world !== this.controller.history.peek()?.setting.scenario.world;
    return isOtherWorld && !wishes.levels
      ? headingFor(`#world=${world}&seed=${seed}`, work)
      : work();
  }

  /** Starts a run in which every game is this level. */
  playLevel(world: string, level: OwnLevel, isByHand: boolean): Promise<void> {
    this.controller.mode.value = isByHand ? 'by-hand' : 'playing';
    return this.start(this.wishesFor(world, level), { level });
  }

  /** A level, a recording, or a text with a link. `preset` is the physics of a level that does not tell its own. */
  openFile(file: File, preset?: string): Promise<void> {
    return this.attend('push', async (errand) => {
      const text = await textOf(file);
      const [world] = Object.entries(VIEWS).find(([, it]) => it.claims?.(file.name, text)) ?? [];
      if (world === undefined)
        return this.open(errand, text, { address: SANDBOX, name: file.name });
      checkSize(file, MAX_LEVEL_MEGABYTES);
      const level = await this.controller.connection.ask<
        LevelImport | Pick<UndecidedPreset, 'choices'>
      >((host) => host.readLevel(world, file.name, text, preset));
      if ('choices' in level) return void (this.undecided.value = { ...level, file });
      await this.launch(errand, this.wishesFor(world, level), {
        notice: imported(file.name, level),
        level,
      });
    });
  }

  /** Who is at the stages. The browser's history keeps it, beside the run's id. */
  private get arrangement(): Pick<Place, 'beside' | 'isByHand'> {
    const { companion, mode } = this.controller;
    return { beside: companion.value?.agent, isByHand: mode.value === 'by-hand' };
  }

  private enter(entry: Place, how: Errand['how']): void {
    go(entry, how);
    this.entered = place.peek();
  }

  private arrange({ beside, isByHand }: Place): void {
    const { controller } = this;
    if (beside !== controller.companion.peek()?.agent) controller.compareWith(beside);
    if (isByHand) controller.setMode('by-hand');
  }

  /** Where `work` shows no run, the present one stays, or else the first world is shown. */
  private async attend(how: Errand['how'], work: (errand: Errand) => Promise<void>): Promise<void> {
    const { controller } = this;
    const errand = (this.errand = { how });
    await work(errand).catch((error: unknown) => (controller.notice.value = problem(error)));
    if (this.errand !== errand) return;
    const [current, notice] = [this.opened.at(-1), controller.notice.peek()];
    const fallback = (this.errand = { how: 'replace' as const });
    await (current
      ? this.bringBack(fallback, current)
      : this.launch(fallback, { world: FIRST_WORLD }, { notice }));
    if (this.errand === fallback) this.errand = undefined;
  }

  private async bringBack(errand: Errand, run: OpenedRun): Promise<void> {
    const { controller } = this;
    if (this.errand !== errand) return;
    const isShowing = run === this.opened.at(-1) && controller.isSettledOn(run.history);
    if (!isShowing && run !== this.opened.at(-1)) controller.notice.value = undefined;
    if (isShowing || (await controller.present(run.history, run.moment))) this.adopt(errand, run);
  }

  private async launch(
    errand: Errand,
    wishes: Wishes,
    { notice, beside, isVeiled, level }: StartOptions,
  ): Promise<void> {
    const { controller } = this;
    if (this.errand !== errand) return;
    // Before the wait, so that a button pressed meanwhile has the last word.
    if (controller.mode.peek() !== 'by-hand') controller.mode.value = 'playing';
    const history = await controller.start(wishes, isVeiled);
    if (!history || this.errand !== errand) return;
    controller.notice.value = notice;
    controller.compareWith(beside);
    this.adopt(
      errand,
      this.runOnStage({
        address: (!isVeiled && writeSetUp(history.setting, beside)) || SANDBOX,
        level,
      }),
    );
  }

  private async open(
    errand: Errand,
    text: string,
    {
      address,
      save,
      name,
      watch = false,
      isByHand = false,
    }: {
      address: string;
      save?: StoredDocument;
      name?: string;
      watch?: boolean;
      isByHand?: boolean;
    },
  ): Promise<void> {
    const { controller } = this;
    delete document.documentElement.dataset.hash;
    const recording = await controller.connection
      .ask((host) => host.read(text))
      .catch((error: unknown) => {
        throw name === undefined
          ? error
          : new InputError(`the file ${quote(name)}: ${messageOf(error)}`);
      });
    const hash =
      this.errand === errand ? await controller.open(recording, save !== undefined) : undefined;
    if (hash === undefined || this.errand !== errand) return;
    const run = this.runOnStage({ address, hash, save });
    const hasMoves = recording.games.some(({ actions }) => actions.length > 0);
    const notice = save
      ? save.isScratch
        ? undefined
        : RESUMED
      : hasMoves
        ? arrival(run.history)
        : undefined;
    controller.notice.value = notice;
    this.adopt(errand, run);
    if (watch) controller.seek(notice?.onset ?? START);
    // Before the agent can move, where the person had the turn.
    if (watch || !hasMoves) controller.setMode(isByHand ? 'by-hand' : 'playing');
  }

  private wishesFor(world: string, { level, preset, novelty }: OwnLevel): Wishes {
    const { scenario, agentVersion } = this.controller.history.peek()?.setting ?? {};
    return {
      world,
      agent: scenario?.world === world && agentVersion !== undefined ? scenario.agent : undefined,
      seed: scenario?.seed,
      preset,
      novelties: novelty && [{ novelty, onset: 0 }],
      levels: [{ level, onset: 0 }],
    };
  }

  private runOnStage(origin: OpenedRun['origin']): OpenedRun {
    const { history, moment } = this.controller;
    return new OpenedRun(history.peek() as History, moment.peek(), origin);
  }

  private adopt(errand: Errand, run: OpenedRun): void {
    if (this.errand !== errand) return;
    const [{ dataset }, { autosave, origin }] = [document.documentElement, run];
    const enter = (how: Errand['how']): void => {
      if (viewAt(place.peek().address) === SANDBOX)
        this.enter({ address: origin.address, document: autosave.id, ...this.arrangement }, how);
    };
    this.errand = undefined;
    this.opened = [...this.opened.filter((it) => it.autosave.id !== autosave.id), run].slice(
      -MOST_KEPT,
    );
    if (origin.hash === undefined) delete dataset.hash;
    else dataset.hash = origin.hash;
    autosave.onCopy = () => this.opened.at(-1) === run && enter('replace');
    // A frame shares its history with the page round it.
    enter(isEmbedded ? 'replace' : errand.how);
    const { beside, isByHand } = this.arrangement;
    run.update(run.history, run.moment, { isAttended: isByHand || beside !== undefined });
  }
}

export interface WithDesk {
  desk: Desk;
}
