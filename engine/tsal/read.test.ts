import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { survives } from '../testing/errors.ts';
import { needSharedData, sharedPath } from '../testing/shared-data.ts';
import { damagedCopies, FERRY_DOMAIN, FERRY_PROBLEM, smallTasks } from '../testing/tasks.ts';
import { readModel } from './read.ts';
import { writeModel } from './write.ts';

const domain = `(define (domain mill)
  (:types miller sack - object)
  (:constants spare - sack)
  (:predicates (full ?s - sack) (windy) (works ?m - miller))
  (:fluents (self) - miller (hooked) - sack (flour :bounds 0 9 1) - int)
  (:derived-predicates (:derived (ready) (and (windy) (full (hooked)))))
  (:processes (- (flour) 0.1))
  (:actions
    (:action grind :parameters (?s - sack) :duration (2)
      :precondition (and (works (self)) (= (hooked) ?s) (ready))
      :effect (and (not (full ?s)) (probabilistic 0.75 (+ (flour) 3)))))
  (:events
    (:event gust :parameters () :precondition (not (windy))
      :interarrival (exponential mean 5) :effect (windy))))`;
const problem = `(define (problem monday) (:domain mill)
  (:objects us them - miller wheat - sack)
  (:init (= (self) us) (works us) (full wheat) (= (hooked) wheat) (= (flour) 0))
  (:timed-init (:at 3 (works them)))
  (:goal (or (and (= (self) us) (>= (flour) 2)) (and (= (self) them) (not (full wheat))))))`;
const { model, warnings } = readModel({ domain, problem });

test('all that TSAL adds to PDDL is read, and keyed so that a patch can reach it', () => {
  expect(warnings).toEqual([]);
  expect(model.domain).toMatchObject({
    fluents: { hooked: { type: 'sack' }, flour: { bounds: { min: 0, max: 9, digits: 1 } } },
    derived: { ready: { predicate: 'ready' } },
    actions: { grind: { duration: '2', precondition: { ready: '(ready)' } } },
    events: { gust: { interarrival: 5, effects: { windy: '(windy)' } } },
  });
  expect(Object.values(model.domain.processes)).toEqual(['(- (flour) 0.1)']);
  expect(Object.values(model.problem.timed)).toEqual([{ at: 3, do: '(works them)' }]);
  expect(Object.values(model.problem.goal)).toEqual(['(>= (flour) 2)']);
  expect(Object.values(model.problem.rivals.them)).toEqual(['(not (full wheat))']);
});

test('case, line ends and typeset dashes make no difference', () => {
  const saved = (text) => text.toUpperCase().replaceAll('\n', '\r\n').replaceAll(' - ', ' – ');
  expect(readModel({ domain: saved(domain), problem: saved(problem) }).model).toEqual(model);
});

