import { InputError, within } from '../../base/errors.ts';
import { counted } from '../../base/text.ts';
import { headingOf, type Battery, type Job } from '../../trials/battery.ts';
import { Collection } from '../../trials/collection.ts';
import { runInLanes } from '../../trials/pool.ts';
import { noveltyIdOf } from '../../trials/result.ts';
import type { World } from '../../world/world.ts';
import type { CliHost } from '../host.ts';
import { onInterrupt } from '../interrupts.ts';
import { warn } from '../output.ts';
import { prepareFolder, readStored, resultFiles, store, type Stored } from './folder.ts';
import { Progress } from './progress.ts';
import { Thread } from './threads.ts';

export interface RunOptions {
  readonly folder: string;
  readonly threads: number;
  /** Play again even the trials that the folder has. */
  readonly fresh: boolean;
}

/** Plays the jobs that the folder lacks, saving each as it ends. Returns the results of all the jobs. */
export async function runJobs(
  host: CliHost,
  world: World,
  battery: Battery,
  jobs: readonly Job[],
  { folder, threads: most, fresh }: RunOptions,
): Promise<Stored[]> {
  prepareFolder(folder);
  const earlier = earlierResults(world, battery, folder);
  const results = new Collection<Stored>();
  const waiting = jobs.filter((job) => {
    const heading = headingOf(world, battery, job);
    const done = !fresh && earlier.get(heading);
    if (done) results.add({ ...done, planned: heading.planned });
    return !done;
  });
  const kept = jobs.length - waiting.length;
  if (kept > 0)
    warn(`${counted(kept, 'trial')} from an earlier run kept; --fresh would play them again`);

  if (waiting.length === 0) return results.sorted();

  const threads = waiting.slice(0, most).map(() => new Thread(host, battery));
  const progress = new Progress(jobs.length, kept);
  let isStopping = false;
  const stop = async (): Promise<void> => {
    isStopping = true;
    progress.stop();
    await Promise.all(threads.splice(0).map((thread) => thread.stop()));
  };
  onInterrupt(async () => {
    await stop();
    warn('interrupted. Finished trials are saved, and the same command resumes.');
  });
  try {
    const lanes = threads.map((thread) => async (job: Job): Promise<void> => {
      const result = await thread.ask((it) => it.play(job));
      // Its outside program may have been killed under it, which is no fault of the agent's.
      if (isStopping) return new Promise(() => undefined);
      results.add(store(folder, result));
      progress.advance(`${noveltyIdOf(result)}, trial ${result.trial}`, result.warnings);
    });
    await runInLanes(waiting, lanes);
  } finally {
    await stop();
  }
  return results.sorted();
}

function earlierResults(world: World, battery: Battery, folder: string): Collection<Stored> {
  const earlier = new Collection<Stored>();
  for (const subject of battery.subjects.keys())
    earlier.admit(headingOf(world, battery, { subject, trial: 0 }));
  for (const path of resultFiles(folder)) {
    try {
      const result = readStored(path);
      // An agent that never finished a game probably never started: try it again.
      if (!result.games.every(({ forfeit }) => forfeit)) within(path, () => earlier.add(result));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${error.message}. Choose another --out folder, or remove the file.`);
    }
  }
  return earlier;
}
