/** How a world reads and writes levels that people bring. */
import type * as v from 'valibot';
import { InputError } from '../base/errors.ts';
import type { Json } from '../base/json.ts';
import type { Novelty } from '../rules/novelty.ts';

export interface LevelImport {
  readonly level: Json;
  /** The preset that it was made for, as far as can be told. */
  readonly preset: string;
  /** What the file holds that normal rules lack. It is hidden from agents, as any novelty is. */
  readonly novelty?: Novelty;
  /** How many it has of each sort of thing. */
  readonly counts: Readonly<Record<string, number>>;
  /** What had to be assumed. */
  readonly warnings: readonly string[];
}

export interface ReadOptions {
  /** Of the file, which may hint at where it is from. */
  readonly name?: string;
  /** Overrides the guess. */
  readonly preset?: string;
  /** Whether each game plays a seeded variant of it. */
  readonly varies?: boolean;
}

export interface LevelFormat {
  read(text: string, options?: ReadOptions): LevelImport;
  write(file: Pick<LevelImport, 'level' | 'preset' | 'novelty'>): string;
}

export interface LevelFiles<Rules = unknown> {
  readonly schema: v.GenericSchema;
  /** Throws an `InputError` where a level is malformed, or names what the rules lack. */
  check(level: Json, rules: Rules): void;
  /** Few runs need it, so it is loaded when one does. */
  loadFormat(): Promise<LevelFormat>;
}

export function levelFilesOf<Rules>(world: {
  id: string;
  levels?: LevelFiles<Rules>;
}): LevelFiles<Rules> {
  if (!world.levels) throw new InputError(`the world "${world.id}" takes no level files`);
  return world.levels;
}
