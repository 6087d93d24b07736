import { expect, test } from 'vitest';
import { NOVELTY_LEVELS } from '../../../engine/rules/novelty.ts';
import { makeScenario } from '../../../engine/runs/scenario.ts';
import { scrambled } from '../../../engine/runs/scramble.ts';
import { playTrial } from '../../testing/craft.ts';
import { craft } from '../index.ts';

const novelties = Object.entries(craft.novelties);
const scramble = (novelty) =>
  scrambled(craft, makeScenario(craft, { novelties: [{ novelty, onset: 0 }] })).novelties[0]
    .novelty;

test('the catalog covers every level and difficulty', () => {
  expect(novelties.length).toBeGreaterThanOrEqual(30);
  expect(new Set(novelties.map(([, it]) => it.level))).toEqual(new Set(NOVELTY_LEVELS));
  expect(new Set(novelties.map(([, it]) => it.difficulty)).size).toBe(3);
});

test.each(novelties)('%s is won by the oracle', async (id, { preset }) => {
  expect((await playTrial({ agent: 'oracle', novelty: id, preset, games: 1 })).wins).toBe(1);
});

test.each(novelties)('%s, scrambled, is reported and overcome', async (_id, novelty) => {
  const { rules, preset } = scramble(novelty);
  const { reports, games } = await playTrial({ novelty: rules, preset, onset: 1, games: 4 });
  expect([reports[0], reports[3], games[3].outcome.won]).toEqual([false, true, true]);
});

test('scrambling renames what a novelty adds, in formulas too, and nothing else', () => {
  const { rules } = scramble(craft.novelties['guarded-trees']);
  const [name] = Object.keys(rules.blocks);
  expect(JSON.stringify(rules)).not.toContain('totem');
  expect(JSON.parse(JSON.stringify(rules).replaceAll(name, 'totem'))).toEqual(
    craft.novelties['guarded-trees'].rules,
  );
});
