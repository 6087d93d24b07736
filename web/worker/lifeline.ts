/** A worker that is killed says nothing. But a lock that it held is then let go, and the page can wait for that. */

/** In the worker. Gives the lock's name, or nothing where the browser offers no locks. */
export function holdLifeline(): Promise<string | undefined> {
  const name = `curveball-worker-${Math.random()}`;
  return new Promise((resolve) => {
    if (!('locks' in navigator)) return resolve(undefined);
    navigator.locks
      .request(name, () => new Promise(() => resolve(name)))
      .catch(() => resolve(undefined));
  });
}

/** In the page. */
export function whenLetGo(name: string | undefined, then: () => void): void {
  if (name !== undefined) navigator.locks.request(name, then).catch(() => undefined);
}
