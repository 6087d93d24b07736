import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../engine/base/errors.ts';
import { decodeText } from '../../engine/base/decode.ts';
import { LESSON } from '../learn/lesson.ts';
import { ANSWERS, CLASS, TRIAL } from '../class/papers.ts';
import { TASK } from '../planner/sheet.ts';
import { SOURCES } from '../studio/project.ts';

const question = { kind: 'check', text: 'Où?', options: ['Here', 'There'], answer: 2, because: '' };
const lesson = {
  format: 'curveball-lesson',
  version: 1,
  title: 'Café #lesson',
  minutes: 3,
  pages: [{ title: 'One', question }],
};
const file = JSON.stringify(lesson, null, 2);
const parse = (changes) => () => LESSON.parse(JSON.stringify({ ...lesson, ...changes }));

test.each([
  ['a byte-order mark and CRLF', Buffer.from(`\uFEFF${file.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\uFEFF${file}`, 'utf16le')],
  ['Windows-1252', Buffer.from(file, 'latin1')],
  [
    'its link, wrapped in a message',
    Buffer.from(`See (${LESSON.link(LESSON.parse(file), 'x/').replace(/(.{40})/g, '$1\n')}).`),
  ],
])('a file with %s reads like the clean one', (_name, bytes) => {
  expect(LESSON.parse(decodeText(bytes))).toEqual(LESSON.parse(file));
});

test('a fault is named with its place', () => {
  expect(parse({ version: 2 })).toThrow('Update Curveball');
  expect(parse({ format: 'curveball-recording' })).toThrow(
    'its "format" must be "curveball-lesson"',
  );
  expect(parse({ pages: [{ titel: 'One' }] })).toThrow(
    'pages.0.titel: unknown key. Did you mean "title"?',
  );
  expect(parse({ pages: [{ title: 'One', question: { ...question, answer: 3 } }] })).toThrow(
    'pages.0.question: the answer must be',
  );
});

test('any value under any key gives a document or an input error', () => {
  const keys = [
    'title',
    'minutes',
    'pages',
    'notes',
    'games',
    'scenario',
    'name',
    'trials',
    'lessons',
    'id',
    'people',
    'domain',
    'problem',
    'plan',
    '__proto__',
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(LESSON, TRIAL, ANSWERS, CLASS, TASK, SOURCES),
      fc.dictionary(fc.constantFrom(...keys), fc.jsonValue()),
      (format, content) => {
        try {
          expect(format.parse(format.write(content))).toBeTypeOf('object');
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
