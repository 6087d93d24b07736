/** What is too large is refused by name, before the work that it would take. */
import { expect, test } from 'vitest';
import { parseJson } from '../engine/base/parse-json.ts';
import { readModel } from '../engine/tsal/read.ts';
import { EMPTY_LEVEL } from './birds/level.ts';
import { loadWorld, plan, runTrial, validate } from './index.ts';
import { rulebookOf } from '../engine/rules/rulebook.ts';

const names = (count, prefix) => Array.from({ length: count }, (_it, index) => prefix + index);
const problemWith = (objects) =>
  `(define (problem p) (:domain d) (:objects ${names(objects, 'o').join(' ')}) (:goal (won)))`;
const domainWith = (action) =>
  `(define (domain d) (:predicates (won) (p ?a ?b ?c)) (:action a ${action}))`;

test('a list in JSON may have 200,000 entries and no more', () => {
  const list = (count) => JSON.stringify(new Array(count).fill(0));
  expect(parseJson(list(200_000))).toHaveLength(200_000);
  expect(() => parseJson(list(200_001))).toThrow(/line 1, .* more than 200,000 entries/);
});

test('short lists add up too, in JSON and in PDDL', async () => {
  const json = JSON.stringify(new Array(20).fill(new Array(100_000).fill([])));
  expect(() => parseJson(json)).toThrow(/line 1, .* more than 2,000,000 lists and objects/);
  await expect(plan(domainWith(':effect (won)'), '(p a)\n'.repeat(700_000))).rejects.toThrow(
    /line 666667, .* more than 2,000,000 words and lists/,
  );
});

test("a collection's size is checked before its entries", async () => {
  const blocks = Object.fromEntries(names(1001, 'b').map((it) => [it, { wrong: 1 }]));
  const novelty = { world: 'craft', title: 'Many', level: 'objects', rules: { blocks } };
  await expect(runTrial(await loadWorld('craft'), { novelty })).rejects.toThrow(
    'blocks: has more than 1,000 entries',
  );
});

test('grounding that explodes is refused', async () => {
  const domain = domainWith(':parameters (?a ?b ?c) :effect (and (won) (p ?a ?b ?c))');
  await expect(plan(domain, problemWith(1000))).rejects.toThrow('more than 2,000,000 actions');
});

test('so is one that explodes over many actions, unless they can never be taken', async () => {
  const domain = (precondition) => {
    const others = names(100, 'b').map(
      (it) => `(:action ${it} :parameters (?a ?b ?c) :precondition ${precondition} :effect (won))`,
    );
    const first = '(:action a :parameters (?a ?b ?c) :effect (and (won) (p ?a ?b ?c)))';
    return `(define (domain d) (:predicates (won) (never) (p ?a ?b ?c)) ${first} ${others.join(' ')})`;
  };
  await expect(plan(domain('(and)'), problemWith(30))).rejects.toThrow('than 2,000,000 actions');
  expect(await plan(domain('(never)'), problemWith(30))).toMatchObject({ status: 'solved' });
});

test('bindings that a test rules out do not count towards that', async () => {
  const domain = domainWith(`:parameters (?a ?b ?c)
    :precondition (or (= ?a ?b) (= ?b ?c)) :effect (and (won) (p ?a ?b ?c))`);
  expect(await plan(domain, problemWith(127))).toMatchObject({
    status: 'solved',
    plan: ['(a o0 o0 o0)'],
  });
});

test('quantifiers multiply, for the validator too', () => {
  const domain = domainWith(':effect (and (won) (forall (?a ?b) (forall (?c) (p ?a ?b ?c))))');
  expect(validate(domain, problemWith(10), ['(a)']).valid).toBe(true);
  expect(() => validate(domain, problemWith(1000), ['(a)'])).toThrow(
    'the effect of "a" have more than 5,000,000 cases',
  );
});

test('a domain as a world has only so many objects', () => {
  const sources = { domain: domainWith(':effect (won)'), problem: problemWith(200_001) };
  expect(() => readModel(sources)).toThrow(/line 1, .* more than 200,000 entries/);
});

test('a level may hold a great wall, but not a heap in one place', async () => {
  const birds = await loadWorld('birds');
  const check = (placeOf) => () => {
    const pieces = Array.from({ length: 2000 }, (_it, index) => ({
      kind: 'wood',
      shape: 'square-small',
      angle: 0,
      ...placeOf(index),
    }));
    birds.levels.check({ ...EMPTY_LEVEL, pieces }, rulebookOf(birds).rules);
  };
  expect(check((it) => ({ x: 0.42 * (it % 50), y: 0.42 * Math.floor(it / 50) }))).not.toThrow();
  expect(check(() => ({ x: 0, y: 0 }))).toThrow('more than 10,000 pairs');
});
