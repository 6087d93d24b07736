import { SingleBar } from 'cli-progress';
import { warn } from '../output.ts';

const MOST_WARNINGS = 10;
const LOG_EVERY_MS = 10_000;

/** A bar with the time left on a terminal, and a line now and then in a log. */
export class Progress {
  private readonly bar = new SingleBar({
    format: '{bar} {value}/{total} {things}, {eta_formatted} left',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 30,
    etaBuffer: 200,
    clearOnComplete: true,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: LOG_EVERY_MS,
    formatTime: (seconds) => {
      if (!Number.isFinite(seconds)) return 'some time';
      return seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
    },
  });
  private readonly warned = new Set<string>();

  constructor(total: number, done: number, things = 'trials') {
    this.bar.start(total, done, { things });
  }

  /** Each kind of warning is shown once; all of them are in the results. */
  advance(trial: string, warnings: readonly string[], by = 1): void {
    for (const warning of warnings) {
      const kind = warning.replace(/\d+/g, '');
      if (this.warned.has(kind) || this.warned.size >= MOST_WARNINGS) continue;
      this.warned.add(kind);
      if (process.stderr.isTTY) process.stderr.write('\n');
      warn(`${trial}: ${warning}`);
    }
    this.bar.increment(by);
  }

  stop(): void {
    this.bar.stop();
  }
}
