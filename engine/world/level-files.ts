/** How a world reads and writes levels that people bring. */
import type * as v from 'valibot';
import { InputError } from '../base/errors.ts';
import type { Json, JsonObject } from '../base/json.ts';
import type { Novelty } from '../rules/novelty.ts';

export interface LevelImport {
  readonly level: Json;
  /** The preset that it was made for, as far as can be told. */
  readonly preset: string;
  /** What the file holds that normal rules lack. It is hidden from agents, as any novelty is. */
  readonly novelty?: Novelty;
  /** What the file holds that play has no use for. It is written back as it was. */
  readonly extras?: JsonObject;
  /** How many it has of each sort of thing. */
  readonly counts: Readonly<Record<string, number>>;
  /** What had to be assumed. */
  readonly warnings: readonly string[];
}

export interface ReadOptions {
  /** Overrides what the file's content says. */
  readonly preset?: string;
  /** Whether each game plays a seeded variant of it. */
  readonly varies?: boolean;
}

/** A file's content fits several presets, so the person must name one. */
export class UndecidedPreset extends InputError {
  constructor(
    message: string,
    readonly choices: readonly { readonly preset: string; readonly title: string }[],
  ) {
    super(message);
  }
}

export interface LevelFormat {
  read(text: string, options?: ReadOptions): LevelImport;
  write(file: Pick<LevelImport, 'level' | 'preset' | 'novelty' | 'extras'>): string;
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
