import { effect } from '@preact/signals';
import { InputError, messageOf, quote } from '../../engine/base/errors.ts';
import { counted } from '../../engine/base/text.ts';
import type { Moment } from '../../engine/runs/recording.ts';
import { chaptersOf, START, type History } from '../history/history.ts';
import { recordingOf } from '../history/recordings.ts';
import { Autosave } from '../saves/autosave.ts';
import { loadSave, type Contents, type Save } from '../saves/shelf.ts';
import { go, place, SANDBOX, viewAt, wordOf, type Place } from '../shell/addresses.ts';
import { isEmbedded } from '../shell/embedding.ts';
import { bytesOf, textOf } from '../shell/files.ts';
import type { Wishes } from '../worker/messages.ts';
import { FIRST_WORLD, LEVEL_WORLD, VIEWS } from '../worlds/catalog.ts';
import type { OwnLevel } from '../worlds/view.ts';
import { Controller } from './controller.ts';
import { arrival, imported, problem, RESUMED, type Notice } from './notices.ts';
import { parseSetUp, SET_UP_KEYS, writeSetUp } from './set-up-link.ts';

/** A run that has been open in this tab. */
interface Opened {
  readonly autosave: Autosave;
  readonly address: string;
  /** Of the recording that it was opened from. */
  readonly hash?: string;
  history: History;
  moment: Moment;
  /** Whether a person has put anything into it. Only then is it saved. */
  isWork: boolean;
}

/** Earlier ones come back from the shelf, or from their address. */
const MOST_KEPT = 6;
const MAX_LEVEL_MEGABYTES = 4;

/** Decides which run the Sandbox shows: each has an entry in the browser's history, and a save of its own. */
export class Desk {
  readonly controller = new Controller();
  private opened: Opened[] = [];
  private current: Opened | undefined;
  private visited: Place | undefined;

  constructor() {
    const { history, moment, edits } = this.controller;
    let editsSeen = 0;
    effect(() => {
      const [now, at, count, { current }] = [history.value, moment.value, edits.value, this];
      if (!current || now?.setting !== current.history.setting) return;
      Object.assign(current, {
        history: now,
        moment: at,
        isWork: current.isWork || count !== editsSeen,
      });
      editsSeen = count;
      this.save(current);
    });
  }

  /** Shows the run of an entry in the browser's history. With `watch` a link plays at once, from where its rules change. */
  async visit(entry: Place, watch = false): Promise<void> {
    const { address, run } = entry;
    const { controller, current } = this;
    if (entry === this.visited || (run !== undefined && run === current?.autosave.id)) return;
    this.visited = entry;
    const known = this.opened.find(({ autosave }) => autosave.id === run);
    if (known) {
      controller.notice.value = undefined;
      if (await controller.present(known.history, known.moment)) this.adopt(known, 'replace');
      return;
    }
    const save = run === undefined ? undefined : await loadSave(run);
    const word = wordOf(address);
    const isOpen =
      (save && (await this.openRecording(save.text, { save, address }))) ||
      (word === 'run' && (await this.openRecording(address, { address, watch }))) ||
      ((SET_UP_KEYS.includes(word) || /=|%3d/i.test(address)) &&
        word !== 'run' &&
        (await this.openSetUp(address)));
    if (isOpen || this.visited !== entry) return;
    if (this.current) this.adopt(this.current, 'replace');
    else
      await this.start(
        { world: FIRST_WORLD },
        { notice: controller.notice.peek(), how: 'replace' },
      );
  }

  async start(
    wishes: Wishes,
    {
      notice,
      beside,
      how = 'push',
    }: { notice?: Notice; beside?: string; how?: 'push' | 'replace' } = {},
  ): Promise<boolean> {
    const { controller } = this;
    // Before the wait, so that a button pressed meanwhile has the last word.
    if (controller.mode.peek() !== 'by-hand') controller.mode.value = 'playing';
    const history = await controller.start(wishes);
    if (!history) return false;
    const address = writeSetUp(history.setting, beside) ?? SANDBOX;
    controller.notice.value = notice;
    controller.compareWith(beside);
    this.adopt(
      {
        autosave: new Autosave(),
        address,
        ...this.position(),
        isWork: wishes.levels?.length === 1,
      },
      how,
    );
    return true;
  }

