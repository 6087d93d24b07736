// Writes a copy of planck that gives the same bits in every JavaScript engine, and gives them sooner.
// Only this copy may be imported.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

/** Each is a pattern, how often planck has it, and what takes its place. */
const PATCHES = [
  // The host's sine, cosine and arctangent differ from engine to engine.
  [/\bMath\.(sin|cos|atan2)\b/g, 8, 'exact.$1'],
  [/\bMath\.(tan|a?sinh?|acos|atan|exp|log|pow|hypot)\b/g, 0, ''],
  // V8 gives all `{ x, y }` literals in a program one layout. Once any holds something other than
  // numbers, every store into them allocates, and physics runs three times slower.
  [/(function vec2\((\w+), (\w+)\) \{\s*return) \{[^}]*\};/g, 1, '$1 new Vec2($2, $3);'],
  [/\bcontact\.solveVelocityConstraint\(\w+\)/g, 2, 'solveContact(contact)'],
  // An edge is out of the running once one corner is no further from it than from the best edge.
  [/(if \(sij < si\) \{\s*si = sij;)/g, 1, '$1 if (si <= maxSeparation2) break;'],
  // Setting a length is a slow call, and throws away the array's storage. These are emptied for each island.
  [
    /(this\.m_(?:stack|bodies|contacts|joints|vertices))\.length = 0;/g,
    5,
    'while ($1.length > 0) $1.pop();',
  ],
  [/^\/\/# sourceMappingURL=.*/gm, 1, ''],
];
const IMPORTS = `import * as exact from '../../../../engine/base/trig.ts';
import { solveContact } from '../contact-solver.ts';
`;

let source = readFileSync(new URL(import.meta.resolve('planck')), 'utf8');
for (const [pattern, expected, replacement] of PATCHES) {
  const found = source.match(pattern)?.length ?? 0;
  if (found !== expected)
    throw new Error(`This version of planck has ${pattern} ${found} times, not ${expected}.`);
  source = source.replace(pattern, replacement);
}
const folder = new URL('build/', import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL('planck.js', folder), IMPORTS + source);
writeFileSync(new URL('planck.d.ts', folder), "export * from 'planck';\n");
