import { expect, test } from 'vitest';
import { ANSWERS, CLASS } from '../class/papers.ts';
import { TASK } from '../planner/sheet.ts';
import { CURRENT_PERSON, trialDocumentId } from './ids.ts';
import { migrated } from './migration.ts';
import { migratedTask } from './task-migration.ts';

const record = (id, kind, text) => ({
  version: 1,
  id,
  kind,
  title: id,
  revision: 3,
  savedAt: 5,
  text,
});
const lesson = (title) => ({ title, answers: [] });
const answers = (name, ...titles) =>
  ANSWERS.write({ name, trials: [], lessons: titles.map(lesson) });
const only = (documents, kind) => documents.filter((it) => it.kind === kind);

test("each lesson's progress and each unfinished trial go to one person, the present one", () => {
  const documents = migrated([
    record('progress A', 'progress', answers('', 'A')),
    record('progress B', 'progress', answers('', 'B')),
    record('trial 12ab', 'trial', 'a recording'),
  ]);
  const [person, ...others] = only(documents, 'person');
  expect([ANSWERS.parse(person.text).lessons, others]).toEqual([['A', 'B'].map(lesson), []]);
  expect(documents.find(({ id }) => id === CURRENT_PERSON).text).toBe(person.id);
  expect(only(documents, 'trial')).toMatchObject([
    { id: trialDocumentId(person.id, '12ab'), text: 'a recording' },
  ]);
});

test('the answers that a teacher collected become one table', () => {
  const sent = [answers('Seat 1', 'A'), answers('Seat 2', 'A')];
  const documents = migrated(sent.map((text, index) => record(`a${index}`, 'answers', text)));
  expect(documents.map(({ text }) => CLASS.parse(text).people)).toEqual([
    sent.map((it) => ANSWERS.parse(it)),
  ]);
});

test('any other record, and one that cannot be read, stays as it is', () => {
  const records = [record('r', 'run', '{}'), record('p', 'progress', '{"cut')];
  expect(migrated(records)).toEqual(records.map((it) => ({ ...it, version: 2 })));
});

test('a Planner draft becomes a task, and any other entry nothing', () => {
  const sheet = { domain: '(define (domain d))', problem: '', plan: '(go)' };
  const task = migratedTask('a', JSON.stringify({ version: 1, savedAt: 7, sheet }));
  expect([task.title, task.savedAt, TASK.parse(task.text)]).toEqual(['d', 7, sheet]);
  expect(['{"cut', 'null', '{}'].map((it) => migratedTask('a', it))).toEqual(
    Array(3).fill(undefined),
  );
});
