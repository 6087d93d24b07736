import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPace } from '../base/pace.ts';
import { holds } from '../pddl/evaluate.ts';
import { bindingOf, State } from '../pddl/state.ts';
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

/** The least cost by Dijkstra's algorithm on the lifted task; undefined if there is no plan. */
function leastCost(task) {
  const cost = (state) => state.values.get('total-cost');
  const open = [State.initial(task)];
  const closed = new Set();
  while (open.length > 0) {
    const state = open.sort((a, b) => cost(b) - cost(a)).pop();
    const key = [[...state.facts].sort(), [...state.values].slice(1)].join();
    if (closed.has(key)) continue;
    closed.add(key);
    if (holds(task.problem.goal, state)) return cost(state);
    for (const action of task.domain.actions) {
      for (const args of [['a'], ['b']]) {
        if (holds(action.precondition, state, bindingOf(action, args)))
          open.push(state.after(action, args));
      }
    }
  }
}

test('it agrees with brute force on solvability and on least cost', async () => {
  const outcomes = { solved: 0, unsolvable: 0, long: 0 };
  await fc.assert(
    fc.asyncProperty(smallTasks, async ({ domain, problem }) => {
      const task = taskOf(domain, problem);
      const least = leastCost(task);
      const { status, steps } = await findPlan(task, { optimize: 'full' });
      expect(status).toBe(least === undefined ? 'unsolvable' : 'solved');
      if (least !== undefined)
        expect(validatePlan(task, steps)).toEqual({ valid: true, cost: least });
      outcomes[status]++;
      if (steps.length > 1) outcomes.long++;
    }),
    { seed: 1, numRuns: 400 },
  );
  expect(Math.min(...Object.values(outcomes))).toBeGreaterThan(10);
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

test('a task whose grounding explodes is stopped by the time limit', async () => {
  const objects = Array.from({ length: 100 }, (_, index) => `o${index}`).join(' ');
  const task = taskOf(
    '(define (domain d) (:predicates (p ?a ?b ?c ?d ?e)) (:action a :parameters (?a ?b ?c ?d ?e) :effect (p ?a ?b ?c ?d ?e)))',
    `(define (problem p) (:domain d) (:objects ${objects}) (:init) (:goal (p o1 o2 o3 o4 o5)))`,
  );
  expect((await findPlan(task, { isOutOfTime: () => true })).status).toBe('out-of-time');
});
