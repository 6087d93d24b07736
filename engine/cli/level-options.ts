import { Option } from 'commander';
import { InputError } from '../base/errors.ts';
import { lookUp } from '../base/suggest.ts';
import { rulebookOf } from '../rules/rulebook.ts';
import type { TrialLevels } from '../trials/protocol.ts';
import { levelFilesOf, type LevelImport } from '../world/level-files.ts';
import type { World } from '../world/world.ts';
import { readFile } from './files.ts';
import { single } from './options.ts';
import { warn } from './output.ts';

export interface LevelOptions {
  level?: string;
  novelLevel?: string;
  vary?: boolean;
  physics?: string;
  preset?: string | null;
}

export function physicsOption(): Option {
  return new Option(
    '--physics <NAME>',
    "classic, sail-on or phy-q (default: told from the level's content)",
  ).argParser((it, earlier?: string) => single(it.toLowerCase(), earlier));
}

/** A physics profile is a preset by another name. */
export function presetOf({ physics, preset }: LevelOptions): string | undefined {
  if (physics && preset && physics !== preset)
    throw new InputError(`--physics ${physics} and --preset ${preset} disagree; give one of them`);
  return physics ?? preset ?? undefined;
}

export async function readLevelFile(
  world: World,
  path: string,
  options: LevelOptions,
): Promise<LevelImport> {
  const [files, preset] = [levelFilesOf(world), presetOf(options)];
  if (preset !== undefined) lookUp(world.presets, preset, 'physics profile');
  const format = await files.loadFormat();
  return readFile(path, (text) => {
    const file = format.read(text, { preset, varies: options.vary });
    files.check(file.level, rulebookOf(world, file.preset, file.novelty && [file.novelty]).rules);
    return file;
  });
}

export async function readLevels(world: World, options: LevelOptions): Promise<TrialLevels> {
  const read = async (path: string | undefined): Promise<LevelImport | undefined> => {
    if (path === undefined) return undefined;
    const file = await readLevelFile(world, path, options);
    for (const warning of file.warnings) warn(`${path}: ${warning}`);
    return file;
  };
  const [level, novelLevel] = [await read(options.level), await read(options.novelLevel)];
  if (options.vary && !level && !novelLevel)
    throw new InputError('--vary needs a --level or a --novel-level');
  return { level, novelLevel };
}
