import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../base/errors.ts';
import { onFile } from '../files.ts';

export interface TaskFiles {
  /** The problem's path within the folder, without its extension. */
  readonly name: string;
  readonly domain: string;
  readonly problem: string;
}

const isDomain = (path: string): boolean => /^domain\.pddl$/i.test(basename(path));

/** Every `.pddl` file with a `domain.pddl` beside it or in a folder above it. */
export function tasksIn(folder: string): TaskFiles[] {
  const paths = onFile(folder, () => readdirSync(folder, { recursive: true, encoding: 'utf8' }))
    .filter((path) => /\.pddl$/i.test(path))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const domains = new Map(paths.filter(isDomain).map((path) => [dirname(path), path]));
  const domainIn = (place: string): string | undefined =>
    domains.get(place) ?? (place === '.' ? undefined : domainIn(dirname(place)));
  const tasks = paths.flatMap((path) => {
    const domain = isDomain(path) ? undefined : domainIn(dirname(path));
    const name = path.replace(/\.pddl$/i, '');
    return domain ? { name, domain: join(folder, domain), problem: join(folder, path) } : [];
  });
  if (tasks.length > 0) return tasks;
  throw new InputError(`${folder}: there is no problem file with a domain.pddl beside it`);
}
