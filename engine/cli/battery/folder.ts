/**
 * A results folder: one file for each trial under `trials/`, one for each battery that was started
 * under `batteries/`, and the reports beside them.
 */
import { existsSync, mkdirSync, readdirSync, renameSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { lock } from 'proper-lockfile';
import { within } from '../../base/errors.ts';
import { hashOf } from '../../base/hash.ts';
import type { Summary } from '../../metrics/summary.ts';
import { EXPORTS } from '../../reports/exports.ts';
import { Collection } from '../../trials/collection.ts';
import {
  digestOf,
  noveltyIdOf,
  parseResult,
  type Digest,
  type TrialResult,
} from '../../trials/result.ts';
import { onFile, readOutput, writeFile } from '../files.ts';

/** A result whose bulk stays on disk. */
export type Stored = Digest & { readonly path: string };

/** After this long a lock is taken to be a killed process's. Its holder cannot renew it while it reads. */
const STALE_LOCK_MS = 30_000;

export function filesIn(folder: string, part: 'trials' | 'batteries'): string[] {
  const path = join(folder, part);
  if (!existsSync(path)) return [];
  const names = onFile(path, () => readdirSync(path));
  // Names that start with a dot are a file manager's own.
  return names
    .filter((name) => /^[^.].*\.json$/i.test(name))
    .sort()
    .map((name) => join(path, name));
}

/** Does `work` while no other process is starting a battery in the folder or writing its reports. */
export async function exclusively<T>(folder: string, work: () => T): Promise<T> {
  onFile(folder, () => mkdirSync(join(folder, 'trials'), { recursive: true }));
  const release = await lock(folder, {
    lockfilePath: join(folder, '.lock'),
    stale: STALE_LOCK_MS,
    retries: { retries: (4 * STALE_LOCK_MS) / 100, factor: 1, minTimeout: 100 },
    onCompromised: () => undefined,
  }).catch((error: unknown) =>
    onFile(folder, () => {
      throw error;
    }),
  );
  try {
    return work();
  } finally {
    await release().catch(() => undefined);
  }
}

export function readResult(path: string): TrialResult {
  return readOutput(path, parseResult);
}

export function resultsIn(folder: string): Stored[] {
  return filesIn(folder, 'trials').map((path) => ({ ...digestOf(readResult(path)), path }));
}

/** Refuses results that do not belong together, naming the file. */
export function collect(results: readonly Stored[]): Stored[] {
  const collection = new Collection<Stored>();
  for (const result of results) within(result.path, () => collection.add(result));
  return collection.sorted();
}

/** Each trial has its own file, written whole or not at all, so shards can share a folder. */
export function store(folder: string, result: TrialResult, path = pathOf(folder, result)): Stored {
  writeFile(path, `${JSON.stringify(result)}\n`);
  return { ...digestOf(result), path };
}

function pathOf(folder: string, result: TrialResult): string {
  const names = [result.agent.id, noveltyIdOf(result)];
  const readable = names.map((name) => name.replace(/[^\w-]+/g, '_').slice(0, 50)).join('.');
  return join(folder, 'trials', `${readable}.${hashOf(names).slice(0, 8)}.${result.trial}.json`);
}

/** Moves files to a new results folder under `replaced/`, and gives its path. */
export function setAside(folder: string, paths: readonly string[]): string {
  let number = 1;
  while (existsSync(join(folder, 'replaced', String(number)))) number++;
  const target = join(folder, 'replaced', String(number));
  for (const path of paths) {
    const moved = join(target, relative(folder, path));
    onFile(moved, () => {
      mkdirSync(dirname(moved), { recursive: true });
      renameSync(path, moved);
    });
  }
  return target;
}

export function writeReports(
  folder: string,
  summary: Summary,
  trials: readonly Stored[],
  page: string,
): void {
  const results = {
    *[Symbol.iterator](): Generator<TrialResult> {
      for (const { path } of trials) yield readResult(path);
    },
  };
  for (const [name, write] of Object.entries(EXPORTS))
    writeFile(join(folder, name), write(summary, results, page));
}
