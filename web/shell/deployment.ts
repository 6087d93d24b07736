/** A new deployment removes the files that an open tab has yet to load. The tab then reloads itself, once its work is saved. */
import { flushAll } from '../documents/autosave.ts';
import { hasUnsavedWork } from '../documents/store.ts';
import { go } from './addresses.ts';

/** As Chromium, Firefox, Safari and Vite word it. */
const LOAD_FAILURE = /dynamically imported module|importing a module script|unable to preload/i;
export const MISSING_PART =
  'a part of the page could not be loaded. Check the connection, and try again.';
const LAST_RELOAD = 'curveball.reloaded';
/** If a reload did not help within this time, another would not either. */
const PATIENCE_MS = 30_000;

let destination: string | undefined;
let isReloading = false;

/** Should a part be missing during `work`, the page reloads at `address`. */
export async function headingFor<Result>(
  address: string,
  work: () => Promise<Result>,
): Promise<Result> {
  destination = address;
  try {
    return await work();
  } finally {
    if (destination === address) destination = undefined;
  }
}

/** For the errors of workers, whose imports the page does not see. */
export function rethrow(error: unknown): never {
  if (isLoadFailure(error)) void reload();
  throw plainly(error);
}

function isLoadFailure(error: unknown): boolean {
  return error instanceof Error && LOAD_FAILURE.test(error.message);
}

/** The browser's own words for a missing part mean nothing to a person. */
export function plainly(error: unknown): unknown {
  return isLoadFailure(error) ? new Error(MISSING_PART) : error;
}

/** A worker whose script cannot be fetched gives a bare event; one that has crashed, an `ErrorEvent`. */
export function watched(worker: Worker): Worker {
  worker.addEventListener('error', (event: Event) => event instanceof ErrorEvent || void reload());
  return worker;
}

export function recoverFromDeployments(): void {
  addEventListener('vite:preloadError', () => void reload());
}

async function reload(): Promise<void> {
  if (isReloading) return;
  isReloading = true;
  const address = destination;
  try {
    const [build, time] = (sessionStorage.getItem(LAST_RELOAD) ?? '').split(' ');
    if (build === import.meta.url && Date.now() - Number(time) < PATIENCE_MS) return;
    // Offline, a reload would leave the browser's error page in place of this one.
    if (!(await fetch(location.pathname, { cache: 'reload' })).ok) return;
    await flushAll();
    if (hasUnsavedWork()) return;
    sessionStorage.setItem(LAST_RELOAD, `${import.meta.url} ${Date.now()}`);
    if (address !== undefined) go({ address });
    location.reload();
  } catch {
    // Whatever failed to load says so, and can be tried again.
  } finally {
    isReloading = false;
  }
}
