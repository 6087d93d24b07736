import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPace } from '../base/pace.ts';
import { State } from '../pddl/state.ts';
import { validatePlan } from '../pddl/validate.ts';
import { FERRY_DOMAIN, FERRY_PROBLEM, smallTasks, taskOf } from '../testing/tasks.ts';
import { findPlan } from './plan.ts';

const ferry = taskOf(FERRY_DOMAIN, FERRY_PROBLEM);

/** Two counters move in steps of 2 and must come to differ by 1: endless, and never solved. */
const endless = taskOf(
  `(define (domain d) (:functions (n ?c))
     (:action up :parameters (?c) :effect (increase (n ?c) 2))
     (:action down :parameters (?c) :effect (decrease (n ?c) 2)))`,
  `(define (problem p) (:domain d) (:objects a b) (:init (= (n a) 0) (= (n b) 0))
     (:goal (= (n a) (+ (n b) 1))))`,
);

/** Counters that must come to stand in rising order. */
function counters(values) {
  const names = values.map((_, index) => `c${index}`);
  return taskOf(
    `(define (domain d) (:functions (n ?c))
       (:action up :parameters (?c) :precondition (< (n ?c) 60) :effect (increase (n ?c) 1))
       (:action down :parameters (?c) :precondition (> (n ?c) 0) :effect (decrease (n ?c) 1)))`,
    `(define (problem p) (:domain d) (:objects ${names.join(' ')})
       (:init ${values.map((value, index) => `(= (n c${index}) ${value})`).join(' ')})
       (:goal (and ${names
         .slice(1)
         .map((name, index) => `(<= (+ (n c${index}) 1) (n ${name}))`)
         .join(' ')})))`,
  );
}

/** The least cost by Dijkstra's algorithm on the lifted task; undefined if there is no plan. */
function leastCost(task) {
  const cost = (state) => state.values.get('total-cost');
  const open = [{ state: State.initial(task), steps: [] }];
  const closed = new Set();
  while (open.length > 0) {
    const { state, steps } = open.sort((a, b) => cost(b.state) - cost(a.state)).pop();
    const key = [[...state.facts].sort(), [...state.values].slice(1).sort()].join();
    if (closed.has(key)) continue;
    closed.add(key);
    if (validatePlan(task, steps).valid) return cost(state);
    for (const action of task.domain.actions) {
      for (const args of [['a'], ['b']]) {
        const longer = [...steps, { name: action.name, args }];
        if (state.allows(action, args) && !validatePlan(task, longer).step)
          open.push({ state: state.after(action, args), steps: longer });
      }
    }
  }
}

test('each mode agrees with brute force on solvability, and on least cost where it claims that', async () => {
  const outcomes = { solved: 0, unsolvable: 0, long: 0 };
  await fc.assert(
    fc.asyncProperty(smallTasks, async ({ domain, problem }) => {
      const task = taskOf(domain, problem);
      const least = leastCost(task);
      for (const mode of ['first', 'quick', 'optimize', 'optimal']) {
        const { status, steps, cost, isOptimal } = await findPlan(task, { mode });
        expect(status, mode).toBe(least === undefined ? 'unsolvable' : 'solved');
        outcomes[status]++;
        if (least === undefined) continue;
        expect(validatePlan(task, steps), mode).toEqual({ valid: true, cost });
        if (mode.startsWith('optim')) expect([cost, isOptimal], mode).toEqual([least, true]);
        if (steps.length > 1) outcomes.long++;
      }
    }),
    { seed: 5, numRuns: 300 },
  );
  expect(Math.min(...Object.values(outcomes))).toBeGreaterThan(20);
});

test('each plan that is reported is valid, has the value given, and beats the one before', async () => {
  const task = counters([9, 1, 7, 0, 5, 2]);
  const plans = [];
  await findPlan(task, {
    mode: 'optimize',
    expansions: 30_000,
    onPlan: (plan) => plans.push(plan),
  });
  expect(plans.length).toBeGreaterThan(1);
  for (const [index, { steps, value }] of plans.entries()) {
    expect(validatePlan(task, steps)).toEqual({ valid: true, cost: value });
    expect(value).toBeLessThan(plans[index - 1]?.value ?? Infinity);
  }
});

test('a long chain of comparisons takes little search', async () => {
  const task = counters(Array.from({ length: 30 }, (_, index) => (index * 37) % 59));
  const { steps } = await findPlan(task, { expansions: 100 });
  expect(validatePlan(task, steps).valid).toBe(true);
});

