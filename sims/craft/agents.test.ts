import { expect, test } from 'vitest';
import { parseDomain } from '../../engine/pddl/parse-domain.ts';
import { parseProblem } from '../../engine/pddl/parse-problem.ts';
import { writeDomain, writeProblem } from '../../engine/pddl/write.ts';
import { makeScenario } from '../../engine/runs/scenario.ts';
import { Session } from '../../engine/runs/session.ts';
import { gameWith, playTrial } from '../testing/craft.ts';
import { craftBridge } from './bridge/index.ts';
import { craft } from './index.ts';

test('the baseline wins 100 of 100 normal games', async () => {
  const { wins, entries } = await playTrial({ agent: 'baseline', games: 100 });
  expect(wins).toBe(100);
  expect(entries('surprise')).toEqual([]);
});

test('with fences the baseline loses, while the adaptive agent reports them and wins', async () => {
  const trial = { novelty: 'fences', onset: 2, games: 6 };
  const baseline = await playTrial({ ...trial, agent: 'baseline' });
  expect(baseline.scores.slice(2)).toEqual([0, 0, 0, 0]);
  expect(baseline.reports).not.toContain(true);
  const adaptive = await playTrial(trial);
  expect(adaptive.wins).toBe(6);
  expect(adaptive.reports).toEqual([false, false, true, true, true, true]);
  expect(adaptive.entries('hypothesis')).toContainEqual(
    expect.objectContaining({ kind: 'remove-novelty', status: 'confirmed', game: 2 }),
  );
});

test('trees that will not break are avoided through Bad Args', async () => {
  const trial = { novelty: 'stubborn-trees', games: 10 };
  const adaptive = await playTrial(trial);
  expect(adaptive.wins).toBe(10);
  expect(adaptive.entries('hypothesis')).toContainEqual(
    expect.objectContaining({ kind: 'bad-args', status: 'confirmed' }),
  );
  expect((await playTrial({ ...trial, agent: 'baseline' })).wins).toBeLessThan(5);
});

test.each([
  [3, 'I expected +4 planks, but got +3 planks'],
  [5, 'I expected +4 planks, but got +5 planks'],
])('a yield of %d planks is noted and leads to a new plan', async (planks, text) => {
  const { journal, wins, reports } = await playTrial({
    novelty: { recipes: { planks: { gives: { planks }, told: { gives: { planks: 4 } } } } },
  });
  const surprise = journal.find(({ type }) => type === 'surprise');
  expect(surprise.text).toContain(text);
  expect(journal).toContainEqual(expect.objectContaining({ type: 'plan', step: surprise.step }));
  expect([wins, reports]).toEqual([1, [true]]);
});

test('the domain follows the recipes and the goal that the world reports', async () => {
  const novelty = {
    goal: { item: 'stool', count: 2 },
    recipes: { stool: { takes: { stick: 3, log: 1 }, gives: { stool: 1 } } },
  };
  expect((await playTrial({ agent: 'baseline', novelty })).wins).toBe(1);
});

test('the model is proper PDDL', () => {
  const game = gameWith({ layout: { axe: { count: 1 } } });
  const task = craftBridge(game.match.rules).perceive(game.see(), {
    met: [],
    names: {},
    unseen: [],
  }).task;
  const domain = parseDomain(writeDomain(task.domain));
  expect({ domain, problem: parseProblem(writeProblem(task), domain) }).toEqual(task);
});

test.each([
  ['phase-1', [...Array(12).keys()]],
  ['phase-2', [2]],
])("a person's meddling raises no alarm in %s", async (preset, seeds) => {
  for (const seed of seeds) {
    const session = new Session(
      craft,
      makeScenario(craft, { seed, preset }),
      craft.agents.adaptive,
    );
    const person = craft.agents.random.create({ seed });
    await session.startGame();
    for (let turn = 0; !session.run.match.outcome; turn++) {
      if (turn < 200 && turn % 12 > 1) await session.stepByHand(person.decide(session.observation));
      else await session.step();
    }
    expect(session.run.game.report).toMatchObject({ reported: false, explanation: '' });
  }
});

test('what the agent has learned survives being serialised', async () => {
  const { session } = await playTrial({ novelty: 'fences' });
  const memory = JSON.parse(JSON.stringify(session.seat.memory));
  const { adaptive } = craft.agents;
  const journal = [];
  const reborn = { ...adaptive, create: (context) => adaptive.create({ ...context, memory }) };
  const next = new Session(craft, { ...session.run.scenario, seed: 2 }, reborn, {
    onJournal: (it) => journal.push(it),
  });
  await next.playGame();
  expect(next.run.game).toMatchObject({ outcome: { won: true }, report: { reported: true } });
  // Its own tap may fill the one gap in a fence, which it has no model of.
  const surprises = journal.filter(({ type }) => type === 'surprise');
  expect(surprises.filter(({ kind }) => kind !== 'unmet-assertion')).toEqual([]);
});

test.each([
  [
    'a name that spells another step',
    { recipes: { 'tap-table': { takes: { log: 1 }, gives: { gem: 1 } } } },
  ],
  ['a goal that is met from the start', { goal: { item: 'log' }, inventory: { log: 1 } }],
])('%s misleads nobody', async (_name, novelty) => {
  const { wins, entries } = await playTrial({ novelty });
  expect(wins).toBe(1);
  expect(entries('hypothesis').filter(({ status }) => status === 'confirmed')).toEqual([]);
});
