import { setTimeout as delay } from 'node:timers/promises';
import { parentPort, Worker, type MessagePort } from 'node:worker_threads';
import { expose, wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Novelty } from '../../rules/novelty.ts';
import { Assayer, type AssayOptions, type Ground } from '../../studio/filters/assayer.ts';
import type { Findings } from '../../studio/filters/findings.ts';
import { playJob, type Battery } from '../../trials/battery.ts';
import type { Job } from '../../trials/design.ts';
import type { TrialResult } from '../../trials/result.ts';
import type { Registry } from '../../world/registry.ts';
import type { CliHost } from '../host.ts';
import { withCommand } from '../outside/command-agent.ts';
import { killPrograms } from '../outside/program.ts';

/** A thread that is computing cannot answer, but then it has no outside program running either. */
const KILL_WAIT_MS = 300;

class Server {
  private battery: Battery | undefined;
  private assayer: Assayer | undefined;

  constructor(private readonly registry: Registry) {}

  async register(modules: string[]): Promise<void> {
    for (const url of modules) await this.registry.register(url);
  }

  /** A battery can be large, and is sent only once. */
  prepare(battery: Battery): void {
    this.battery = battery;
  }

  async play(job: Job): Promise<TrialResult> {
    const battery = this.battery as Battery;
    const world = await this.registry.load(battery.world, battery.domain);
    return playJob(withCommand(world, battery), battery, job);
  }

  /** `ground` must be the same in each call. */
  async assay(ground: Ground, novelty: Novelty, options: AssayOptions): Promise<Findings> {
    this.assayer ??= new Assayer(
      await this.registry.load(ground.world, ground.domain),
      ground.preset,
      ground.seed,
    );
    return this.assayer.assay(novelty, options);
  }

  killPrograms(): void {
    killPrograms();
  }
}

/** The worker's side. */
export function serveTrials(registry: Registry): void {
  expose(new Server(registry), nodeEndpoint(parentPort as MessagePort));
}

/** A worker thread that plays trials or tests novelties. */
export class Thread {
  private readonly worker: Worker;
  private readonly server: Remote<Server>;
  private readonly ready: Promise<void>;
  private abandon: ((error: unknown) => void) | undefined;

  constructor({ entry, registry }: CliHost, battery?: Battery) {
    this.worker = new Worker(entry, { stdout: true, stderr: true });
    // What a module's agent prints must not get into a JSON answer.
    for (const stream of [this.worker.stdout, this.worker.stderr])
      stream.on('data', (chunk: Buffer) => process.stderr.write(chunk));
    this.worker.on('error', (error) => this.abandon?.(error));
    this.worker.on('exit', (code) =>
      this.abandon?.(new Error(`A worker stopped with status ${code}.`)),
    );
    this.server = wrap<Server>(nodeEndpoint(this.worker));
    this.ready = this.server
      .register(registry.modules)
      .then(() => battery && this.server.prepare(battery));
  }

  ask<Answer>(request: (server: Remote<Server>) => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.abandon = reject;
      this.ready.then(() => request(this.server)).then(resolve, reject);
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
