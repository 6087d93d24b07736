/** Long enough for the first world to be on its way. */
const DELAY_MS = 4000;

/** Has the browser keep the whole page, so that it works offline. It waits, since the first world matters more. */
export function keepForOffline(): void {
  if (!import.meta.env.PROD) return;
  setTimeout(() => {
    try {
      navigator.serviceWorker.register('./sw.js').catch(() => undefined);
    } catch {
      // There are no service workers here, as in a sandboxed frame. The page works online all the same.
    }
  }, DELAY_MS);
}
