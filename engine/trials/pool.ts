/**
 * Hands each job to the first free lane. Stops handing out at the first failure, and throws it.
 * A lane is a worker in Node or in the browser, or a plain function.
 */
export async function runInLanes<Job>(
  jobs: readonly Job[],
  lanes: readonly ((job: Job) => Promise<void>)[],
): Promise<void> {
  let next = 0;
  await Promise.all(
    lanes.map(async (lane) => {
      try {
        while (next < jobs.length) await lane(jobs[next++] as Job);
      } catch (error) {
        next = jobs.length;
        throw error;
      }
    }),
  );
}
