import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { survives } from '../testing/errors.ts';
import { needSharedData, sharedPath } from '../testing/shared-data.ts';
import {
  damagedCopies,
  FERRY_DOMAIN,
  FERRY_PROBLEM,
  smallTasks,
  taskOf,
} from '../testing/tasks.ts';
import { parseDomain } from './parse-domain.ts';
import { parsePlan } from './parse-plan.ts';
import { writeDomain, writeProblem } from './write.ts';

const ferry = taskOf(FERRY_DOMAIN, FERRY_PROBLEM);
const rewritten = (task) => taskOf(writeDomain(task.domain), writeProblem(task));

describe('forms that people write read like the clean one', () => {
  test.each([
    ['upper case', (text) => text.toUpperCase()],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['a byte-order mark', (text) => `\uFEFF${text}`],
    ['non-breaking spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['no space after the type dash', (text) => text.replaceAll(' - ', ' -')],
    [
      'a bare function name',
      (text) => text.replaceAll('(>= (fuel)', '(>= fuel').replace('(= (fuel)', '(= fuel'),
    ],
    ['a last comment with no newline', (text) => `${text}; the end (really`],
    ['no requirements', (text) => text.replace(/\(:requirements.*\)/, '')],
  ])('%s', (_name, change) => {
    expect(taskOf(change(FERRY_DOMAIN), change(FERRY_PROBLEM))).toEqual(ferry);
  });
});

describe('errors name the line, the column and the cause', () => {
  test.each([
    [
      '(moored ?a) (not',
      '(mored ?a) (not',
      'line 10, column 25: unknown predicate "mored". Did you mean "moored"?',
    ],
    [
      '(moored home) :effect',
      '(moored) :effect',
      'line 13, column 33: "moored" takes 1 argument, not 0',
    ],
    ['(moored ?b)\n', '(moored ?c)\n', 'line 11, column 44: unknown variable "?c"'],
    ['home - bank', 'home - bnak', 'line 5, column 22: unknown type "bnak". Did you mean "bank"?'],
    ['(assign (fuel) 5)', '(assign (fuel) 5,5)', 'line 13, column 70: "5,5" has a comma'],
    [
      '(:action refuel',
      '(:durative-action refuel',
      'line 13, column 3: durative actions are not supported',
    ],
    ['(:action refuel', '(:action sail', 'line 13, column 3: the action "sail" is defined twice'],
    [':effect (assign', ':efect (assign', 'Did you mean ":effect"?'],
    ['(not (full)))))', '(not (full))))', 'line 2, column 1: this "(" is never closed'],
    ['(not (full)))))', '(not (full))))))', 'line 21, column 62: this ")" closes nothing'],
  ])('%s -> %s', (from, to, message) => {
    expect(() => parseDomain(FERRY_DOMAIN.replace(from, to))).toThrow(message);
  });

  test('a problem given as the domain', () => {
    expect(() => parseDomain(FERRY_PROBLEM)).toThrow('expected a domain here, found "problem"');
  });

  test('nesting past the limit', () => {
    expect(() => parseDomain('('.repeat(1e6))).toThrow('column 501: nested more than 500 deep');
  });
});

test('plans read with the numbering that other planners print', () => {
  expect(parsePlan('; found\n0: (Refuel) [1]\n1.000: (sail home far)')).toEqual([
    { name: 'refuel', args: [], line: 2 },
    { name: 'sail', args: ['home', 'far'], line: 3 },
  ]);
});

test('what is written reads back the same', () => {
  expect(rewritten(ferry)).toEqual(ferry);
  fc.assert(
    fc.property(smallTasks, ({ domain, problem }) => {
      const task = taskOf(domain, problem);
      expect(rewritten(task)).toEqual(task);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('the public numeric tasks read, and read back the same', (context) => {
  needSharedData(context);
  for (const name of readdirSync(sharedPath('pddl/numeric'))) {
    const read = (file) => readFileSync(sharedPath('pddl/numeric', name, file), 'utf8');
    for (const file of readdirSync(sharedPath('pddl/numeric', name))) {
      if (file === 'domain.pddl') continue;
      const task = taskOf(read('domain.pddl'), read(file));
      expect(rewritten(task)).toEqual(task);
    }
  }
});

test('damaged text is read or refused, never a crash', () => {
  const options = { seed: 1, numRuns: 400 };
  fc.assert(
    fc.property(damagedCopies(FERRY_DOMAIN), (text) => survives(() => taskOf(text, FERRY_PROBLEM))),
    options,
  );
  fc.assert(
    fc.property(damagedCopies(FERRY_PROBLEM), (text) => survives(() => taskOf(FERRY_DOMAIN, text))),
    options,
  );
  fc.assert(
    fc.property(damagedCopies('(refuel)\n(sail home far)'), (text) =>
      survives(() => parsePlan(text)),
    ),
    options,
  );
});
