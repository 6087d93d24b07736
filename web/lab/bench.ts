import { signal } from '@preact/signals';
import { wrap, type Remote } from 'comlink';
import { messageOf } from '../../engine/base/errors.ts';
import { capitalise } from '../../engine/base/text.ts';
import type { ExportName } from '../../engine/reports/exports.ts';
import type { Battery } from '../../engine/trials/battery.ts';
import type { Job } from '../../engine/trials/design.ts';
import { runInLanes } from '../../engine/trials/pool.ts';
import { Autosave, flushAll } from '../documents/autosave.ts';
import { loadDocument } from '../documents/store.ts';
import { LAB, noteDocument, place } from '../shell/addresses.ts';
import { rethrow } from '../shell/deployment.ts';
import { download } from '../shell/files.ts';
import type { LabHost, Menu } from '../worker/lab-host.ts';
import { MOST_WORKERS, spawnLabWorker } from '../worker/spawn-lab.ts';
import { ResultLines } from './results.ts';

export type Finding = ReturnType<LabHost['findings']>[number];

export interface Progress {
  readonly state: 'running' | 'done' | 'cancelled';
  readonly done: number;
  readonly total: number;
  readonly secondsLeft?: number;
}

const TRIALS_A_PAGE = 50;
const LEAST_REFRESH_MS = 300;
const TYPES: Readonly<Record<ExportName, string>> = {
  'summary.json': 'application/json',
  'games.csv': 'text/csv',
  'report.html': 'text/html',
};

/** The Lab's state and its workers. It outlives the view, so a trial can be watched meanwhile. */
export class Bench {
  readonly menu = signal<Menu | undefined>(undefined);
  readonly progress = signal<Progress | undefined>(undefined);
  readonly findings = signal<readonly Finding[]>([]);
  /** The id of the document that holds the results on show. */
  readonly shown = signal<string | undefined>(undefined);
  readonly problem = signal<string | undefined>(undefined);

  private readonly clerk: Remote<LabHost> = wrap(this.spawn());
  private players: Worker[] = [];
  private trialsShown = TRIALS_A_PAGE;
  private isRefreshing = false;
  private isStale = false;

  constructor() {
    void this.attempt(async () => void (this.menu.value = await this.clerk.menu()));
  }

  run(batteries: readonly Battery[]): Promise<void> {
    return this.attempt(async () => {
      const lists = await Promise.all(
        batteries.map(async (battery) =>
          (await this.clerk.jobs(battery)).map((job) => ({ battery, job })),
        ),
      );
      const tasks = lists.flat().sort((a, b) => a.job.trial - b.job.trial);
      const autosave = new Autosave();
      this.turnTo(autosave.id);
      await this.clerk.clear();
      await this.play(tasks, autosave);
    });
  }

  /** Shows saved results. With no id it keeps to those on show. A battery under way is stopped, and keeps what it has. */
  open(id: string | undefined): Promise<void> {
    return this.attempt(async () => {
      const shown = this.shown.peek();
      if (id === undefined || id === shown) return noteDocument(LAB, shown);
      await flushAll();
      const stored = await loadDocument(id);
      if (stored?.kind !== 'results') return;
      this.turnTo(id);
      const done = await this.clerk.load(stored.text);
      const total = Math.max(done, Number(stored.state?.planned ?? 0));
      if (this.shown.peek() !== id) return;
      this.progress.value = { state: done < total ? 'cancelled' : 'done', done, total };
      await this.refresh();
    });
  }

  /** Trials under way are dropped; finished ones stay. */
  cancel(): void {
    for (const worker of this.players.splice(0)) worker.terminate();
    const { value: progress } = this.progress;
    if (progress?.state === 'running') this.progress.value = { ...progress, state: 'cancelled' };
  }

  showMoreTrials(): void {
    this.trialsShown *= 4;
    void this.refresh();
  }

  export(world: string, name: ExportName): Promise<void> {
    return this.attempt(async () => {
      const text = await this.clerk.export(world, name, location.href.replace(/#.*/s, ''));
      download(`${world}-${name}`, TYPES[name], text);
    });
  }

  private turnTo(id: string): void {
    this.cancel();
    this.trialsShown = TRIALS_A_PAGE;
    this.findings.value = [];
    this.shown.value = id;
    if (place.peek().address === LAB) noteDocument(LAB, id);
  }

  private async play(tasks: { battery: Battery; job: Job }[], autosave: Autosave): Promise<void> {
    const lines = new ResultLines();
    const total = tasks.length;
    const started = performance.now();
    let done = 0;
    this.progress.value = { state: 'running', done, total };
    const players = (this.players = tasks.slice(0, MOST_WORKERS).map(() => this.spawn()));
    const lanes = players.map((worker) => {
      const player = wrap<LabHost>(worker);
      return async ({ battery, job }: (typeof tasks)[number]): Promise<void> => {
        const result = await player.play(battery, job);
        lines.add(result);
        autosave.save(() => lines.contents(total));
        await this.clerk.keep(result);
        void this.refresh();
        // Cancelling empties the list.
        if (players.length === 0) return;
        const secondsLeft = (((performance.now() - started) / ++done) * (total - done)) / 1000;
        this.progress.value = { state: 'running', done, total, secondsLeft };
      };
    });
    await runInLanes(tasks, lanes);
    const findings = await this.clerk.findings(this.trialsShown);
    if (players.length === 0) return;
    this.findings.value = findings;
    this.progress.value = { state: 'done', done, total };
    this.cancel();
  }

  /** Sums up no more than a fifth of the time, however fast the results come in. */
  private async refresh(): Promise<void> {
    this.isStale = true;
    if (this.isRefreshing) return;
    this.isRefreshing = true;
    while (this.isStale) {
      this.isStale = false;
      const start = performance.now();
      this.findings.value = await this.clerk.findings(this.trialsShown);
      const rest = Math.max(LEAST_REFRESH_MS, 4 * (performance.now() - start));
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
    this.isRefreshing = false;
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    this.problem.value = undefined;
    await work()
      .catch(rethrow)
      .catch((error: unknown) => this.fail(messageOf(error)));
  }

  private fail(message: string): void {
    this.cancel();
    this.problem.value = capitalise(message);
  }

  private spawn(): Worker {
    return spawnLabWorker(() => this.fail('a worker stopped. The finished trials are kept.'));
  }
}
