/**
 * What one `eval` set out to play for one agent. It is written before the first trial, so that
 * other commands can tell what the folder is for, and which of its trials are missing.
 */
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import * as v from 'valibot';
import { hashOf } from '../../base/hash.ts';
import { parseJson } from '../../base/parse-json.ts';
import { conform, requireVersion, wholeIn } from '../../base/schema.ts';
import { headingOf, MAX_TRIALS, type Battery } from '../../trials/battery.ts';
import { keyOf, type Heading } from '../../trials/collection.ts';
import { jobsOf, type Design, type Job } from '../../trials/design.ts';
import { headingEntries, type Digest } from '../../trials/result.ts';
import type { World } from '../../world/world.ts';
import { readOutput, writeFile } from '../files.ts';
import { filesIn } from './folder.ts';

/** Part `index` of `count`, counting from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

const FORMAT = { format: 'curveball-battery', version: 1 } as const;
const count = wholeIn(1, 2 * MAX_TRIALS);

const manifestSchema = v.pipe(
  v.strictObject({
    format: v.literal(FORMAT.format),
    version: v.literal(FORMAT.version),
    settings: headingEntries.settings,
    agent: headingEntries.agent,
    subjects: v.pipe(v.array(headingEntries.novelty), v.nonEmpty('a battery has a novelty')),
    trials: count,
    controls: v.boolean(),
    shard: v.strictObject({ index: count, count }),
  }),
  v.check((it) => it.trials * it.subjects.length <= MAX_TRIALS, 'there are too many trials'),
);

export type Manifest = v.InferOutput<typeof manifestSchema>;
export type SavedManifest = Manifest & { readonly path: string };

export function manifestOf(world: World, battery: Battery, shard: Shard): Manifest {
  const { trials, controls = true } = battery;
  const heading = (subject: number): Heading => headingOf(world, battery, { subject, trial: 0 });
  const { settings, agent } = heading(0);
  const subjects = battery.subjects.map((_subject, index) => heading(index).novelty);
  return { ...FORMAT, settings, agent, subjects, trials, controls, shard };
}

export function manifestsIn(folder: string): SavedManifest[] {
  return filesIn(folder, 'batteries').map((path) =>
    readOutput(path, (text) => {
      const json = parseJson(text);
      requireVersion(json, FORMAT.version, 'battery');
      return { ...conform(manifestSchema, json), path };
    }),
  );
}

export function saveManifest(folder: string, manifest: Manifest): string {
  const path = join(folder, 'batteries', `${randomUUID()}.json`);
  writeFile(path, `${JSON.stringify(manifest)}\n`);
  return path;
}

export function jobsIn(design: Design, shard: Shard): Job[] {
  return jobsOf(design).filter((_job, position) => position % shard.count === shard.index - 1);
}

/** The same for all the shards of one battery. */
export function batteryIdOf({
  settings,
  agent,
  subjects,
  trials,
  controls,
  shard,
}: Manifest): string {
  return hashOf([settings, agent, subjects, trials, controls, shard.count]);
}

export interface Shortfall {
  readonly trials: number;
  /** Those that lack a trial, as "2/3". */
  readonly shards: readonly string[];
}

/** What the batteries planned, over all their shards, that is not among the results. */
export function shortfallOf(manifests: readonly Manifest[], results: readonly Digest[]): Shortfall {
  const present = new Set(results.map(keyOf));
  const [trials, shards] = [new Set<string>(), new Set<string>()];
  for (const manifest of new Map(manifests.map((it) => [batteryIdOf(it), it])).values()) {
    const { agent, subjects, shard } = manifest;
    for (const [position, { subject, trial }] of jobsOf(manifest).entries()) {
      const key = keyOf({ agent, novelty: subjects[subject] ?? null, trial });
      if (present.has(key)) continue;
      trials.add(key);
      if (shard.count > 1) shards.add(`${(position % shard.count) + 1}/${shard.count}`);
    }
  }
  return { trials: trials.size, shards: [...shards].sort((a, b) => parseInt(a) - parseInt(b)) };
}
