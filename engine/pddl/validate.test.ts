import { expect, test } from 'vitest';
import { findPlan } from '../planner/plan.ts';
import { FERRY_DOMAIN, FERRY_PROBLEM, taskOf } from '../testing/tasks.ts';
import { parsePlan } from './parse-plan.ts';
import { validatePlan } from './validate.ts';

const ferry = taskOf(FERRY_DOMAIN, FERRY_PROBLEM);
const PLAN = `(refuel) (load red home) (sail home far) (unload red far) (sail far home)
  (refuel) (load blue home) (sail home far) (unload blue far)`;

test('a good plan is accepted with its metric', () => {
  expect(validatePlan(ferry, parsePlan(PLAN))).toEqual({ valid: true, cost: 7.5 });
});

test.each([
  [
    '(refuel) ',
    '',
    2,
    'it needs (>= (fuel) (width home far)), but (fuel) is 0, (width home far) is 2.5',
  ],
  ['(unload red far)', '', 6, 'it needs (not (full)), which is false'],
  ['(sail home far)', '(sail home home)', 3, 'it needs (not (= home home)), which is false'],
  ['(load red', '(laod red', 2, 'there is no action "laod". Did you mean "load"?'],
  ['(load red', '(load rde', 2, 'there is no object "rde". Did you mean "red"?'],
  ['(load red', '(load far', 2, 'far is not of type vehicle'],
  ['(refuel)', '(refuel home)', 1, 'refuel takes 0 arguments, not 1'],
  ['(unload blue far)', '', null, 'the goal needs (at blue far), which is false'],
])('replacing %s by "%s" fails at step %s', (from, to, step, reason) => {
  expect(validatePlan(ferry, parsePlan(PLAN.replace(from, to)))).toEqual({
    valid: false,
    step,
    reason,
  });
});

const tiny = (action, init, goal) =>
  taskOf(
    `(define (domain d) (:constants k c) (:predicates (p) (done)) (:functions (x) (y) (n ?o)) (:action a ${action}))`,
    `(define (problem p) (:domain d) (:init ${init}) (:goal ${goal}))`,
  );

test.each([
  [
    'effects read the state before the action',
    ':effect (and (assign (x) (y)) (assign (y) (x)))',
    '(= (x) 1) (= (y) 2)',
    '(and (= (x) 2) (= (y) 1))',
    true,
  ],
  ['adding beats deleting', ':effect (and (p) (not (p)))', '', '(p)', true],
  [
    'rounding does not break equality',
    ':effect (increase (x) 0.2)',
    '(= (x) 0.1)',
    '(= (x) 0.3)',
    true,
  ],
  ['an undefined number cannot be increased', ':effect (increase (x) 1)', '', '(and)', false],
  [
    'an undefined number fails even a negated test',
    ':precondition (not (> (x) 0)) :effect ()',
    '',
    '(and)',
    false,
  ],
  ['division by zero is undefined', ':effect (assign (x) (/ 1 (y)))', '(= (y) 0)', '(and)', false],
])('%s', (_name, action, init, goal, valid) => {
  expect(validatePlan(tiny(action, init, goal), parsePlan('(a)')).valid).toBe(valid);
});

test.each([
  ['(or (> (x) 0) (p))', '', false],
  ['(or (p) (> (x) 0))', '', true],
  ['(not (and (> (x) 0) (not (p))))', '', true],
  ['(exists (?o) (> (n ?o) 0))', '', false],
  ['(not (forall (?o) (< (n ?o) 0)))', '(assign (y) 1)', false],
  ['()', '(when (> (x) 0) (p))', false],
  ['()', '(when (and (> (x) 0) (not (p))) (p))', true],
  ['()', '(assign (y) 1) (assign (y) 1)', false],
  ['()', '(increase (y) 1) (when (p) (assign (y) 1))', false],
  ['()', '(increase (y) 1) (when (not (p)) (assign (y) 1))', true],
  ['()', '(forall (?o) (assign (y) 1))', false],
  ['()', '(forall (?o) (assign (n ?o) 1))', true],
  ['()', '(forall (?o) (increase (y) 1))', true],
])(
  'the validator and the planner agree with VAL on %s, %s',
  async (precondition, effects, valid) => {
    const action = `:precondition ${precondition} :effect (and (done) ${effects})`;
    const task = tiny(action, '(p) (= (y) 0) (= (n k) 1)', '(done)');
    expect(validatePlan(task, parsePlan('(a)')).valid).toBe(valid);
    expect((await findPlan(task)).status).toBe(valid ? 'solved' : 'unsolvable');
  },
);

test.each([
  ['2: (refuel) 1: (sail home far)', 'it needs (>= (fuel) (width home far)), but'],
  ['1: (refuel) 1: (sail home far)', 'it has the same time as (refuel), so neither comes first'],
  [
    '1: (refuel) 2: (load red home) 2: (sail home far)',
    'it deletes (moored home), which (load red home) reads at the same time',
  ],
  ['1: (refuel) 1.0005: (refuel)', 'it sets (fuel), which (refuel) sets at the same time'],
  ['1: (refuel) 1: (load red home)', 'the goal needs'],
])('steps happen at their times: %s', (plan, reason) => {
  expect(validatePlan(ferry, parsePlan(plan)).reason).toContain(reason);
});
