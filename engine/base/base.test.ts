import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { survives } from '../testing/errors.ts';
import { damagedCopies } from '../testing/tasks.ts';
import { hashOf } from './hash.ts';
import { parseJson } from './parse-json.ts';
import { Random } from './random.ts';
import { decodeText } from './decode.ts';

describe('decodeText', () => {
  const text = '{"title": "Bäume"}';
  const wide = Buffer.from(text, 'utf16le');
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16LE', wide],
    ['UTF-16LE with a mark', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16BE with a mark', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['Latin-1', Buffer.from(text, 'latin1')],
    ['UTF-16BE', Buffer.from(wide).swap16()],
  ])('%s', (_name, bytes) => expect(decodeText(bytes)).toBe(text));

  test('Windows-1252 where it differs from Latin-1, however late in the file', () => {
    const bytes = Buffer.concat([Buffer.alloc(500_000, ' '), Buffer.from([0x80, 0x96, 0x93])]);
    expect(decodeText(bytes).trim()).toBe('€–“');
  });

  test('nothing at all', () => expect(decodeText(Buffer.alloc(0))).toBe(''));
});

describe('parseJson', () => {
  test.each([
    ['{\n "a": 1,5\n}', 'line 2, column 9: expected a key in double quotes'],
    ['{"a": 1, "a": 2}', 'line 1, column 10: the key "a" is given twice'],
    ['{"__proto__": {}}', 'the key "__proto__" is not allowed'],
    ['{"a": [1', 'the text may be cut off'],
    ['', 'line 1, column 1: expected a value'],
    ['['.repeat(1e6), 'column 65: nested more than 64 deep'],
  ])('refuses case %#', (text, message) => expect(() => parseJson(text)).toThrow(message));

  test('takes non-breaking spaces for indentation but keeps them in text', () => {
    expect(parseJson('{\u00a0"a":\u00a0"b\u00a0c"}')).toEqual({ a: 'b\u00a0c' });
  });

  test('damaged text is read or refused, never a crash', () => {
    const texts = damagedCopies('{"a": [1, 2.5e3, null], "b": {"c": "d\\n\\u00e9"}}');
    fc.assert(
      fc.property(texts, (text) => survives(() => parseJson(text))),
      { seed: 1, numRuns: 500 },
    );
  });
});

test('a hash ignores the order of keys', () => {
  expect(hashOf({ a: 1, b: [{ c: 2, d: 3 }] })).toBe(hashOf({ b: [{ d: 3, c: 2 }], a: 1 }));
  expect(hashOf({ a: 1 })).not.toBe(hashOf({ a: 2 }));
});

test('the first draws of neighbouring seeds and of sibling streams are uniform and unrelated', () => {
  const cells = new Array(16).fill(0);
  for (let seed = 0; seed < 16_000; seed++) {
    cells[4 * new Random(seed, 'a').between(0, 3) + new Random(seed, 'b').between(0, 3)]++;
  }
  const chiSquared = cells.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  // The 99.9th percentile with 15 degrees of freedom.
  expect(chiSquared).toBeLessThan(37.7);
});
