import { expect, test } from 'vitest';
import { taskOf } from '../testing/tasks.ts';
import { parseDomain } from './parse-domain.ts';
import { State } from './state.ts';
import { Walkthrough } from './walkthrough.ts';

const domain = (more = '') => `(define (domain d)
  (:predicates (source ?a) (wire ?a ?b) (live ?a) (dark ?a))
  (:derived (live ?a) (source ?a))
  (:derived (live ?a) (exists (?b) (and (wire ?b ?a) (live ?b))))
  (:derived (dark ?a) (not (live ?a)))
  (:action join :parameters (?a ?b) :effect (wire ?a ?b))
${more})`;
const problem = (objects, init) =>
  `(define (problem p) (:domain d) (:objects ${objects}) (:init ${init}) (:goal (live c)))`;
const ring = taskOf(domain(), problem('a b c', '(source a) (wire b c) (wire c b)'));

test('atoms that only support each other are false', () => {
  const state = State.initial(ring);
  const truths = (name) => ['a', 'b', 'c'].map((it) => state.holds({ name, args: [it] }));
  expect([truths('dark'), truths('live')]).toEqual([
    [false, true, true],
    [true, false, false],
  ]);
});

test('a long chain of support needs no deep stack', () => {
  const names = [...Array.from({ length: 700 }, (_, index) => `o${index}`), 'c'];
  const wires = names.slice(1).map((name, index) => `(wire ${names[index]} ${name})`);
  const task = taskOf(domain(), problem(names.join(' '), `(source o0) ${wires.join(' ')}`));
  expect(State.initial(task).holds({ name: 'live', args: ['c'] })).toBe(true);
});

test('a walkthrough shows the derived atoms that a step changes', () => {
  const { changes, goalsMet } = new Walkthrough(ring, [
    { name: 'join', args: ['a', 'b'] },
  ]).momentAt(1);
  expect([goalsMet, ...changes.map(({ kind, text }) => `${kind} ${text}`)]).toEqual([
    1,
    'added (wire a b)',
    'added (live b)',
    'added (live c)',
    'removed (dark b)',
    'removed (dark c)',
  ]);
});

test.each([
  ['(:derived (live ?a) (dark ?a))', /line 5, .*"live" is derived from its own negation/],
  [
    '(:action cheat :parameters (?a) :effect (live ?a))',
    /line 7, .*"live" is derived, so it cannot be set/,
  ],
  ['(:derived (lve ?a) (and))', /line 7, .*unknown predicate "lve".*"live"/],
  ['(:derived (live ?a ?b) (and))', /line 7, .*takes 1 argument, not 2/],
])('%s is refused', (more, message) => {
  expect(() => parseDomain(domain(more))).toThrow(message);
});

test('a derived atom cannot be stated at the start', () => {
  expect(() => taskOf(domain(), problem('c', '(live c)'))).toThrow('"live" is derived');
});
