import { batch, signal } from '@preact/signals';
import { wrap, type Remote } from 'comlink';
import { messageOf } from '../../../../engine/base/errors.ts';
import type { RoverLevel } from '../../../../sims/rover/level.ts';
import { GLANCE_NODES, type Preview } from '../../../../sims/rover/preview.ts';
import type { RoverRules } from '../../../../sims/rover/rulebook.ts';
import type { Fault } from '../../../editor/editor-view.ts';
import type { Look, Outlook } from './previewer.worker.ts';
import { watched } from '../../../shell/deployment.ts';

/** A search that has taken this long gives way to a newer map at once, with its worker. */
const PATIENCE_MS = 1000;
/** The whole search follows a glance once the map has been still for so long. */
const REST_MS = 200;

/**
 * Keeps the plan in step with a map that is being changed. Maps that come during a search give way to
 * the latest. Where the whole search is long, a glance comes first.
 */
export class Previewer {
  /** That of the last sound map. */
  readonly preview = signal<
    (Preview & { readonly ms: number; readonly isGlance: boolean }) | undefined
  >(undefined);
  readonly fault = signal<Fault | undefined>(undefined);
  readonly isBusy = signal(false);
  private line: { worker: Worker; look: Remote<Look> } | undefined;
  private due: Parameters<Look> | undefined;
  private overdue: ReturnType<typeof setTimeout> | undefined;
  private resting: ReturnType<typeof setTimeout> | undefined;

  follow(level: RoverLevel, rules: RoverRules): void {
    clearTimeout(this.resting);
    const last = this.preview.peek();
    if (!last || (!last.isGlance && (last.plan.deliberation?.nodes ?? 0) <= GLANCE_NODES))
      return this.ask([level, rules]);
    this.ask([level, rules, last.order]);
    this.resting = setTimeout(() => this.ask([level, rules]), REST_MS);
  }

  close(): void {
    clearTimeout(this.resting);
    this.hangUp();
  }

  private ask(args: Parameters<Look>): void {
    this.due = args;
    if (!this.isBusy.peek()) return void this.catchUp();
    this.overdue ??= setTimeout(() => (this.hangUp(), void this.catchUp()), PATIENCE_MS);
  }

  private hangUp(): void {
    this.line?.worker.terminate();
    this.line = undefined;
    this.forgive();
  }

  private forgive(): void {
    clearTimeout(this.overdue);
    this.overdue = undefined;
  }

  private async catchUp(): Promise<void> {
    const { look } = (this.line ??= this.dial());
    this.isBusy.value = true;
    for (let args = this.due; args; args = this.due) {
      this.due = undefined;
      const start = performance.now();
      const outlook = await look(...args).catch((error: unknown) => failure(error));
      this.forgive();
      this.take(outlook, performance.now() - start, args[2] !== undefined);
    }
    this.isBusy.value = false;
  }

  private take(outlook: Outlook, ms: number, isGlance = false): void {
    batch(() => {
      this.fault.value = 'fault' in outlook ? outlook.fault : undefined;
      if ('preview' in outlook) this.preview.value = { ...outlook.preview, ms, isGlance };
    });
  }

  private dial(): NonNullable<Previewer['line']> {
    const worker = new Worker(new URL('./previewer.worker.ts', import.meta.url), {
      type: 'module',
    });
    worker.addEventListener('error', () => {
      this.close();
      this.isBusy.value = false;
      this.take(failure('the planner could not be loaded. Reload the page to try again'), 0);
    });
    return { worker, look: wrap<Look>(watched(worker)) };
  }
}

function failure(error: unknown): Outlook {
  return { fault: { reason: messageOf(error) } };
}
