import { releaseProxy, wrap, type Remote } from 'comlink';
import { rethrow, watched } from '../shell/deployment.ts';
import { whenLetGo } from './lifeline.ts';
import type { Urgency } from './messages.ts';
import type { SandboxHost } from './sandbox-host.ts';

type Host = Remote<SandboxHost>;

/** A request that has killed so many workers is not made again. */
const MOST_ATTEMPTS = 3;
const DEAD = Symbol('dead');

/** The page's end of a sandbox worker. One that dies is replaced, and asked again. */
export class Connection {
  private line: { worker: Worker; host: Host; waiting: Set<() => void> } | undefined;
  private isClosed = false;

  constructor(private readonly onRestart: () => void = () => undefined) {}

  /** `request` makes one call. */
  async ask<Answer>(request: (host: Host) => Promise<Answer>): Promise<Answer> {
    for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
      if (this.isClosed) throw new DOMException('The worker is closed.', 'AbortError');
      const { host, waiting } = (this.line ??= this.dial());
      const answer = await new Promise<Answer | typeof DEAD>((resolve, reject) => {
        const giveUp = (): void => resolve(DEAD);
        waiting.add(giveUp);
        void request(host)
          .catch(rethrow)
          .then(resolve, reject)
          .finally(() => waiting.delete(giveUp));
      });
      if (answer !== DEAD) return answer;
    }
    throw new Error(
      'The simulation keeps stopping. Your run is kept; reload the page to try again.',
    );
  }

  cancel(...urgencies: Urgency[]): void {
    void this.line?.host.cancel(...urgencies);
  }

  close(): void {
    this.isClosed = true;
    this.hangUp();
  }

  private dial(): NonNullable<Connection['line']> {
    const worker = watched(
      new Worker(new URL('./sandbox.worker.ts', import.meta.url), { type: 'module' }),
    );
    const host = wrap<SandboxHost>(worker);
    const onDeath = (): void => {
      if (this.line?.worker !== worker) return;
      this.hangUp();
      this.onRestart();
    };
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      onDeath();
    });
    void host.lifeline().then((name) => whenLetGo(name, onDeath));
    return { worker, host, waiting: new Set() };
  }

  private hangUp(): void {
    const { line } = this;
    this.line = undefined;
    line?.host[releaseProxy]();
    line?.worker.terminate();
    for (const giveUp of line?.waiting ?? []) giveUp();
  }
}

/** Whether work failed only because it was called off. */
export function isCalledOff(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}
