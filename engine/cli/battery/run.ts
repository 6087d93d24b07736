import { existsSync } from 'node:fs';
import { InputError } from '../../base/errors.ts';
import { counted } from '../../base/text.ts';
import { headingOf, type Battery } from '../../trials/battery.ts';
import type { Collection } from '../../trials/collection.ts';
import type { Job } from '../../trials/design.ts';
import { runInLanes } from '../../trials/pool.ts';
import { noveltyIdOf } from '../../trials/result.ts';
import type { World } from '../../world/world.ts';
import type { CliHost } from '../host.ts';
import { onInterrupt } from '../interrupts.ts';
import { warn } from '../output.ts';
import { readResult, store, type Stored } from './folder.ts';
import { Progress } from './progress.ts';
import { Thread } from './threads.ts';

export interface RunOptions {
  readonly folder: string;
  readonly threads: number;
  /** The folder's trials that need not be played again. */
  readonly kept: Collection<Stored>;
  /** The battery's manifest. Once that file is gone, its trials no longer belong in the folder. */
  readonly manifestPath?: string;
  /** What to say after Ctrl-C. */
  readonly howToResume: string;
}

/** Plays the jobs that the folder lacks, saving each as it ends. Returns the results of all the jobs. */
export async function runJobs(
  host: CliHost,
  world: World,
  battery: Battery,
  jobs: readonly Job[],
  { folder, threads: most, kept, manifestPath, howToResume }: RunOptions,
): Promise<Stored[]> {
  const results: Stored[] = [];
  const waiting = jobs.filter((job) => {
    const heading = headingOf(world, battery, job);
    const { planned, control } = heading;
    const done = kept.get(heading);
    if (done?.control && !control) store(folder, { ...readResult(done.path), control }, done.path);
    if (done) results.push({ ...done, planned, control });
    return !done;
  });
  if (results.length > 0)
    warn(
      `${counted(results.length, 'trial')} from an earlier run kept; --fresh would play them again`,
    );
  if (waiting.length === 0) return results;

  const threads = waiting.slice(0, most).map(() => new Thread(host, battery));
  const progress = new Progress(jobs.length, results.length, `trials of ${battery.agent}`);
  let isStopping = false;
  const stop = async (): Promise<void> => {
    isStopping = true;
    progress.stop();
    await Promise.all(threads.splice(0).map((thread) => thread.stop()));
  };
  const stopListening = onInterrupt(async () => {
    await stop();
    warn(`interrupted. Finished trials are saved, and ${howToResume}.`);
  });
  try {
    const lanes = threads.map((thread) => async (job: Job): Promise<void> => {
      const result = await thread.ask((it) => it.play(job));
      // Its outside program may have been killed under it, which is no fault of the agent's.
      if (isStopping) return new Promise(() => undefined);
      if (manifestPath !== undefined && !existsSync(manifestPath))
        throw new InputError(
          `${folder}: a later eval has replaced this one's trials, so this one stops`,
        );
      results.push(store(folder, result));
      progress.advance(`${noveltyIdOf(result)}, trial ${result.trial}`, result.warnings);
    });
    await runInLanes(waiting, lanes);
  } finally {
    await stop();
    stopListening();
  }
  return results;
}
