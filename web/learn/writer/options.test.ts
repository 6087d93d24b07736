import { expect, test } from 'vitest';
import { followLine } from './options.ts';

test.each([
  ['a line is put in above', 'x a b c', 2],
  ['a line is put in below', 'a b x c', 1],
  ['a line above is taken out', 'b c', 0],
  ['it is reworded', 'a bb c', 1],
  ['the lines are swapped', 'b a c', 0],
  ['it is taken out', 'a c', -1],
])('where %s, the second line is followed', (_name, after, index) => {
  expect(followLine(['a', 'b', 'c'], after.split(' '), 1)).toBe(index);
});

test('a new line that passes through its text as it is typed does not take its place', () => {
  const edits = [
    ['Yes', 'No'],
    ['N', 'Yes', 'No'],
    ['No', 'Yes', 'No'],
    ['Not', 'Yes', 'No'],
  ];
  expect(edits.slice(1).reduce((at, after, edit) => followLine(edits[edit], after, at), 1)).toBe(2);
});
