// Writes a copy of planck that uses our own sine, cosine and arctangent, since the host's give
// different bits in different JavaScript engines. Only this copy may be imported.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const INEXACT = /\bMath\.(sin|cos|atan2)\b/g;
const EXPECTED_USES = 8;

const source = readFileSync(new URL(import.meta.resolve('planck')), 'utf8');
const uses = source.match(INEXACT)?.length;
if (
  uses !== EXPECTED_USES ||
  /\bMath\.(tan|a?sinh?|acos|atan|exp|log|pow|hypot)\b/.test(source.replace(INEXACT, ''))
) {
  throw new Error('This version of planck uses inexact functions that the patch does not know.');
}

// V8 gives all `{ x, y }` literals in a program one layout. Once any holds something other than
// numbers, every store into them allocates, and physics runs three times slower.
const LITERAL = /(function vec2\((\w+), (\w+)\) \{\s*return) \{[^}]*\};/;
if (!LITERAL.test(source))
  throw new Error('This version of planck makes its vectors in another way.');

const patched = source
  .replace(LITERAL, '$1 new Vec2($2, $3);')
  .replace(INEXACT, 'exact.$1')
  .replace(/^\/\/# sourceMappingURL=.*/m, '');
const folder = new URL('build/', import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(
  new URL('planck.js', folder),
  `import * as exact from '../../../../engine/base/trig.ts';\n${patched}`,
);
writeFileSync(new URL('planck.d.ts', folder), "export * from 'planck';\n");
