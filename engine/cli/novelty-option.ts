import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { InputError, quote } from '../base/errors.ts';
import { hashOf } from '../base/hash.ts';
import { own } from '../base/json.ts';
import { suggest } from '../base/suggest.ts';
import { ALL } from '../metrics/summary.ts';
import { checkedRulebook } from '../rules/authoring.ts';
import { parseNovelty, type Novelty } from '../rules/novelty.ts';
import { catalogSubjects, type Subject } from '../trials/battery.ts';
import { NO_NOVELTY } from '../trials/result.ts';
import type { World } from '../world/world.ts';
import { onFile, readFile } from './files.ts';

/** A novelty of the world's catalog, or else a file, checked against the rulebook it will patch. */
export function readNovelty(
  world: World,
  idOrPath: string,
  preset: string | undefined,
  earlier: readonly Novelty[] = [],
  given?: Iterable<string>,
): Novelty {
  const listed = own(world.novelties, idOrPath);
  if (listed) return listed;
  if (!existsSync(idOrPath) && !/[./\\]/.test(idOrPath)) {
    const hint = suggest(idOrPath, Object.keys(world.novelties));
    throw new InputError(`${quote(idOrPath)} is neither a ${world.id} novelty nor a file.${hint}`);
  }
  return readFile(idOrPath, (text) => {
    const novelty = parseNovelty(text);
    checkedRulebook(world, preset, [...earlier, novelty], given);
    return novelty;
  });
}

/** A folder stands for the JSON files in it, unless a novelty of the catalog has its name. */
function withFoldersOpened(world: World, sources: readonly string[]): string[] {
  return sources.flatMap((source) => {
    if (
      [ALL, NO_NOVELTY].includes(source) ||
      own(world.novelties, source) ||
      !existsSync(source) ||
      !statSync(source).isDirectory()
    )
      return source;
    const names = onFile(source, () => readdirSync(source)).filter((it) =>
      /^[^.].*\.json$/i.test(it),
    );
    if (names.length === 0)
      throw new InputError(`${source}: there is no novelty file in this folder`);
    return names.sort().map((it) => join(source, it));
  });
}

/** A file goes by its name; where that is taken, by its name and the start of its hash. */
export function subjectsOf(world: World, sources: string[], preset: string | null): Subject[] {
  const subjects = new Map<string, Subject>();
  for (const source of withFoldersOpened(world, sources)) {
    if (source === NO_NOVELTY) subjects.set(source, null);
    else if (source === ALL)
      for (const subject of catalogSubjects(world, preset)) subjects.set(subject.id, subject);
    else {
      const novelty = readNovelty(world, source, preset ?? undefined);
      const { name } = parse(source);
      const holder = subjects.get(name)?.novelty ?? world.novelties[name] ?? novelty;
      const isTaken = name === ALL || name === NO_NOVELTY || hashOf(holder) !== hashOf(novelty);
      const id = isTaken ? `${name}-${hashOf(novelty).slice(0, 6)}` : name;
      subjects.set(id, { id, novelty });
    }
  }
  return [...subjects.values()];
}
