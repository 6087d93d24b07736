import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { computeMetrics } from '../../metrics/summary.ts';
import { DEFAULT_PAGE } from '../../runs/link.ts';
import { answer, warn, type JsonOption } from '../output.ts';
import { writeReports, type Stored } from './folder.ts';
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

/** Prints the summary of some results, and writes the report files where they are wanted. */
export function publish(trials: readonly Stored[], options: PublishOptions): void {
  const summary = computeMetrics(trials);
  if (options.out !== undefined) {
    writeReports(options.out, summary, trials, options.page);
    warn(`the report is ${join(options.out, 'report.html')}`);
  }
  answer(options, summary, () => summaryLines(summary));
}
