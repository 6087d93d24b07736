// The agent in a world that has nothing of crafting: parcels and vans, written in PDDL.
import { expect, test } from 'vitest';
import { parseDomain } from '../pddl/parse-domain.ts';
import { parseProblem } from '../pddl/parse-problem.ts';
import { writeCall, writeCondition } from '../pddl/write.ts';
import { adaptiveAgent } from './planners.ts';

const PARCELS = ['p1', 'p2', 'p3', 'p4'];
const domain = parseDomain(`(define (domain post) (:types parcel van)
  (:predicates (delivered ?p - parcel)) (:functions (fare ?v - van) (total-cost))
  (:action deliver :parameters (?p - parcel ?v - van) :precondition (not (delivered ?p))
    :effect (and (increase (total-cost) 10) (increase (total-cost) (fare ?v)) (delivered ?p))))`);

const problemOf = (delivered) =>
  parseProblem(
    `(define (problem round) (:domain post) (:objects ${PARCELS.join(' ')} - parcel cheap dear - van)
      (:init (= (fare cheap) 1) (= (fare dear) 5) ${delivered.map((it) => `(delivered ${it})`).join(' ')})
      (:goal (forall (?p - parcel) (delivered ?p))) (:metric minimize (total-cost)))`,
    domain,
  );

const none = () => [];
const bridge = {
  watched: new Set(['delivered']),
  hindranceOf: (cause) => cause,
  wait: { verb: 'wait' },
  giveUp: { verb: 'give-up' },
  perceive: (delivered) => ({
    task: { domain, problem: problemOf(delivered) },
    sights: [],
    oddities: [],
    sideEffects: new Map(),
    toolInUse: null,
    words: {
      step: writeCall,
      change: writeCall,
      condition: writeCondition,
      operator: ({ name }) => name,
      object: String,
      kind: String,
      cause: String,
      placeOf: () => undefined,
    },
    moveFor: ({ name, args }) => ({ action: { verb: name, args }, completes: true }),
    isCoveted: () => false,
    standIn: () => undefined,
    options: none,
    tools: none,
    manners: none,
    features: none,
    near: none,
  }),
};

/** `hidden` gives the result of each delivery, in the true rules. */
async function play(hidden) {
  const [journal, actions] = [[], []];
  const agent = adaptiveAgent(() => bridge).create({ record: (it) => journal.push(it) });
  let delivered = [];
  agent.startGame({ game: 0, observation: delivered });
  while (delivered.length < PARCELS.length && actions.at(-1)?.verb !== 'give-up') {
    const action = await agent.decide(delivered);
    actions.push(action);
    const result = { ok: true, cost: 10, ...(action.args && hidden(...action.args)) };
    if (action.args && result.ok) delivered = [...delivered, action.args[0]];
    agent.observe({ action, result, observation: delivered });
  }
  const won = delivered.length === PARCELS.length;
  const report = agent.endGame({ won, score: Number(won) });
  const confirmed = journal.filter(({ status }) => status === 'confirmed');
  return { won, report, journal, actions, confirmed };
}

const fails = (cause) => ({ ok: false, cause });

test('under the known rules it takes the cheapest plan and reports nothing', async () => {
  const { actions, report } = await play(() => ({}));
  expect(actions.map(({ args }) => args[1])).toEqual(['cheap', 'cheap', 'cheap', 'cheap']);
  expect(report.reported).toBe(false);
});

test('an argument that fails in any company is avoided by itself', async () => {
  const { won, actions, confirmed } = await play((_, van) => van === 'cheap' && fails('absence'));
  expect(won).toBe(true);
  expect(confirmed).toContainEqual(
    expect.objectContaining({ kind: 'bad-args', claim: expect.stringMatching(/^Cheap is not/) }),
  );
  const wasted = actions.filter(({ args }) => args[1] === 'cheap').map(({ args }) => args[0]);
  expect(new Set(wasted).size).toBe(2);
});

test('an action that works every third time is retried, with one surprise in all', async () => {
  let tries = 0;
  const { won, confirmed, journal } = await play(() => ++tries % 3 > 0 && fails('refusal'));
  expect(won).toBe(true);
  expect(confirmed.map(({ kind }) => kind)).toContain('retry');
  expect(journal.filter(({ type }) => type === 'surprise')).toHaveLength(1);
});

test('a new price is learned, and shown as a diff of the domain', async () => {
  const { confirmed } = await play(() => ({ cost: 70 }));
  expect(confirmed).toHaveLength(1);
  expect(confirmed[0].diff).toMatch(/^- +\(increase \(total-cost\) 10\)$/m);
  expect(confirmed[0].diff).toMatch(/^\+ +\(increase \(total-cost\) 70\)$/m);
});

test('where nothing helps, it asks for help and then gives up', async () => {
  const { won, journal, actions, report } = await play(() => fails('refusal'));
  expect([won, report.reported]).toEqual([false, true]);
  expect(journal.map(({ type }) => type).join()).toMatch(/,help,give-up,/);
  expect(actions.length).toBeLessThan(150);
});
