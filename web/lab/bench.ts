import { signal } from '@preact/signals';
import { wrap, type Remote } from 'comlink';
import { messageOf } from '../../engine/base/errors.ts';
import { capitalise } from '../../engine/base/text.ts';
import type { ExportName } from '../../engine/reports/exports.ts';
import type { Battery } from '../../engine/trials/battery.ts';
import type { Job } from '../../engine/trials/design.ts';
import { runInLanes } from '../../engine/trials/pool.ts';
import { download } from '../shell/files.ts';
import type { LabHost, Menu } from '../worker/lab-host.ts';
import { MOST_WORKERS, spawnLabWorker } from '../worker/spawn-lab.ts';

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
      this.cancel();
      await this.clerk.clear();
      this.trialsShown = TRIALS_A_PAGE;
      this.findings.value = [];
      await this.play(tasks);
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

  private async play(tasks: { battery: Battery; job: Job }[]): Promise<void> {
    const total = tasks.length;
    const started = performance.now();
    let done = 0;
    this.progress.value = { state: 'running', done, total };
    const players = (this.players = tasks.slice(0, MOST_WORKERS).map(() => this.spawn()));
    const lanes = players.map((worker) => {
      const player = wrap<LabHost>(worker);
      return async ({ battery, job }: (typeof tasks)[number]): Promise<void> => {
        await this.clerk.keep(await player.play(battery, job));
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
    await work().catch((error: unknown) => this.fail(messageOf(error)));
  }

  private fail(message: string): void {
    this.cancel();
    this.problem.value = capitalise(message);
  }

  private spawn(): Worker {
    return spawnLabWorker(() => this.fail('a worker stopped. The finished trials are kept.'));
  }
}
