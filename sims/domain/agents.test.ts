import { describe, expect, test } from 'vitest';
import { makeScenario } from '../../engine/runs/scenario.ts';
import { Session } from '../../engine/runs/session.ts';
import { FERRY_DOMAIN, FERRY_PROBLEM } from '../../engine/testing/tasks.ts';
import { readModel } from '../../engine/tsal/read.ts';
import { domainWorld } from './index.ts';

async function playTrial({ world = domainWorld, agent = 'adaptive', novelty, games, ...choices }) {
  const claims = [];
  const scenario = makeScenario(world, {
    agent,
    novelties: novelty && [{ novelty, onset: 1 }],
    ...choices,
  });
  const session = new Session(world, scenario, world.agents[agent], {
    onJournal: (it) => it.status === 'confirmed' && claims.push(`${it.kind}: ${it.claim}`),
  });
  while (session.run.games.length < games) await session.playGame();
  return {
    claims,
    wins: session.run.games.map((it) => it.outcome.won),
    reports: session.run.games.map((it) => it.report.reported),
  };
}

test.each(Object.keys(domainWorld.presets))(
  '%s is won, and its chance and rivals raise no alarm',
  async (preset) => {
    const { wins, reports } = await playTrial({ preset, games: 4 });
    expect([wins, reports]).toEqual([Array(4).fill(true), Array(4).fill(false)]);
  },
);

test.each(Object.entries(domainWorld.novelties))(
  '%s is reported, and overcome',
  async (_id, novelty) => {
    const { wins, reports } = await playTrial({ novelty, preset: novelty.preset, games: 3 });
    expect([reports[0], reports.at(-1), wins.at(-1)]).toEqual([false, true, true]);
  },
);

test('a hidden precondition is learned from what tells failures from successes', async () => {
  const trial = { novelty: domainWorld.novelties['one-at-a-time'], games: 3 };
  expect((await playTrial(trial)).claims).toContainEqual(
    expect.stringMatching(/^guard: .*load.*space/),
  );
  expect((await playTrial({ ...trial, agent: 'baseline' })).wins).toEqual([true, false, false]);
});

describe('a PDDL task', () => {
  const { model } = readModel({ domain: FERRY_DOMAIN, problem: FERRY_PROBLEM });

  test('is a world as it stands', async () => {
    expect(await playTrial({ world: domainWorld.withDomain(model), games: 2 })).toMatchObject({
      wins: [true, true],
      reports: [false, false],
    });
  });

  test('refuses a patch that misuses a predicate, naming its place', () => {
    const world = domainWorld.withDomain(model);
    const rules = { problem: { goal: { odd: '(at red)' } } };
    const novelty = { world: world.id, title: 'Odd', level: 'goals', rules };
    expect(() => makeScenario(world, { novelties: [{ novelty, onset: 0 }] })).toThrow(
      'problem.goal.odd: "at" takes 2 arguments',
    );
  });
});
