import { expect, test } from 'vitest';
import { gameWith } from '../testing/craft.ts';

test('a renamed thing is seen and acted on under its new name only', () => {
  const game = gameWith({
    inventory: { log: 2 },
    senses: { rename: { log: 'gol', planks: 'sknalp' } },
  });
  expect(JSON.stringify(game.see())).not.toMatch(/"log"|planks/);
  expect(game.act('craft planks').cause).toBe('no-such-recipe');
  expect(game.act('select log').cause).toBe('not-held');
  expect([game.act('craft sknalp').ok, game.act('select gol').ok]).toEqual([true, true]);
  expect(game.see().inventory).toEqual({ gol: 1, sknalp: 4 });
});

test('a hidden thing is still in the way', () => {
  const [{ at }] = gameWith().all('table');
  const game = gameWith({ senses: { hide: { table: true } } });
  expect(game.all('table')).toEqual([]);
  game.act(`teleport ${at.join(' ')}`);
  expect(game.act(`move ${game.see().player.facing}`).cause).toBe('blocked');
});

test('a ghost is seen but cannot be picked up', () => {
  const game = gameWith({ senses: { ghosts: { axe: 1 } } });
  game.goTo('axe');
  game.act(`move ${game.see().player.facing}`);
  expect(game.see().inventory).toEqual({});
  expect(game.all('axe')).toEqual([{ kind: 'axe', at: game.see().player.at }]);
});

test('a rotated view turns places and directions alike, even on an oblong map', () => {
  const map = { width: 20, height: 31 };
  const [plain, turned] = [gameWith({ map }), gameWith({ map, senses: { rotate: 1 } })];
  const [x, y] = plain.all('table')[0].at;
  expect(turned.see().size).toEqual([31, 20]);
  expect(turned.all('table')[0].at).toEqual([30 - y, x]);
  for (const game of [plain, turned]) game.goTo('table');
  plain.act('turn north');
  turned.act('turn east');
  expect(turned.match.hash()).toBe(plain.match.hash());
});

test('recolouring changes the look', () => {
  expect(gameWith({ senses: { recolour: { tree: '#ff0000' } } }).see().looks).toEqual({
    tree: { colour: '#ff0000' },
  });
});

test('noise stays within its bound, varies by step, and leaves the game alone', () => {
  const [plain, noisy] = [gameWith(), gameWith({ senses: { noise: 1 } })];
  const [x, y] = plain.all('table')[0].at;
  const seen = new Set();
  for (let step = 0; step < 30; step++) {
    const { at } = noisy.all('table')[0];
    expect(Math.max(Math.abs(at[0] - x), Math.abs(at[1] - y))).toBeLessThanOrEqual(1);
    seen.add(at.join());
    for (const game of [plain, noisy]) game.act('turn east');
  }
  expect(seen.size).toBeGreaterThan(3);
  expect(noisy.match.hash()).toBe(plain.match.hash());
});
