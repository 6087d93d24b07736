/**
 * Awaited between slices of long work. It may let other tasks run, and it throws to cancel.
 * It never changes a result, so runs stay reproducible however they are paced.
 */
export type Pace = () => void | Promise<void>;

const SLICE_MS = 8;

/** Yields to the event loop every 8 ms, so that a cancelling message gets in, and obeys `signal`. */
export function createPace(signal?: AbortSignal): Pace {
  let sliceStart = performance.now();
  return async () => {
    if (performance.now() - sliceStart >= SLICE_MS) {
      await nextTask();
      sliceStart = performance.now();
    }
    signal?.throwIfAborted();
  };
}

/** A message comes back at once, where browsers would delay `setTimeout(0)` by 4 ms. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Long work, which yields between its slices. */
export type Work<Result> = Generator<void, Result, void>;

export async function carryOut<Result>(work: Work<Result>, pace?: Pace): Promise<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    await pace?.();
  }
}

/** For work that is known to be short. */
export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
