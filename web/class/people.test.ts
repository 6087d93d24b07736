import { expect, test } from 'vitest';
import { tableOf } from './group-table.ts';
import { keyOf, withoutRow, withPerson } from './people.ts';

const answer = (id) => ({ id, question: id, kind: 'check', chosen: 'Yes', isRight: true });
const lesson = (id, ...answered) => ({
  id,
  title: 'Fences',
  questions: { predict: 0, check: 3 },
  answers: answered.map(answer),
});
const person = (id, ...lessons) => ({ id, name: 'Seat 1', trials: [], lessons });
const gathered = (...people) => people.reduce((table, it) => withPerson(table, it), []);
const tableFor = (people) =>
  tableOf(
    people.map((it) => ({ ...it, key: keyOf(it) })),
    new Map(),
  );

test('two people of one name have two rows, and either can be removed', () => {
  const people = gathered(person('a'), person('b'));
  expect(tableFor(people).rows.map(({ name }) => name)).toEqual(['Seat 1', 'Seat 1']);
  expect(withoutRow(people, keyOf(people[0]), 0)).toEqual([person('b')]);
});

test('someone who sends again keeps one row with their latest answers, in either order', () => {
  const [early, late] = [person('a', lesson('l', 'p')), person('a', lesson('l', 'p', 'q'))];
  expect([gathered(early, late), gathered(late, early)]).toEqual([[late], [late]]);
});

test("a score is out of the lesson's questions, and two lessons of one title have a column each", () => {
  expect(tableFor([person('a', lesson('l', 'p'), lesson('m', 'p', 'q'))])).toMatchObject({
    headings: ['Fences', 'Fences (2)'],
    rows: [{ cells: ['1 of 3 right', '2 of 3 right'] }],
  });
});
