/** Just enough of Chromium's DevTools protocol, over its pipe, to drive one tab. */
import type { ChildProcess } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';

interface Reply {
  readonly id?: number;
  readonly result?: unknown;
  readonly error?: { readonly message: string };
}

const POLL_MS = 50;
const PATIENCE_MS = 60_000;

export class Tab {
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private session: string | undefined;
  private lastId = 0;

  private constructor(private readonly browser: ChildProcess) {
    let rest = '';
    (browser.stdio[4] as Readable).setEncoding('utf8').on('data', (chunk: string) => {
      const messages = (rest + chunk).split('\0');
      rest = messages.pop() ?? '';
      for (const reply of messages.map((it) => JSON.parse(it) as Reply))
        this.waiting.get(reply.id ?? 0)?.(reply);
    });
    browser.once('exit', () =>
      this.waiting.forEach((it) => it({ error: { message: 'the browser has ended' } })),
    );
  }

  static async of(browser: ChildProcess): Promise<Tab> {
    const tab = new Tab(browser);
    while (!([tab.session] = await tab.attach('page'))[0]) await setTimeout(POLL_MS);
    await tab.send('Page.enable');
    // Without this, a worker never answers.
    await tab.send('Target.setAutoAttach', {
      autoAttach: true,
      flatten: true,
      waitForDebuggerOnStart: false,
    });
    return tab;
  }

  send<Result>(method: string, params: object = {}, sessionId = this.session): Promise<Result> {
    const id = ++this.lastId;
    (this.browser.stdio[3] as Writable).write(
      `${JSON.stringify({ id, method, params, sessionId: sessionId || undefined })}\0`,
    );
    return new Promise((resolve, reject) =>
      this.waiting.set(id, ({ result, error }) => {
        this.waiting.delete(id);
        if (error) reject(new Error(`${method}: ${error.message}`));
        else resolve(result as Result);
      }),
    );
  }

  /** Loads a URL afresh, even if only its fragment is new. */
  async open(url: string): Promise<void> {
    const fresh = Object.assign(new URL(url), { search: `visit=${this.lastId}` });
    await this.send('Page.navigate', { url: fresh.href });
    await this.until(`location.search === '${fresh.search}'`);
  }

  async evaluate<Value>(expression: string): Promise<Value | undefined> {
    return (
      await this.send<{ result: { value?: Value } }>('Runtime.evaluate', {
        expression,
        returnByValue: true,
      })
    ).result.value;
  }

  /** Returns the page's clock, in milliseconds, when the expression was first seen to be true. */
  async until(expression: string): Promise<number> {
    for (
      const start = performance.now();
      performance.now() - start < PATIENCE_MS;
      await setTimeout(POLL_MS)
    ) {
      const time = await this.evaluate<number>(`(${expression}) ? performance.now() : 0`);
      if (time) return time;
    }
    throw new Error(`The page never came to ${expression}.`);
  }

  /** In bytes, after a collection: what the page holds, and what its workers do. Buffers count. */
  async heaps(): Promise<{ page: number; workers: number }> {
    const sizeOf = async (session: string | undefined): Promise<number> => {
      await this.send('Runtime.evaluate', { expression: 'gc(), gc()' }, session);
      const usage = await this.send<Record<string, number | undefined>>(
        'Runtime.getHeapUsage',
        {},
        session,
      );
      return (
        (usage.usedSize ?? 0) + (usage.backingStorageSize ?? 0) + (usage.embedderHeapUsedSize ?? 0)
      );
    };
    let workers = 0;
    for (const session of await this.attach('worker')) workers += await sizeOf(session);
    return { page: await sizeOf(this.session), workers };
  }

  private async attach(type: string): Promise<string[]> {
    const { targetInfos } = await this.send<{ targetInfos: { type: string; targetId: string }[] }>(
      'Target.getTargets',
      {},
      '',
    );
    const attach = async ({ targetId }: { targetId: string }): Promise<string> =>
      (
        await this.send<{ sessionId: string }>(
          'Target.attachToTarget',
          { targetId, flatten: true },
          '',
        )
      ).sessionId;
    return Promise.all(targetInfos.filter((it) => it.type === type).map(attach));
  }
}
