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
import { parseTask } from './parse-task.ts';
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
    ['variables run together', (text) => text.replaceAll(/(?<=\w) \?/g, '?')],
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
    ['(aboard ?v) (full)))', '(aboard ?v) (full))', 'line 14, column 3: this "(" is never closed'],
    ['(not (full)))\n', '(not (full))\n', 'line 16, column 19: this "(" is never closed'],
    ['(moored ?b)\n', '(moored ?b\n', 'line 11, column 36: this "(" is never closed'],
    ['(moored ?b)\n', '(moored ?b))\n', 'line 11, column 47: this ")" seems to be one too many'],
    [
      '(not (full)))\n',
      '(not (full))))\n',
      'line 16, column 60: this ")" seems to be one too many',
    ],
    [
      '(assign (fuel) 5))',
      '(assign (fuel) 5)))',
      'line 13, column 73: this ")" seems to be one too many',
    ],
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

describe('likely mistakes are named', () => {
  const read = (from, to) =>
    parseTask(
      { domain: FERRY_DOMAIN.replace(from, to), problem: FERRY_PROBLEM.replace(from, to) },
      { domain: 'd', problem: 'p' },
    );

  test.each([
    [
      '(at red home)',
      '(at home red)',
      'p: line 4, column 24: in (at home red), home is a bank, not a vehicle; are the arguments swapped?',
    ],
    [
      '(and (at ?v ?b) (moored',
      '(and (at ?b ?v) (moored',
      'd: line 16, column 24: in (at ?b ?v), ?b is a bank, not a vehicle',
    ],
    ['(width home far)', '(width home red)', 'in (width home red), red is a car, not a bank'],
    ['red blue - car', 'red blue far - car', '"far" is declared as both bank and car'],
    [
      '(aboard ?v - vehicle)',
      '(full ?v) (aboard ?v - vehicle)',
      '"full" is declared with (object) and again with ()',
    ],
    ['car - vehicle)', 'car - vehicle vehicle - car)', 'is its own ancestor'],
    [
      '(= (fuel) 0)',
      '(= (fuel) 0) (= (fuels) 1)',
      'the function "fuels" is not declared, so its value is left out. Did you mean "fuel"?',
    ],
    ['(= (fuel) 0)', '(= (fuel) 0) (= (fuel) 0)', '(fuel) is given its value on line 5 too'],
  ])('%s -> %s', (from, to, message) => {
    expect(read(from, to).warnings[0]).toContain(message);
  });

  test('but a variable of a wider type is none', () => {
    expect(read('(?v - vehicle ?b - bank)', '(?v ?b)').warnings).toEqual([]);
  });

  test.each([
    ['(= (fuel) 0) (= (fuel) 3)', '(fuel) is given twice: as 3 here, and as 0 on line 5'],
    ['(not (moored home))', '(moored home) is given twice: as false here, and as true on line 4'],
  ])('and %s in :init is refused', (to, message) => {
    expect(() => read('(= (fuel) 0)', to)).toThrow(message);
  });
});

describe('a plan', () => {
  const FF = `ff: parsing domain file (it's long)
ff: found legal plan as follows

step    0: REFUEL
        1: SAIL HOME FAR
        2: REACH-GOAL
plan cost: 2.5

time spent:    0.00 seconds instantiating 4 easy, 0 hard action templates`;

  test.each([
    ['; found\n0: (Refuel) [1]\n1.000: (sail home far)', [2, 3]],
    ['1e1 : (sail home far) [1.0]\n2:(refuel)', [2, 1]],
    ['step 0: REFUEL\n 1:SAIL HOME FAR [1]', [1, 2]],
    [FF, [4, 5]],
  ])('is read in order of time from %j', (text, lines) => {
    expect(parsePlan(text)).toMatchObject([
      { name: 'refuel', args: [], line: lines[0] },
      { name: 'sail', args: ['home', 'far'], line: lines[1] },
    ]);
  });

  test.each([
    ['1: (refuel)\n(sail home far)', 'line 2, column 1: some steps have a time'],
    ['1: (refuel)\n2:', 'no action follows this time'],
    ['refuel', 'expected (action arg ...)'],
  ])('is refused as %j', (text, message) => {
    expect(() => parsePlan(text)).toThrow(message);
  });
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
