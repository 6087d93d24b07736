import type { Command } from 'commander';
import { InputError, within } from '../../base/errors.ts';
import { levelFilesOf } from '../../world/level-files.ts';
import { writeFile } from '../files.ts';
import type { CliHost } from '../host.ts';
import { physicsOption, readLevelFile, type LevelOptions } from '../level-options.ts';
import { addCommand } from '../options.ts';
import { answer, table, warn, type JsonOption } from '../output.ts';

export function addLevel(program: Command, { registry }: CliHost): void {
  addCommand(program, 'level <file>', 'read a Science Birds level and say what is in it', [
    'level level-1.xml',
    'level level-1.xml --physics sail-on --out tidy.xml',
  ])
    .addOption(physicsOption())
    .option('--out <FILE>', 'write it here as well-formed XML')
    .action(async (path: string, options: JsonOption & LevelOptions & { out?: string }) => {
      const world = (await registry.loadAll()).find(({ levels }) => levels);
      if (!world) throw new InputError('no world here takes level files');
      const file = await readLevelFile(world, path, options);
      const { counts, preset: physics, novelty = null, warnings } = file;
      for (const warning of warnings) warn(`${path}: ${warning}`);
      const format = await levelFilesOf(world).loadFormat();
      if (options.out !== undefined)
        writeFile(
          options.out,
          within(path, () => format.write(file)),
        );
      answer(options, { ...counts, physics, novelty, warnings }, () =>
        table([
          ['physics', physics],
          ...Object.entries(counts).map(([what, count]) => [what, String(count)]),
          ['novelty', novelty?.title ?? 'none'],
        ]),
      );
    });
}