test.each([
  ['maximize (x)', 8],
  ['minimize (* (- (x) 5) (- (x) 5))', 1],
  ['minimize (- (* 3 (total-time)) (* (x) (x)))', -52],
])('a metric that is no sum of costs is optimised too: %s', async (metric, best) => {
  const task = taskOf(
    '(define (domain d) (:functions (x)) (:action up :precondition (< (x) 8) :effect (increase (x) 2)))',
    `(define (problem p) (:domain d) (:init (= (x) 0)) (:goal (> (x) 0)) (:metric ${metric}))`,
  );
  const { steps, isOptimal } = await findPlan(task, { mode: 'optimal' });
  expect([validatePlan(task, steps), isOptimal]).toEqual([{ valid: true, cost: best }, true]);
});

test('the optimal mode gives no plan that it has not proved best', async () => {
  const result = await findPlan(counters([9, 1, 7, 0, 5, 2]), { mode: 'optimal', expansions: 50 });
  expect(result).toMatchObject({ status: 'out-of-time', steps: [] });
});

test('grounding joins atoms, where trying every binding would never end', async () => {
  const names = Array.from({ length: 300 }, (_, index) => `o${index}`);
  const roads = names.slice(1).map((name, index) => `(road ${names[index]} ${name})`);
  const task = taskOf(
    `(define (domain d) (:predicates (at ?a) (road ?a ?b))
       (:action leap :parameters (?e ?c ?a ?f ?b ?d)
         :precondition (and (road ?e ?f) (road ?a ?b) (road ?c ?d) (road ?b ?c) (road ?d ?e) (at ?a))
         :effect (and (not (at ?a)) (at ?f))))`,
    `(define (problem p) (:domain d) (:objects ${names.join(' ')})
       (:init (at o0) ${roads.join(' ')}) (:goal (at o295)))`,
  );
  expect(await findPlan(task)).toMatchObject({ status: 'solved', operators: 59, cost: 59 });
});

test('a result does not depend on how the search is paced', async () => {
  const task = counters([9, 1, 7, 0, 5, 2]);
  const options = { mode: 'optimize', expansions: 20_000 };
  const [paced, other] = await Promise.all([
    findPlan(task, { ...options, pace: createPace() }),
    findPlan(ferry, { ...options, pace: createPace() }),
  ]);
  expect([paced, other]).toEqual([await findPlan(task, options), await findPlan(ferry, options)]);
});

test('a task with no plan is proved to have none', async () => {
  const task = taskOf(FERRY_DOMAIN, FERRY_PROBLEM.replaceAll('2.5', '3'));
  expect((await findPlan(task)).status).toBe('unsolvable');
});

test('the expansion limit is exact', async () => {
  expect(await findPlan(endless, { expansions: 1234 })).toMatchObject({
    status: 'out-of-time',
    expansions: 1234,
  });
});

test('the memory limit ends a search cleanly, and the next one is unharmed', async () => {
  expect((await findPlan(endless, { memory: 1 << 20 })).status).toBe('out-of-memory');
  expect(validatePlan(ferry, (await findPlan(ferry)).steps).valid).toBe(true);
});

test('a running search can be cancelled from another task, and others may run meanwhile', async () => {
  const controller = new AbortController();
  const searching = findPlan(endless, { pace: createPace(controller.signal) });
  expect((await findPlan(ferry)).status).toBe('solved');
  setTimeout(() => controller.abort(new Error('enough')));
  await expect(searching).rejects.toThrow('enough');
});

test('a task whose grounding explodes is stopped by the time limit, or cancelled', async () => {
  const objects = Array.from({ length: 100 }, (_, index) => `o${index}`).join(' ');
  const task = taskOf(
    '(define (domain d) (:predicates (p ?a ?b ?c ?d ?e)) (:action a :parameters (?a ?b ?c ?d ?e) :effect (p ?a ?b ?c ?d ?e)))',
    `(define (problem p) (:domain d) (:objects ${objects}) (:init) (:goal (p o1 o2 o3 o4 o5)))`,
  );
  expect((await findPlan(task, { isOutOfTime: () => true })).status).toBe('out-of-time');
  const pace = createPace(AbortSignal.abort(new Error('enough')));
  await expect(findPlan(task, { pace })).rejects.toThrow('enough');
});
