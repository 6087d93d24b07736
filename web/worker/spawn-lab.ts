import { watched } from '../shell/deployment.ts';

export const MOST_WORKERS = Math.min(navigator.hardwareConcurrency || 2, 16);

export function spawnLabWorker(onError: () => void): Worker {
  const worker = new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', onError);
  return watched(worker);
}
