// Compiles the search core into a module that holds it as base64. Inlined like this, it loads the
// same way in Node, in a worker and in any bundler, with no file to find at run time.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const options = ['-O3', '--runtime', 'stub', '--noAssert', '--use', 'abort='];
let binary;
const { error } = await asc.main(
  ['index.ts', '--baseDir', fileURLToPath(new URL('.', import.meta.url)), '-o', 'core', ...options],
  { stderr: process.stderr, writeFile: (_name, contents) => void (binary = contents) },
);
if (error) throw error;

mkdirSync(new URL('build', import.meta.url), { recursive: true });
writeFileSync(
  new URL('build/core.ts', import.meta.url),
  `export const CORE_BASE64: string = '${Buffer.from(binary).toString('base64')}';\n`,
);
