/** A results folder: one file for each trial under `trials/`, and the reports beside it. */
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { within } from '../../base/errors.ts';
import { hashOf } from '../../base/hash.ts';
import type { Summary } from '../../metrics/summary.ts';
import { EXPORTS } from '../../reports/exports.ts';
import type { Collection } from '../../trials/collection.ts';
import {
  digestOf,
  noveltyIdOf,
  parseResult,
  type Digest,
  type TrialResult,
} from '../../trials/result.ts';
import { onFile, readFile, writeFile } from '../files.ts';

/** A result whose bulk stays on disk. */
export type Stored = Digest & { readonly path: string };

export function resultFiles(folder: string): string[] {
  const trials = join(folder, 'trials');
  if (!existsSync(trials)) return [];
  const names = onFile(trials, () => readdirSync(trials));
  // Names that start with a dot are a file manager's own.
  return names
    .filter((name) => /^[^.].*\.json$/i.test(name))
    .sort()
    .map((name) => join(trials, name));
}

/** Fails at once where results could not be saved later. */
export function prepareFolder(folder: string): void {
  onFile(folder, () => mkdirSync(join(folder, 'trials'), { recursive: true }));
}

export function readStored(path: string): Stored {
  return { ...digestOf(readFile(path, parseResult)), path };
}

export function collect(path: string, collection: Collection<Stored>): void {
  const result = readStored(path);
  within(path, () => collection.add(result));
}

/** Each trial has its own file, written whole or not at all, so shards can share a folder. */
export function store(folder: string, result: TrialResult): Stored {
  const names = [result.agent.id, noveltyIdOf(result)];
  const readable = names.map((name) => name.replace(/[^\w-]+/g, '_').slice(0, 50)).join('.');
  const path = join(
    folder,
    'trials',
    `${readable}.${hashOf(names).slice(0, 8)}.${result.trial}.json`,
  );
  writeFile(path, `${JSON.stringify(result)}\n`);
  return { ...digestOf(result), path };
}

export function writeReports(
  folder: string,
  summary: Summary,
  trials: readonly Stored[],
  page: string,
): void {
  function* results(): Generator<TrialResult> {
    for (const { path } of trials) yield readFile(path, parseResult);
  }
  for (const [name, write] of Object.entries(EXPORTS))
    writeFile(join(folder, name), write(summary, results(), page));
}
