import { expect, test } from 'vitest';
import { mergePatch } from '../../engine/rules/patch.ts';
import { trialsIn } from '../testing/trials.ts';
import { board } from './index.ts';

const trial = trialsIn(board);

/** What the agent believes after watching a person who buys all and otherwise passes. It saves the time of rollouts. */
async function believedAfter(novelty, games = 1) {
  const { session } = await trial({ novelty, games: 0 });
  for (let game = 0; game < games; game++) {
    await session.startGame();
    while (!session.run.match.outcome)
      await session.stepByHand({ verb: session.observation.phase === 'buy' ? 'buy' : 'pass' });
  }
  const patches = session.memory.docket.held.map(({ patch }) => patch);
  return { rules: patches.reduce(mergePatch, {}), report: session.run.game.report };
}

test('normal games raise no alarm', async () => {
  expect(await believedAfter(undefined, 4)).toMatchObject({
    rules: {},
    report: { reported: false },
  });
});

test.each(['doubles-only', 'allowance', 'jail-deeds', 'one-rent', 'jail-rent', 'winners-curse'])(
  '%s is inferred as it was written',
  async (id) => {
    const { rules } = await believedAfter(id, id === 'jail-deeds' ? 3 : 1);
    expect(Object.values(rules.events)).toMatchObject(
      Object.values(board.novelties[id].rules.events),
    );
  },
);

test.each(['toll', 'heavy-taxes', 'high-rents', 'dear-houses', 'third-die', 'long-street'])(
  '%s is inferred as its patch',
  async (id) => {
    expect((await believedAfter(id)).rules).toMatchObject(board.novelties[id].rules);
  },
);

test('dice that show only even numbers are found out by counting', async () => {
  const { rules } = await believedAfter('even-dice');
  expect(rules.dice.weights.map((it) => it > 5)).toEqual([false, true, false, true, false, true]);
});

test('a new square is read off the board, and its tax is learned', async () => {
  const novelty = {
    squares: { reef: { kind: 'tax', tax: 77 } },
    layout: { track: { reef: { order: 6.5, width: 5 } } },
  };
  const { rules } = await believedAfter(novelty);
  expect(Object.values(rules.squares)).toMatchObject([{ kind: 'tax', tax: 77 }]);
});

test('rollouts choose a trade that no rule of thumb would, where it pays', async () => {
  const { games, scores } = await trial({ agent: 'oracle', novelty: 'jail-deeds', preset: 'duel' });
  expect(games[0].actions.filter((it) => /^offer \d \S+ - -/.test(it)).length).toBeGreaterThan(2);
  expect(scores[0]).toBeGreaterThan(0.5);
});

test.each([
  [
    'two squares under one name',
    { senses: { rename: { 'eel-alley': 'bait-row', tide: 'toString' } } },
  ],
  ['a deck on another square', { squares: { beach: { kind: 'cards', deck: 'tide' } } }],
])('%s is read off the board, and no rule is invented', async (_name, novelty) => {
  const { rules, report } = await believedAfter(novelty);
  expect([rules.events, report.reported]).toEqual([undefined, true]);
});
