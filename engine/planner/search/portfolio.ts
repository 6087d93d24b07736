import type { Work } from '../../base/pace.ts';
import { Lane } from './lane.ts';
import type { Ledger } from './ledger.ts';

/** One line of attack, with a lane to itself. */
export interface Campaign {
  /** Its part of the work, against the others'. */
  readonly share: number;
  /** How much the others work before it starts, so that easy tasks never pay for its setting up. */
  readonly delay?: number;
  run(lane: Lane): Work<unknown>;
}

/**
 * Gives slices to whichever campaign is furthest behind its share, until `isDone` or all have
 * ended. Each has an equal part of the memory. Returns whether one ran out of it.
 */
export function* runPortfolio(
  campaigns: readonly Campaign[],
  encoded: Uint8Array,
  memory: number,
  ledger: Ledger,
  isDone: () => boolean,
): Work<boolean> {
  const running = new Set(
    campaigns.map((campaign) => {
      const lane = new Lane(encoded, memory / campaigns.length, ledger);
      const served = (): number => (campaign.delay ?? 0) + lane.work / campaign.share;
      return { lane, served, work: campaign.run(lane) };
    }),
  );
  let isShortOfMemory = false;
  try {
    while (running.size > 0 && !isDone()) {
      const next = [...running].reduce((a, b) => (b.served() < a.served() ? b : a));
      let hasEnded = true;
      try {
        hasEnded = next.work.next().done === true;
      } catch (error) {
        if (!next.lane.hasRunOutOfMemory(error)) throw error;
        isShortOfMemory = true;
      }
      if (hasEnded) {
        next.lane.release();
        running.delete(next);
      }
      if (running.size > 0 && !isDone()) yield;
    }
  } finally {
    for (const { lane } of running) lane.release();
  }
  return isShortOfMemory;
}
