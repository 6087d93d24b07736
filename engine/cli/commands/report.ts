import { realpathSync } from 'node:fs';
import type { Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { collect, filesIn, resultsIn } from '../battery/folder.ts';
import { manifestsIn } from '../battery/manifest.ts';
import {
  addPublishOptions,
  printSummary,
  saveReports,
  summarise,
  type PublishOptions,
} from '../battery/publish.ts';
import { addCommand } from '../options.ts';

export function addReport(program: Command): void {
  const command = addCommand(
    program,
    'report <dirs...>',
    'merge the results of eval into one report',
    ['report part1 part2 part3 --out merged', 'report mine adaptive'],
  );
  addPublishOptions(command).action((folders: string[], options: PublishOptions) => {
    const { out, page } = options;
    for (const folder of folders) {
      if (filesIn(folder, 'trials').length === 0)
        throw new InputError(
          `${folder}: there are no results here; give the --out folder of an eval`,
        );
    }
    if (out !== undefined && holdsOtherTrials(out, folders))
      throw new InputError(
        `${out}: this folder has trials and a report of its own; name it among those to merge, or choose another --out`,
      );
    const trials = collect(folders.flatMap(resultsIn));
    const summary = summarise(trials, folders.flatMap(manifestsIn));
    if (out !== undefined) saveReports(out, summary, trials, page);
    printSummary(summary, options);
  });
}

function holdsOtherTrials(out: string, folders: readonly string[]): boolean {
  return (
    filesIn(out, 'trials').length > 0 &&
    !folders.some((folder) => realpathSync(folder) === realpathSync(out))
  );
}
