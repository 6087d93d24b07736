import { wrap, type Remote } from 'comlink';
import { rethrow } from '../shell/deployment.ts';
import type { LabHost } from '../worker/lab-host.ts';
import { spawnLabWorker } from '../worker/spawn-lab.ts';

export type Host = Remote<LabHost>['studio'];

interface Hand {
  readonly worker: Worker;
  readonly host: Host;
  /** Of the job under way. */
  fail?: (error: unknown) => void;
}

/** A pool of workers, each with one job at a time. They start when first needed. */
export class Crew {
  private hands: Hand[] = [];
  private readonly waiting: {
    start(hand: Hand): void;
    readonly fail: (error: unknown) => void;
    readonly rank: () => number;
  }[] = [];

  constructor(private readonly size: number) {}

  /** The job with the lowest `rank` goes next. */
  ask<Answer>(request: (host: Host) => Promise<Answer>, rank = (): number => 0): Promise<Answer> {
    return new Promise((resolve, fail) => {
      const start = (hand: Hand): void => {
        hand.fail = fail;
        void request(hand.host)
          .catch(rethrow)
          .then(resolve, fail)
          .finally(() => {
            hand.fail = undefined;
            this.handOut();
          });
      };
      this.waiting.push({ start, fail, rank });
      this.handOut();
    });
  }

  /** All jobs fail with an `AbortError`. */
  dismiss(): void {
    const error = new DOMException('The work was called off.', 'AbortError');
    for (const { fail } of [...this.waiting.splice(0), ...this.hands]) fail?.(error);
    for (const { worker } of this.hands.splice(0)) worker.terminate();
  }

  private handOut(): void {
    if (this.waiting.length === 0) return;
    const hand =
      this.hands.find(({ fail }) => !fail) ??
      (this.hands.length < this.size ? this.hire() : undefined);
    if (!hand) return;
    const ranks = this.waiting.map(({ rank }) => rank());
    this.waiting.splice(ranks.indexOf(Math.min(...ranks)), 1)[0]?.start(hand);
  }

  private hire(): Hand {
    const worker = spawnLabWorker(() => {
      worker.terminate();
      this.hands = this.hands.filter((it) => it !== hand);
      hand.fail?.(new Error('a worker stopped before it was done.'));
      this.handOut();
    });
    const hand: Hand = { worker, host: wrap<LabHost>(worker).studio };
    this.hands.push(hand);
    return hand;
  }
}
