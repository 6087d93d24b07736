import type { Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { Collection } from '../../trials/collection.ts';
import { collect, resultFiles, type Stored } from '../battery/folder.ts';
import { addPublishOptions, publish, type PublishOptions } from '../battery/publish.ts';
import { addCommand } from '../options.ts';

export function addReport(program: Command): void {
  const command = addCommand(
    program,
    'report <dirs...>',
    'merge the results of eval into one report',
    ['report part1 part2 part3 --out merged', 'report mine adaptive'],
  );
  addPublishOptions(command).action((folders: string[], options: PublishOptions) => {
    const results = new Collection<Stored>();
    for (const folder of folders) {
      const files = resultFiles(folder);
      if (files.length === 0)
        throw new InputError(
          `${folder}: there are no results here; give the --out folder of an eval`,
        );
      for (const path of files) collect(path, results);
    }
    publish(results.sorted(), options);
  });
}
