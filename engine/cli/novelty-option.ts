import { existsSync } from 'node:fs';
import { InputError, quote } from '../base/errors.ts';
import { own } from '../base/json.ts';
import { suggest } from '../base/suggest.ts';
import { parseNovelty, type Novelty } from '../rules/novelty.ts';
import { rulebookOf } from '../rules/rulebook.ts';
import type { World } from '../world/world.ts';
import { readFile } from './files.ts';

/** A novelty of the world's catalog, or else a file, checked against the rulebook it will patch. */
export function readNovelty(
  world: World,
  idOrPath: string,
  preset: string | undefined,
  earlier: readonly Novelty[] = [],
): Novelty {
  const listed = own(world.novelties, idOrPath);
  if (listed) return listed;
  if (!existsSync(idOrPath) && !/[./\\]/.test(idOrPath)) {
    const hint = suggest(idOrPath, Object.keys(world.novelties));
    throw new InputError(`${quote(idOrPath)} is neither a ${world.id} novelty nor a file.${hint}`);
  }
  return readFile(idOrPath, (text) => {
    const novelty = parseNovelty(text);
    rulebookOf(world, preset ?? novelty.preset, [...earlier, novelty]);
    return novelty;
  });
}
