import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../base/errors.ts';
import { hashOf } from '../../base/hash.ts';
import { counted } from '../../base/text.ts';
import { parseNovelty, writeNovelty, type Novelty } from '../../rules/novelty.ts';
import { FILTERS, shiftInWords, type Findings } from '../../studio/filters/findings.ts';
import { checkOutput, readOutput, writeFile } from '../files.ts';
import { answer, table, warn, type JsonOption } from '../output.ts';

export interface Entry {
  readonly id: string;
  readonly novelty: Novelty;
  readonly transformation?: string;
  readonly findings?: Findings;
}

/** Prints them and, given a folder, writes one file each. */
export function listNovelties(
  entries: readonly Entry[],
  folder: string | undefined,
  options: JsonOption,
): void {
  const files = entries.map((it) => (folder === undefined ? null : save(it, folder)));
  const isTested = entries.some(({ findings }) => findings);
  const headings = [
    'Id',
    'Level',
    ...(isTested ? ['Viability', 'Baseline', 'Filters', 'Detect', 'Adapt'] : []),
    'Title',
  ];
  const novelties = entries.map((it, index) => ({
    id: it.id,
    file: files[index],
    ...it.novelty,
    transformation: it.transformation,
    findings: it.findings,
  }));
  answer(options, { novelties }, () => [
    ...table([headings, ...entries.map(cellsOf)]),
    '',
    ...(isTested
      ? ['Filters: Relevant, Noticeable, Controllable, Winnable; "-" is no, and "?" undecided.']
      : []),
    ...(folder === undefined ? [] : [`${counted(entries.length, 'file')} written to ${folder}.`]),
  ]);
}

/** Refuses, before they are tested, novelties whose copies would go where they were read from. */
export function checkFolder(entries: readonly Entry[], folder: string | undefined): void {
  if (folder !== undefined) for (const { id } of entries) checkOutput(join(folder, `${id}.json`));
}

/** Replaces only a file that holds this very novelty. Any other may be a person's work. */
function save({ id, novelty }: Entry, folder: string): string {
  const first = join(folder, `${id}.json`);
  for (let path = first, copy = 2; ; path = join(folder, `${id}-${copy++}.json`)) {
    const earlier = existsSync(path) ? unchangedCopy(path, novelty) : novelty;
    if (!earlier) continue;
    if (earlier === novelty || novelty.measures) writeFile(path, writeNovelty(novelty));
    if (path !== first) warn(`${first} has other contents and is kept; the new one is ${path}`);
    return path;
  }
}

/** The novelty in a file, if it differs from `novelty` in its measures at most. */
function unchangedCopy(path: string, novelty: Novelty): Novelty | undefined {
  const withoutMeasures = (it: Novelty): string =>
    hashOf({ ...it, version: undefined, measures: undefined });
  try {
    const found = readOutput(path, parseNovelty);
    return withoutMeasures(found) === withoutMeasures(novelty) ? found : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function cellsOf({ id, novelty: { level, title }, findings }: Entry): string[] {
  if (!findings) return [id, level, title];
  const marks = FILTERS.map((it) =>
    findings[it] ? it.charAt(0).toUpperCase() : findings[it] === false ? '-' : '?',
  );
  const shares = [findings.detection, findings.adaptation].map((it) => it?.toFixed(2) ?? '-');
  return [id, level, findings.viability, shiftInWords(findings), marks.join(''), ...shares, title];
}
