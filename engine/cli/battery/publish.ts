import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { counted } from '../../base/text.ts';
import { computeMetrics, type Summary } from '../../metrics/summary.ts';
import { caveats } from '../../reports/figures.ts';
import { DEFAULT_PAGE } from '../../runs/link.ts';
import { answer, warn, type JsonOption } from '../output.ts';
import { writeReports, type Stored } from './folder.ts';
import { shortfallOf, type Manifest } from './manifest.ts';
import { summaryLines } from './summary-table.ts';

export interface PublishOptions extends JsonOption {
  out?: string;
  page: string;
}

export function addPublishOptions(command: Command): Command {
  return command
    .option('--out <DIR>', 'write summary.json, games.csv and report.html here')
    .option(
      '--page <URL>',
      "the copy of the page that the report's links open",
      pageOption,
      DEFAULT_PAGE,
    );
}

function pageOption(text: string): string {
  if (URL.canParse(text) && /^https?:/i.test(text)) return text.replace(/#.*/s, '');
  throw new InvalidArgumentError('Give an address that starts with http:// or https://.');
}

/** The summary of some results. It says what they lack of the batteries that the manifests describe. */
export function summarise(trials: readonly Stored[], manifests: readonly Manifest[]): Summary {
  const summary = computeMetrics(trials);
  const shortfall = shortfallOf(manifests, trials);
  const missing = Math.max(summary.missing, shortfall.trials);
  return { ...summary, missing, missingShards: shortfall.shards };
}

export function saveReports(
  folder: string,
  summary: Summary,
  trials: readonly Stored[],
  page: string,
): void {
  writeReports(folder, summary, trials, page);
  warn(`the report on ${counted(trials.length, 'trial')} is ${join(folder, 'report.html')}`);
}

export function printSummary(summary: Summary, options: JsonOption): void {
  // Nobody reads the whole of a JSON answer.
  if (options.json) for (const caveat of caveats(summary)) warn(caveat);
  answer(options, summary, () => summaryLines(summary));
}
