// Writes NOTICES.txt beside a bundle. Vite's own list misses workers, and code that is copied or compiled in.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin, Rolldown } from 'vite';

const MODULES = fileURLToPath(new URL('../node_modules', import.meta.url));
const PACKAGE_FOLDER = /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//;
/** planck is bundled as a patched copy, and AssemblyScript's library is inside the WASM. */
const UNSEEN = ['planck', 'assemblyscript'];

/** `collect` goes into each worker's build, and `write` into the main one. */
export function notices(...alsoBundled: string[]): { collect: Plugin; write: Plugin } {
  const folders = new Set([...UNSEEN, ...alsoBundled].map((name) => join(MODULES, name)));
  const collect = (_options: unknown, bundle: Rolldown.OutputBundle): void => {
    for (const id of Object.values(bundle).flatMap((it) =>
      it.type === 'chunk' ? it.moduleIds : [],
    )) {
      const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[1];
      if (folder) folders.add(folder);
    }
  };
  return {
    collect: { name: 'collect-notices', generateBundle: collect },
    write: {
      name: 'write-notices',
      generateBundle(options, bundle) {
        collect(options, bundle);
        const texts = [...new Set([...folders].map(noticeOf))].sort();
        const source = ['This build of Curveball contains these libraries.', ...texts].join(
          `\n\n${'='.repeat(80)}\n\n`,
        );
        this.emitFile({ type: 'asset', fileName: 'NOTICES.txt', source: `${source}\n` });
      },
    },
  };
}

function noticeOf(folder: string): string {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>;
  const files = readdirSync(folder).filter((it) => /^(licen[cs]e|notice)/i.test(it));
  return [`${name} ${version} (${license})`, ...files.map(read)].join('\n\n');
}
