import { join } from 'node:path';
import { counted } from '../../base/text.ts';
import { writeNovelty, type Novelty } from '../../rules/novelty.ts';
import { FILTERS, shiftInWords, type Findings } from '../../studio/filters/findings.ts';
import { writeFile } from '../files.ts';
import { answer, table, type JsonOption } from '../output.ts';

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
  const fileOf = ({ id }: Entry): string | null =>
    folder === undefined ? null : join(folder, `${id}.json`);
  for (const entry of entries) {
    const file = fileOf(entry);
    if (file !== null) writeFile(file, writeNovelty(entry.novelty));
  }
  const isTested = entries.some(({ findings }) => findings);
  const headings = [
    'Id',
    'Level',
    ...(isTested ? ['Viability', 'Baseline', 'Filters', 'Detect', 'Adapt'] : []),
    'Title',
  ];
  const novelties = entries.map((it) => ({
    id: it.id,
    file: fileOf(it),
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

function cellsOf({ id, novelty: { level, title }, findings }: Entry): string[] {
  if (!findings) return [id, level, title];
  const marks = FILTERS.map((it) =>
    findings[it] ? it.charAt(0).toUpperCase() : findings[it] === false ? '-' : '?',
  );
  const shares = [findings.detection, findings.adaptation].map((it) => it?.toFixed(2) ?? '-');
  return [id, level, findings.viability, shiftInWords(findings), marks.join(''), ...shares, title];
}
