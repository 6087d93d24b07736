import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playTrial } from '../testing/craft.ts';

const confirmed = ({ entries }) =>
  entries('hypothesis').filter(({ status }) => status === 'confirmed');

test.each([
  ['missing-precondition', 'need-axe', /only break a tree with the axe in hand/],
  ['missing-precondition', 'false-recipe', /only craft 1 pogo stick .* 1 log/],
  ['remove-novelty', 'guarded-trees', /once no totem is left/],
  ['retry', 'tough-trees', /several tries/],
  ['rewrite-effects', 'short-planks', /\+3 planks/],
  ['rewrite-cost', { blocks: { tree: { breakCost: 5000 } } }, /now costs 5,000/],
  ['other-way', 'scrape', /scrape .* gives \+4 planks/],
  ['probe', 'treasure-chests', /treasure chest gives \+1 rubber/],
  ['rename', 'scrambled-names', /“eter” is tree/],
  ['rename', { senses: { rename: { tree: 'table', table: 'tree' } } }, /“table” is tree/],
  ['detour', 'fog', /better not teleport/],
  ['unseen', { senses: { hide: { log: true } } }, /cannot see it/],
  [
    'do-anything',
    {
      blocks: { tree: { breakable: false } },
      recipes: { log: { takes: {}, gives: { log: 1 }, told: false } },
    },
    /\+1 log/,
  ],
  [
    'needless-precondition',
    {
      goal: { item: 'stool' },
      recipes: {
        stool: { takes: { log: 1 }, gives: { stool: 1 }, told: { takes: { log: 1, glue: 1 } } },
      },
    },
    /need not get 1 glue/,
  ],
])('%s explains %j', async (kind, novelty, claim) => {
  const trial = await playTrial({ novelty, onset: 1, games: 3 });
  expect(confirmed(trial)).toContainEqual(
    expect.objectContaining({ kind, claim: expect.stringMatching(claim) }),
  );
  expect(trial.games.at(-1).outcome.won).toBe(true);
});

test.each([
  ['manner', 'sunny-side-tap', /from the south/],
  ['missing-precondition', 'day-and-night', /no moon about/],
  ['missing-precondition', 'tap-gnawing-beaver', /no beaver about/],
  ['other-way', 'numb-fingers', /at the campfire/],
])('%s explains %s', async (kind, id, claim) => {
  const { rules } = JSON.parse(readFileSync(new URL(`blind/${id}.json`, import.meta.url), 'utf8'));
  const trial = await playTrial({ novelty: rules, games: 5 });
  expect(confirmed(trial)).toContainEqual(
    expect.objectContaining({ kind, claim: expect.stringMatching(claim) }),
  );
  expect(trial.games.at(-1).outcome.won).toBe(true);
});

test('a bad feature carries over to the next map', async () => {
  const trial = await playTrial({ novelty: 'frost', games: 12 });
  expect(confirmed(trial).map(({ claim }) => claim)).toContain(
    'I cannot break a tree that stands in the north.',
  );
  const lastFailure = trial.entries('surprise').findLast(({ kind }) => kind === 'action-failed');
  expect(lastFailure.game).toBeLessThan(8);
});

test('a confirmed hypothesis is withdrawn when the rule changes back', async () => {
  const { session, entries } = await playTrial({ novelty: 'more-logs', games: 3 });
  const rules = { blocks: { tree: { drops: { log: 1 } } } };
  await session.inject({ world: 'craft', title: 'As before', level: 'attributes', rules });
  for (let game = 0; game < 3; game++) await session.playGame();
  expect(entries('hypothesis')).toContainEqual(
    expect.objectContaining({ kind: 'rewrite-effects', status: 'withdrawn' }),
  );
});

test('without a kind of hypothesis, what rests on it is lost', async () => {
  const trial = { novelty: 'fog', onset: 1, games: 2 };
  expect((await playTrial(trial)).wins).toBe(2);
  expect((await playTrial({ ...trial, agent: 'adaptive+no-detour' })).wins).toBe(1);
});

describe('figure 4 of the OpenMIND paper', () => {
  const play = async (novelty) => {
    const trial = { novelty, onset: 2, games: 8 };
    const [adaptive, baseline] = [
      await playTrial(trial),
      await playTrial({ ...trial, agent: 'baseline' }),
    ];
    return { ...adaptive, gains: adaptive.scores.map((it, game) => it - baseline.scores[game]) };
  };

  test('it learns to use an axe that it has', async () => {
    const trial = await play('axe-in-inventory');
    expect(confirmed(trial)).toMatchObject([{ kind: 'preferred-operator', game: 2 }]);
    expect(trial.gains.slice(0, 2)).toEqual([0, 0]);
    for (const gain of trial.gains.slice(3)) expect(gain).toBeGreaterThan(4000);
  });

  test('it makes an axe once, finds that dearer, and stops', async () => {
    const { games, gains, entries } = await play('axe-recipe');
    const makers = games.filter(({ actions }) => actions.includes('craft axe'));
    expect(makers).toHaveLength(1);
    expect(gains[makers[0].index]).toBeLessThan(-4000);
    expect(entries('hypothesis')).toContainEqual(
      expect.objectContaining({ kind: 'prefix-goal', status: 'rejected', game: makers[0].index }),
    );
    for (const gain of gains.slice(makers[0].index + 1)) expect(Math.abs(gain)).toBeLessThan(1000);
  });
});

test('a run of bad luck does not make it write an action off for good', async () => {
  const trial = await playTrial({ novelty: 'random-drops', seed: 3, onset: 1, games: 14 });
  expect(confirmed(trial).map(({ claim }) => claim)).toContain(
    'To break a tree removes it, but gives nothing.',
  );
  expect(trial.wins).toBe(14);
});
