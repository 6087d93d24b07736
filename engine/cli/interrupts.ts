import { EXIT } from './output.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs `cleanUp` on Ctrl-C or a request to terminate, and then exits. Returns a way to stop listening. */
export function onInterrupt(cleanUp: () => void | Promise<void>): () => void {
  const listener = (): void =>
    void Promise.resolve(cleanUp()).finally(() => process.exit(EXIT.interrupted));
  for (const signal of SIGNALS) process.once(signal, listener);
  return () => SIGNALS.forEach((signal) => process.off(signal, listener));
}
