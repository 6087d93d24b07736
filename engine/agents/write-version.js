// Writes the version of the built-in agents: a hash of all the source that can bear on how they play.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const ROOT = new URL('../../', import.meta.url);
const SOURCE = /\.(ts|js|json|pug|tsal|pddl)$/;
const NO_BEARING = /\.test\.ts$|\/(build|testing)\/|^engine\/(cli|reports)\//;

const paths = ['engine', 'sims', 'wasm']
  .flatMap((folder) =>
    readdirSync(new URL(folder, ROOT), { recursive: true }).map(
      (name) => `${folder}/${name.replaceAll('\\', '/')}`,
    ),
  )
  .filter((path) => SOURCE.test(path) && !NO_BEARING.test(path))
  .sort();
const hash = createHash('sha256');
for (const path of [...paths, 'package-lock.json'])
  hash.update(`${path}\0`).update(readFileSync(new URL(path, ROOT)));

const folder = new URL('build/', import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(
  new URL('version.ts', folder),
  `export const BUILT_IN_VERSION = ${hash.digest().readUIntBE(0, 6)};\n`,
);
