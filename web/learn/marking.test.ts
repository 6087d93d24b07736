import { expect, test } from 'vitest';
import { withIds } from './lesson.ts';
import { answerTo, marked, markedBy, questionsOf, withAnswer } from './marking.ts';

const question = (changes) => ({
  kind: 'check',
  text: 'Which?',
  options: ['Teh left one', 'The right one'],
  answer: 1,
  because: '',
  ...changes,
});
const lessonOf = (id, ...questions) =>
  withIds({ id, title: 'One title', pages: questions.map((it) => ({ question: question(it) })) });
const answered = (records, lesson, index, chosen) =>
  withAnswer(records, lesson, answerTo(questionsOf(lesson)[index], chosen));

test('two lessons of one title, and two questions of one text, keep their own answers', () => {
  const [first, second] = [lessonOf('a', {}, {}), lessonOf('b', {}, {})];
  const records = answered([], first, 1, 'The right one');
  expect(marked(first, records).answers).toMatchObject([{ id: questionsOf(first)[1].id }]);
  expect(marked(second, records).answers).toEqual([]);
});

test('the first answer stays', () => {
  const lesson = lessonOf('a', {});
  const records = answered(answered([], lesson, 0, 'The right one'), lesson, 0, 'Teh left one');
  expect(marked(lesson, records).answers).toMatchObject([{ chosen: 'The right one' }]);
});

test('an answer outlasts a correction, and is marked by it', () => {
  const records = answered([], lessonOf('a', { id: 'q', answer: 2 }), 0, 'Teh left one');
  const corrected = {
    ...lessonOf('a', {
      id: 'q',
      text: 'Which one?',
      options: ['Neither', 'The left one'],
      answer: 2,
    }),
    title: 'A better title',
  };
  expect(marked(corrected, records).answers).toMatchObject([
    { question: 'Which one?', chosen: 'The left one', isRight: true },
  ]);
});

test("a collected answer is marked by the teacher's corrected lesson", () => {
  const [record] = answered([], lessonOf('a', { id: 'q', answer: 2 }), 0, 'Teh left one');
  const isRightBy = (id) => markedBy([lessonOf(id, { id: 'q' })], record).answers[0].isRight;
  expect([isRightBy('a'), isRightBy('another')]).toEqual([true, false]);
});

test('an answer to a question that is taken out comes back with it', () => {
  const [whole, shorter] = [lessonOf('a', { id: 'p' }, { id: 'q' }), lessonOf('a', { id: 'q' })];
  const records = answered(answered([], whole, 0, 'Teh left one'), shorter, 0, 'The right one');
  expect(marked(shorter, records).answers.map(({ id }) => id)).toEqual(['q']);
  expect(marked(whole, records).answers.map(({ id }) => id)).toEqual(['p', 'q']);
});
