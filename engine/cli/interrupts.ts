import { EXIT } from './output.ts';

/** Runs `cleanUp` on Ctrl-C or a request to terminate, and then exits. */
export function onInterrupt(cleanUp: () => void | Promise<void>): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(
      signal,
      () => void Promise.resolve(cleanUp()).finally(() => process.exit(EXIT.interrupted)),
    );
  }
}
