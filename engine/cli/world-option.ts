import { existsSync } from 'node:fs';
import { InputError, quote } from '../base/errors.ts';
import { holdsProblem } from '../pddl/definition.ts';
import { warningInWords } from '../pddl/warnings.ts';
import { DOMAIN_WORLD, type Registry } from '../world/registry.ts';
import type { World } from '../world/world.ts';
import { readFile } from './files.ts';
import { warn } from './output.ts';

export interface ProblemOption {
  problem?: string;
}

export const PROBLEM_OPTION = [
  '--problem <FILE>',
  'its problem, where the world is a PDDL or TSAL domain file',
] as const;

/** A world by its id, or else the world that a domain file makes. Only with `isPlayed` does that need a problem. */
export async function readWorld(
  registry: Registry,
  idOrPath: string,
  { problem }: ProblemOption,
  isPlayed = true,
): Promise<World> {
  if (registry.has(idOrPath) || (!existsSync(idOrPath) && !/[./\\]/.test(idOrPath))) {
    const world = await registry.load(idOrPath);
    if (problem !== undefined)
      throw new InputError(
        `a problem goes with a domain file, not with the world ${quote(idOrPath)}`,
      );
    return world;
  }
  const { readModel, SourceError } = await import('../tsal/read.ts');
  const paths = { domain: idOrPath, problem: problem ?? idOrPath };
  const sources = {
    domain: readFile(idOrPath, String),
    problem: problem === undefined ? problem : readFile(problem, String),
  };
  try {
    const { model, warnings } = readModel(sources);
    if (isPlayed && problem === undefined && !holdsProblem(sources.domain))
      throw new InputError(
        `${idOrPath}: a domain is played with a problem; give one with --problem`,
      );
    for (const it of warnings) warn(`${paths[it.part]}: ${warningInWords(it)}`);
    return await registry.load(DOMAIN_WORLD, model);
  } catch (error) {
    throw error instanceof SourceError
      ? new InputError(`${paths[error.part]}: ${error.cause.message}`)
      : error;
  }
}
