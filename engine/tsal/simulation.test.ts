import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../base/random.ts';
import { holds } from '../pddl/evaluate.ts';
import { State } from '../pddl/state.ts';
import { smallTasks, taskOf } from '../testing/tasks.ts';
import { Machine } from './machine.ts';
import { readModel } from './read.ts';
import { likeliest } from './rivals.ts';
import { Simulation } from './simulation.ts';
import { takeTurn } from './turn.ts';

function begun(sources, choose = likeliest) {
  const simulation = Simulation.of(Machine.of(readModel(sources).model));
  simulation.begin(choose);
  return {
    simulation,
    fact: (key) => simulation.facts.entries()[key],
    /** With no name, it waits. */
    turn(name, ...args) {
      const binding = name && simulation.bindingFor({ name, args });
      return takeTurn(simulation, binding && { name, binding }, (_agent, [first]) => first, choose);
    },
  };
}

const play = (rules, { init = '', more = '(:goal (q))', choose } = {}) =>
  begun(
    {
      domain: `(define (domain d) (:types thing) (:constants a b - thing)
        (:predicates (p) (q) (on ?t - thing))
        (:fluents (n) - int (m) - int (blank) - int (level :bounds 0 2 1) - int (self) - thing) ${rules})`,
      problem: `(define (problem p) (:domain d) (:init (= (n) 0) (= (m) 0) (= (level) 0) ${init}) ${more})`,
    },
    choose,
  );
const rule =
  (kind) =>
  (name, precondition, effect, more = '') =>
    `(:${kind} ${name} :parameters () ${more} :precondition ${precondition} :effect ${effect})`;
const [action, event] = [rule('action'), rule('event')];

test('effects read the state before them, and adding beats deleting', () => {
  const { turn, fact } = play(action('go', '()', '(and (p) (not (p)) (+ (n) 2) (= (m) (n)))'));
  turn('go');
  expect(['(p)', '(n)', '(m)'].map(fact)).toEqual([true, 2, 0]);
});

test('a number is rounded, and kept within its bounds', () => {
  const { turn, fact } = play(action('pour', '()', '(+ (level) 1.26)'));
  expect([1, 2].map(() => (turn('pour'), fact('(level)')))).toEqual([1.3, 2]);
});

test('no comparison with an undefined fluent holds', () => {
  const { simulation } = play(
    ['=', '!=', '<'].map((it, index) => action(`act${index}`, `(${it} (blank) 1)`, '(p)')).join(''),
  );
  expect(simulation.steps(9)).toEqual([]);
});

test('a process runs in each unit of an action, a timed fact comes on time, and events follow both', () => {
  const { turn, fact } = play(
    `(:processes (+ (n) 1)) ${action('nap', '()', '()', ':duration (3)')} ${event('see', '(and (p) (not (q)))', '(and (q) (= (m) (n)))')}`,
    { more: '(:timed-init (:at 4 (p))) (:goal (q))' },
  );
  expect([turn('nap').cost, fact('(n)'), fact('(p)')]).toEqual([3, 3, undefined]);
  turn('nap');
  expect(['(q)', '(m)'].map(fact)).toEqual([true, 6]);
});

test('an event that stays applicable fires once a step, from before the first', () => {
  const { turn, fact } = play(event('tick', '()', '(+ (n) 1)'));
  expect([fact('(n)'), (turn(), fact('(n)'))]).toEqual([1, 2]);
});

test("an event's duration delays its effects", () => {
  const { turn, fact } = play(event('fuse', '(p)', '(and (not (p)) (q))', ':duration (2)'), {
    init: '(p)',
  });
  expect([1, 2].map(() => (turn(), fact('(q)')))).toEqual([undefined, true]);
});

test('an inter-arrival time is memoryless: the chance depends on the length of the step alone', () => {
  const asked = [];
  const { turn } = play(
    `${action('nap', '()', '()', ':duration (8)')} ${event('rain', '()', '(p)', ':interarrival (exponential mean 4)')}`,
    { choose: ([chance]) => (asked.push(chance), 1) },
  );
  for (const name of [undefined, 'nap', undefined]) turn(name);
  expect(asked).toEqual([0.2212, 0.8647, 0.2212].map((it) => expect.closeTo(it, 4)));
});

test('events that set each other off for ever are cut off, and the game goes on', () => {
  const { turn, fact, simulation } = play(
    event('off', '(p)', '(not (p))') + event('on', '(not (p))', '(p)') + action('go', '()', '(q)'),
  );
  turn('go');
  expect([...simulation.warnings.values()]).toEqual([
    expect.stringMatching(/^the event "on" was still firing after 1,000 firings.*cut off/),
  ]);
  expect(fact('(q)')).toBe(true);
});

test('another agent steps towards its own goal, and rests there', () => {
  const { turn, fact } = play(
    action('up', '(on (self))', '(+ (n) 1)') +
      action('down', '(on (self))', '(- (n) 1)') +
      action('jump', '()', '(= (n) 2)'),
    {
      init: '(= (self) a) (on b)',
      more: '(:goal (or (and (= (self) a) (q)) (and (= (self) b) (>= (n) 2))))',
    },
  );
  const taken = [1, 2, 3].map(() => turn().rivals.map(({ step }) => step.name));
  expect([taken, fact('(self)')]).toEqual([[['up'], ['up'], []], 'a']);
});

test("on plain PDDL it agrees with the planner's states", () => {
  fc.assert(
    fc.property(smallTasks, fc.nat(), ({ domain, problem }, seed) => {
      // The two have their own rules for a number with no value.
      const sources = { domain, problem: problem.replace('(:init', '(:init (= (late) 0)') };
      const [{ simulation, turn }, dice] = [begun(sources), new Random(seed)];
      const task = taskOf(sources.domain, sources.problem);
      let state = State.initial(task);
      for (let taken = 0, steps; taken < 4 && (steps = simulation.steps(9)).length > 0; taken++) {
        const { name, args } = dice.pick(steps);
        const action = task.domain.actions.find((it) => it.name === name);
        expect(state.allows(action, args)).toBe(true);
        turn(name, ...args);
        state = state.after(action, args);
      }
      expect(simulation.meets(simulation.machine.goal)).toBe(holds(task.problem.goal, state));
    }),
    { seed: 1, numRuns: 60 },
  );
});
