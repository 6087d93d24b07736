import type { Summary } from '../metrics/summary.ts';
import type { TrialResult } from '../trials/result.ts';
import { csvOf } from './csv.ts';
import { htmlOf } from './document.tsx';

type Writer = (summary: Summary, trials: Iterable<TrialResult>, page: string) => Iterable<string>;

export type ExportName = 'summary.json' | 'games.csv' | 'report.html';

/** The files that a battery's results are saved as. */
export const EXPORTS: Readonly<Record<ExportName, Writer>> = {
  'summary.json': (summary) => [`${JSON.stringify(summary, null, 2)}\n`],
  'games.csv': (_summary, trials) => csvOf(trials),
  'report.html': htmlOf,
};
