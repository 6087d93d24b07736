import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The built executable: `npm test` builds it first. */
export const BIN = fileURLToPath(new URL('../../dist/node/bin.js', import.meta.url));

export function curveball(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args.map(String)], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}

export function curveballJson(...args) {
  const { status, stdout, stderr } = curveball(...args, '--json');
  if (status !== 0) throw new Error(`exit ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** A temporary folder that `afterAll` removes. `file` gives a path in it, and may fill the file. */
export function scratch(afterAll) {
  const folder = mkdtempSync(join(tmpdir(), 'curveball-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return function file(name, contents) {
    if (contents !== undefined) writeFileSync(join(folder, name), contents);
    return join(folder, name);
  };
}