  /** Starts a run in which every game is this level. */
  async playLevel(
    { level, preset, novelty }: OwnLevel,
    isByHand: boolean,
    notice?: Notice,
  ): Promise<void> {
    const { setting } = this.controller.history.peek() ?? {};
    const { seed, world } = setting?.scenario ?? {};
    const agent =
      world === LEVEL_WORLD && setting?.agentVersion !== undefined
        ? setting.scenario.agent
        : undefined;
    const novelties = novelty && [{ novelty, onset: 0 }];
    this.controller.mode.value = isByHand ? 'by-hand' : 'playing';
    await this.start(
      { world: LEVEL_WORLD, agent, seed, preset, novelties, levels: [{ level, onset: 0 }] },
      { notice },
    );
  }

  /** A level, a recording, or a text with a link. One that cannot be read leaves the present run as it is. */
  async openFile(file: File): Promise<void> {
    const { controller } = this;
    try {
      const text = await textOf(file);
      if (!/^\s*</.test(text) && !/\.xml$/i.test(file.name))
        return void (await this.openRecording(text, {
          address: SANDBOX,
          name: file.name,
          how: 'push',
        }));
      const bytes = await bytesOf(file, MAX_LEVEL_MEGABYTES);
      const level = await controller.connection.ask((host) =>
        host.readLevel(LEVEL_WORLD, file.name, bytes),
      );
      await this.playLevel(level, controller.mode.peek() === 'by-hand', imported(file.name, level));
    } catch (error) {
      controller.notice.value = problem(error);
    }
  }

  openSave({ id }: Save): void {
    go({ address: SANDBOX, run: id });
  }

  /** To be called when a save has been deleted, so that only new work brings it back. */
  forget({ id }: Save): void {
    for (const it of this.opened) if (it.autosave.id === id) it.isWork = false;
  }

  private async openSetUp(address: string): Promise<boolean> {
    try {
      const { wishes, beside } = parseSetUp(address);
      return await this.start(wishes, { beside, how: 'replace' });
    } catch (error) {
      this.controller.notice.value = problem(error);
      return false;
    }
  }

  private async openRecording(
    text: string,
    {
      address,
      save,
      name,
      watch = false,
      how = 'replace',
    }: { address: string; save?: Save; name?: string; watch?: boolean; how?: 'push' | 'replace' },
  ): Promise<boolean> {
    const { controller } = this;
    const { dataset } = document.documentElement;
    delete dataset.hash;
    const recording = await controller.connection
      .ask((host) => host.read(text))
      .catch((error: unknown) => {
        controller.notice.value = problem(
          name === undefined
            ? error
            : new InputError(`the file ${quote(name)}: ${messageOf(error)}`),
        );
      });
    const hash = recording && (await controller.open(recording));
    if (!recording || hash === undefined) return false;
    const position = this.position();
    const hasMoves = recording.games.some(({ actions }) => actions.length > 0);
    const notice = save ? RESUMED : hasMoves ? arrival(position.history) : undefined;
    controller.notice.value = notice;
    this.adopt({ autosave: new Autosave(save), address, hash, ...position, isWork: false }, how);
    if (watch) controller.seek(notice?.onset ?? START);
    if (watch || !hasMoves) controller.setMode('playing');
    return true;
  }

  private position(): Pick<Opened, 'history' | 'moment'> {
    const { history, moment } = this.controller;
    return { history: history.peek() as History, moment: moment.peek() };
  }

  private adopt(run: Opened, how: 'push' | 'replace'): void {
    const { dataset } = document.documentElement;
    const enter = (way: typeof how): void => {
      if (viewAt(place.peek().address) === SANDBOX)
        go({ address: run.address, run: run.autosave.id }, way);
    };
    this.current = run;
    this.opened = [...this.opened.filter((it) => it !== run), run].slice(-MOST_KEPT);
    if (run.hash === undefined) delete dataset.hash;
    else dataset.hash = run.hash;
    run.autosave.onCopy = () => this.current === run && enter('replace');
    // A frame shares its history with the page round it.
    enter(isEmbedded ? 'replace' : how);
    this.save(run);
  }

  private save({ autosave, history, moment, isWork }: Opened): void {
    if (isWork && !isEmbedded) autosave.save(() => contentsOf(history, moment));
  }
}

export function contentsOf(history: History, moment: Moment): Contents {
  const { world, seed } = history.setting.scenario;
  const branches = history.branches.length > 1 ? `, ${history.branches.length} branches` : '';
  return {
    kind: 'run',
    title: `${VIEWS[world]?.title ?? world}, seed ${seed}: ${counted(chaptersOf(history).length, 'game')}${branches}`,
    text: JSON.stringify(recordingOf(history, moment)),
  };
}

export interface WithDesk {
  desk: Desk;
}
