import { expect, test } from 'vitest';
import { trialsIn } from '../testing/trials.ts';
import { arena } from './index.ts';

const trial = trialsIn(arena);

const beliefsAfter = ({ session }) => session.memory.docket.held;
const rulesAfter = (run) =>
  beliefsAfter(run).flatMap(({ patch }) => Object.values(patch.events ?? {}));

test('normal games are won without a surprise, and scored by the time left', async () => {
  const { wins, scores, games, entries } = await trial({ games: 4 });
  expect([wins, entries('surprise')]).toEqual([4, []]);
  expect(scores[0]).toBe((2000 - games[0].actions.length) / 2000);
});

test.each(['spinning', 'oversteer', 'hot-walls', 'teleporters'])(
  '%s is inferred as it was written',
  async (novelty) => {
    const run = await trial({ novelty, games: 3 });
    expect(rulesAfter(run)).toMatchObject(Object.values(arena.novelties[novelty].rules.events));
    expect(run.wins).toBe(3);
  },
);

test('a changed number is fitted, and a habit is counted', async () => {
  const run = await trial({
    novelty: { player: { step: 11 }, enemies: { habits: { chase: 0.8 } } },
  });
  const [step, chase] = ['player.step', 'chase'].map(
    (key) => beliefsAfter(run).find((it) => it.key === key).patch,
  );
  expect(step).toEqual({ player: { step: 11 } });
  expect(Math.abs(chase.enemies.habits.chase - 0.8)).toBeLessThan(0.2);
});

test('a rule that is thrown in mid-game is found, though earlier ticks speak against it', async () => {
  const { session } = await trial({ games: 0, seed: 3 });
  await session.startGame();
  for (let tick = 0; tick < 10; tick++) await session.step();
  await session.inject(arena.novelties['tiring-steps']);
  while (!session.run.match.outcome) await session.step();
  expect(rulesAfter({ session })).toMatchObject([{ on: 'moved', do: '(decrease (health) 1)' }]);
});

test('turrets: the baseline dies on them, and the oracle needs no experiment', async () => {
  expect((await trial({ novelty: 'turrets', agent: 'baseline' })).wins).toBe(0);
  expect((await trial({ novelty: 'turrets', agent: 'oracle' })).wins).toBe(1);
});

test('where waiting wears armour down, the agent finds that out after shooting has failed', async () => {
  const { rules } = arena.novelties.turrets;
  const dent = { after: 'nothing', do: '(decrease (armour ?thing) 5)' };
  const run = await trial({
    novelty: { ...rules, layout: { ...rules.layout, ammo: 40 }, events: { ...rules.events, dent } },
  });
  const verdicts = run
    .entries('hypothesis')
    .filter(({ kind, status }) => kind === 'probe' && /confirmed|rejected/.test(status));
  expect(verdicts.at(0)).toMatchObject({
    status: 'rejected',
    claim: expect.stringContaining('“shoot”'),
  });
  expect(verdicts.at(-1)).toMatchObject({
    status: 'confirmed',
    claim: expect.stringContaining('“nothing”'),
  });
  expect(run.wins).toBe(1);
});

test('it can say what going for another target would cost', async () => {
  const { session } = await trial({ games: 0, preset: 'four-of-each' });
  await session.startGame();
  const [own, other] = await Promise.all(
    (await session.rivals()).slice(0, 2).map((it) => it.imagine()),
  );
  expect(own.steps).toHaveLength(4);
  expect(other.cost).toBeGreaterThanOrEqual(own.cost);
});