test('what is written reads back the same', () => {
  const ferry = readModel({ domain: FERRY_DOMAIN, problem: FERRY_PROBLEM }).model;
  for (const it of [model, ferry]) expect(readModel(writeModel(it)).model).toEqual(it);
  fc.assert(
    fc.property(smallTasks, (sources) => {
      const first = readModel(sources).model;
      expect(readModel(writeModel(first)).model).toEqual(first);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('an undeclared name is a warning, with a guess at what was meant', () => {
  const reading = readModel({ domain, problem: problem.replace('(works us)', '(work us)') });
  expect(JSON.stringify(reading.warnings)).toMatch(/work.*not declared.*works/);
});

test.each([
  ['domain', '(full ?s))', '(full ?s ?s))', /^the domain: line 11, column \d+: .*full/],
  ['domain', 'mean 5', 'mean soon', /^the domain: line 14, column \d+: /],
  ['problem', '(:at 3', '(:at noon', /^the problem: line 4, column \d+: /],
])('a fault in the %s is placed: %s as %s', (part, sound, faulty, message) => {
  const sources = { domain, problem };
  expect(() => readModel({ ...sources, [part]: sources[part].replace(sound, faulty) })).toThrow(
    message,
  );
});

test('damaged files are read or refused, and nothing else', () => {
  const damaged = fc.oneof(
    fc.record({ domain: damagedCopies(domain), problem: fc.constant(problem) }),
    fc.record({ domain: fc.constant(domain), problem: damagedCopies(problem) }),
  );
  fc.assert(
    fc.property(damaged, (sources) => {
      expect(survives(() => readModel(sources))).toBe(true);
    }),
    { seed: 1, numRuns: 400 },
  );
});

describe('the public files', () => {
  const text = (name, part) => readFileSync(sharedPath('tsal', name, `${part}.tsal`), 'utf8');

  test.for(['monopoly', 'viz_doom'])(
    '%s loads, with warnings, and can be written',
    (name, context) => {
      needSharedData(context);
      const reading = readModel({
        domain: text(name, 'domain'),
        problem: name === 'monopoly' ? text(name, 'problem') : undefined,
      });
      expect(reading.warnings.length).toBeGreaterThan(0);
      expect(readModel(writeModel(reading.model)).model).toEqual(reading.model);
    },
  );

  test('the malformed one is refused at its line', (context) => {
    needSharedData(context);
    expect(() => readModel({ domain: text('test', 'domain') })).toThrow(/^the domain: line 28, /);
  });
});

describe("each form of TSAL's grammar reads like the plain one", () => {
  const ACTION = ':parameters (?s - sack) :precondition (windy) :effect (full ?s)';
  const action = (from, to) => ACTION.replace(from, to);
  const read = ({ body = ACTION, more = '', goal = '(windy)', tail = '' }) =>
    readModel({
      domain: `(define (domain d) (:requirements) (:types sack) (:predicates (full ?s - sack) (windy))
        (:fluents (flour) (weight ?s - sack) - int) ${more} (:actions (:action a ${body})))`,
      problem: `(define (problem p) (:domain d) (:objects s - sack) (:init) (:goal ${goal}) ${tail})`,
    });

  test.each([
    [
      '(full ?s)',
      '(oneof (fine (and (full ?s))) (burnt (and (windy))))',
      '(oneof (full ?s) (windy))',
    ],
    [
      '(full ?s)',
      '(fine (full ?s) (windy)) (burnt (+ (flour) 1))',
      '(oneof (and (full ?s) (windy)) (+ (flour) 1))',
    ],
    ['(full ?s)', '(and (full ?s)) (and (windy))', '(oneof (full ?s) (windy))'],
    ['(full ?s)', '(only (not (windy)))', '(not (windy))'],
    ['(full ?s)', '(full ?s) (windy)', '(and (full ?s) (windy))'],
    ['(full ?s)', '', '()'],
    ['(full ?s)', '(and + (flour) * 2 (weight ?s))', '(+ (flour) (* 2 (weight ?s)))'],
    ['(windy)', '> (flour) 1', '(> (flour) 1)'],
    ['(windy)', '(and windy ((> flour (1))))', '(and (windy) (> (flour) 1))'],
    ['(windy)', '(>=flour 1)', '(>= (flour) 1)'],
    ['(windy)', '(=?s?s)', '(= ?s ?s)'],
    ['(windy)', '(> (weight ?s - sack) - int 1)', '(> (weight ?s) 1)'],
    [':precondition', ':duration () :precondition', ':precondition'],
    [
      ':precondition',
      ':duration ((+ 1 (flour))) :precondition',
      ':duration (+ 1 (flour)) :precondition',
    ],
    [ACTION, ACTION.replaceAll('?', ''), ACTION],
  ])('%s as %s', (from, free, plain) => {
    expect(read({ body: action(from, free) })).toEqual(read({ body: action(from, plain) }));
  });

  const event = (part) =>
    `(:events (:event e :parameters () :precondition () ${part} :effect (windy)))`;
  const derived = (head) => `(:derived-predicates (:derived ${head} (and (full ?s))))`;

  test.each([
    [{ more: event(':interarrival ()') }, { more: event('') }],
    [
      { more: derived('(ready ?s - sack :bounds 0 1 0) - int') },
      { more: derived('(ready ?s - sack)') },
    ],
    [
      { more: '(:processes (= flour + flour 1))' },
      { more: '(:processes (= (flour) (+ (flour) 1)))' },
    ],
    [{ goal: '(oneof (a (windy)) (b (and (full s))))' }, { goal: '(or (windy) (and (full s)))' }],
    [{ tail: '(:metric maximize (flour) - int)' }, { tail: '(:metric maximize (flour))' }],
  ])('%j', (free, plain) => {
    expect(read(free)).toEqual(read(plain));
  });

  test('a domain and its problem in one text', () => {
    expect(
      readModel({ domain: `${domain}\n${problem.replace(':domain', 'domain')}` }).model,
    ).toEqual(model);
  });
});

test('a domain as a world is checked for the same slips as a planning task', () => {
  const edited = (from, to) => readModel({ domain, problem: problem.replace(from, to) });
  expect(edited('(works us)', '(works wheat)').warnings).toMatchObject([
    { text: 'in (works wheat), wheat is a sack, not a miller', position: { line: 3, column: 24 } },
  ]);
  expect(edited('wheat - sack', 'wheat us - sack').warnings[0].text).toContain(
    'both miller and sack',
  );
  expect(() => edited('(works us)', '(= (flour) 4)')).toThrow('(flour) is given twice');
});
