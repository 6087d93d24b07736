/** Decides which of a folder's trials a new battery may keep, and which must make way. */
import { rmSync } from 'node:fs';
import { InputError, quote, within } from '../../base/errors.ts';
import { counted } from '../../base/text.ts';
import { Collection } from '../../trials/collection.ts';
import { warn } from '../output.ts';
import { exclusively, resultsIn, setAside, type Stored } from './folder.ts';
import { batteryIdOf, manifestsIn, saveManifest, type Manifest } from './manifest.ts';

export interface Request {
  readonly manifest: Manifest;
  /** Why the agent's saved trials are not to be trusted, if they are not. */
  readonly distrust?: string;
}

export interface Claim {
  readonly kept: Collection<Stored>;
  /** The files of the requests' manifests. One is gone once a later command has replaced its trials. */
  readonly paths: readonly string[];
}

/** Nothing is moved unless every request can be met. */
export function claimFolder(folder: string, requests: readonly Request[]): Promise<Claim> {
  return exclusively(folder, () => {
    const [results, manifests] = withAdvice(
      () => [resultsIn(folder), manifestsIn(folder)] as const,
    );
    const outdated = requests.map((request) => outdatedBy(request, results, manifests));
    const leaving = new Set<object>(outdated.flatMap((it) => [...it.results, ...it.manifests]));

    const kept = new Collection<Stored>();
    const admit = ({ settings, agent, subjects }: Manifest): void => {
      for (const novelty of subjects) kept.admit({ settings, agent, novelty, trial: 0 });
    };
    for (const { manifest } of requests) admit(manifest);
    withAdvice(() => {
      for (const it of [...results, ...manifests])
        within(it.path, () => {
          if (leaving.has(it)) kept.admitSettings(it.settings);
          else if ('games' in it) kept.add(it);
          else admit(it);
        });
    });

    for (const { results, manifests, reason } of outdated) {
      if (results.length === 0) {
        for (const { path } of manifests) rmSync(path, { force: true });
        continue;
      }
      const target = setAside(
        folder,
        [...results, ...manifests].map(({ path }) => path),
      );
      warn(`${counted(results.length, 'saved trial')} moved to ${target}: ${reason}`);
    }
    return { kept, paths: requests.map(({ manifest }) => saveManifest(folder, manifest)) };
  });
}

function outdatedBy<Saved extends Manifest>(
  { manifest, distrust }: Request,
  allResults: readonly Stored[],
  allManifests: readonly Saved[],
): { results: Stored[]; manifests: Saved[]; reason: string } {
  const { id, version, command } = manifest.agent;
  const results = allResults.filter(({ agent }) => agent.id === id);
  const manifests = allManifests.filter(({ agent }) => agent.id === id);
  // An agent that never finished a game probably never started.
  const failed = results.filter(({ games }) => games.every(({ forfeit }) => forfeit));
  const isOtherProgram = ({ agent }: Stored | Saved): boolean => agent.command !== command;
  if (results.some((it) => isOtherProgram(it) && !failed.includes(it)))
    throw new InputError(
      `the folder holds trials of another command under the name ${quote(id)}. Name this one with --agent, or choose another --out folder.`,
    );

  const isOtherShard = (it: Manifest): boolean =>
    batteryIdOf(it) === batteryIdOf(manifest) && it.shard.index !== manifest.shard.index;
  // Other shards of this battery are the same experiment, until one of them is started again.
  if (manifests.length > 0 && manifests.every(isOtherShard))
    return { results: [], manifests: [], reason: '' };
  if ([...results, ...manifests].some(({ agent }) => agent.version !== version))
    return { results, manifests, reason: `another version of ${quote(id)} played them` };
  if (distrust !== undefined) return { results, manifests, reason: distrust };
  return {
    results: failed,
    manifests: manifests.filter(isOtherProgram),
    reason: `${quote(id)} forfeited every game in them`,
  };
}

function withAdvice<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.message}. Choose another --out folder, or remove the file.`);
  }
}
