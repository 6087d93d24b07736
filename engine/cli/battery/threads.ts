import { setTimeout as delay } from 'node:timers/promises';
import { parentPort, Worker, type MessagePort } from 'node:worker_threads';
import { expose, wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { playJob, type Battery, type Job } from '../../trials/battery.ts';
import type { TrialResult } from '../../trials/result.ts';
import type { Registry } from '../../world/registry.ts';
import type { CliHost } from '../host.ts';
import { withCommand } from '../outside/command-agent.ts';
import { killPrograms } from '../outside/program.ts';

/** A thread that is computing cannot answer, but then it has no outside program running either. */
const KILL_WAIT_MS = 300;

class TrialServer {
  private battery: Battery | undefined;

  constructor(private readonly registry: Registry) {}

  async prepare(battery: Battery, modules: string[]): Promise<void> {
    for (const url of modules) await this.registry.register(url);
    this.battery = battery;
  }

  async play(job: Job): Promise<TrialResult> {
    const battery = this.battery as Battery;
    return playJob(
      withCommand(await this.registry.load(battery.world, battery.domain), battery),
      battery,
      job,
    );
  }

  killPrograms(): void {
    killPrograms();
  }
}

/** The worker's side. */
export function serveTrials(registry: Registry): void {
  expose(new TrialServer(registry), nodeEndpoint(parentPort as MessagePort));
}

/** A worker thread that plays the trials of one battery. */
export class TrialThread {
  private readonly worker: Worker;
  private readonly server: Remote<TrialServer>;
  private readonly ready: Promise<void>;
  private abandon: ((error: unknown) => void) | undefined;

  constructor({ entry, registry }: CliHost, battery: Battery) {
    this.worker = new Worker(entry, { stdout: true });
    // What a module's agent prints must not get into a JSON answer.
    this.worker.stdout.on('data', (chunk: Buffer) => process.stderr.write(chunk));
    this.worker.on('error', (error) => this.abandon?.(error));
    this.worker.on('exit', (code) =>
      this.abandon?.(new Error(`A worker stopped with status ${code}.`)),
    );
    this.server = wrap<TrialServer>(nodeEndpoint(this.worker));
    this.ready = this.server.prepare(battery, registry.modules);
  }

  play(job: Job): Promise<TrialResult> {
    return new Promise((resolve, reject) => {
      this.abandon = reject;
      this.ready.then(() => this.server.play(job)).then(resolve, reject);
    });
  }

  /** A trial under way is dropped, and never settles. */
  async stop(): Promise<void> {
    this.abandon = undefined;
    await Promise.race([
      this.server.killPrograms(),
      delay(KILL_WAIT_MS, undefined, { ref: false }),
    ]);
    await this.worker.terminate();
  }
}
