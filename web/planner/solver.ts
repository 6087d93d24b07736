import { signal } from '@preact/signals';
import { proxy, wrap } from 'comlink';
import { sentenceOf } from '../../engine/base/errors.ts';
import type { Mode } from '../../engine/planner/plan.ts';
import { watched } from '../shell/deployment.ts';
import type { Bulletin, PlannerHost } from '../worker/planner-host.ts';
import type { Sheet } from './sheet.ts';

export interface SolverState extends Omit<Bulletin, 'plan'> {
  readonly isRunning: boolean;
  /** In seconds. */
  readonly limit: number;
}

export function spawnPlanner(): Worker {
  return watched(
    new Worker(new URL('../worker/planner.worker.ts', import.meta.url), { type: 'module' }),
  );
}

/** Each search has a worker of its own. Ending that stops it at once, and gives its memory back. */
export class Solver {
  readonly mode = signal<Mode>('first');
  readonly seconds = signal(10);
  readonly state = signal<SolverState | undefined>(undefined);
  private worker: Worker | undefined;
  private hasPlan = false;

  /** `onPlan` is told the text of each better plan. */
  solve(sheet: Sheet, onPlan: (text: string) => void): void {
    this.reset();
    const worker = (this.worker = spawnPlanner());
    const limit = this.seconds.value;
    const hear = ({ plan, ...bulletin }: Bulletin): void => {
      if (worker !== this.worker) return;
      this.state.value = { ...bulletin, isRunning: true, limit };
      this.hasPlan ||= plan !== undefined;
      if (plan !== undefined) onPlan(plan);
    };
    const end = (words: string): void => {
      if (worker === this.worker) this.stop(words);
    };
    hear({ words: 'Starting…', seconds: 0 });
    worker.addEventListener('error', () => end('The planner stopped, perhaps for want of memory.'));
    wrap<PlannerHost>(worker)
      .solve(sheet, this.mode.value, limit, proxy(hear))
      .then(
        (last) => {
          hear(last);
          end(last.words);
        },
        (error: unknown) => end(sentenceOf(error)),
      );
  }

  cancel(): void {
    this.stop(this.hasPlan ? 'Cancelled. This is the best plan so far.' : 'Cancelled.');
  }

  /** For when the task has changed. */
  reset(): void {
    this.stop('');
    this.state.value = undefined;
    this.hasPlan = false;
  }

  private stop(words: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    const { value: state } = this.state;
    this.state.value = state && { ...state, words, isRunning: false };
  }
}
