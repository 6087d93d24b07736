import fc from 'fast-check';
import { expect, test } from 'vitest';
import { survives } from '../testing/errors.ts';
import { damagedCopies } from '../testing/tasks.ts';
import { parseNovelty } from './novelty.ts';
import { mergePatch } from './patch.ts';

test.each([
  [{ a: { b: 1, c: 2 } }, { a: { b: 3 } }, { a: { b: 3, c: 2 } }],
  [{ a: 1, b: 2 }, { a: null }, { b: 2 }],
  [{ a: [1, 2] }, { a: [3] }, { a: [3] }],
  [{ a: 1 }, { a: { b: null, c: 1 } }, { a: { c: 1 } }],
  [{}, { toString: { a: 1 } }, { toString: { a: 1 } }],
])('%j patched by %j', (target, patch, result) => {
  const before = structuredClone(target);
  expect(mergePatch(target, patch)).toEqual(result);
  expect(target).toEqual(before);
});

test('a patch cannot reach a prototype', () => {
  expect(() => mergePatch({}, JSON.parse('{"a": {"__proto__": {"b": 1}}}'))).toThrow('not allowed');
});

const FILE =
  '{"world": "craft", "title": "T", "level": "objects", "rules": {"goal": {"count": 2}}}';

test.each([
  ['"title"', '"titel"', 'titel: unknown key. Did you mean "title"?'],
  ['"objects"', '"object"', 'level: "object" is not allowed. Did you mean "objects"?'],
  ['"title": "T", ', '', 'title: this key is required'],
  ['{"goal": {"count": 2}}', '[]', 'rules: expected an object'],
  [
    '{"world"',
    '{"version": 2, "more": 1, "world"',
    'format version 2, but this copy of Curveball reads up to 1',
  ],
])('a novelty file with %s as %s is refused', (from, to, message) => {
  expect(() => parseNovelty(FILE.replace(from, to))).toThrow(message);
});

test('a damaged novelty file is read or refused, never a crash', () => {
  fc.assert(
    fc.property(damagedCopies(FILE), (text) => survives(() => parseNovelty(text))),
    { seed: 1, numRuns: 400 },
  );
});
