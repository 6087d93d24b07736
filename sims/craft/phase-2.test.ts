import { expect, test } from 'vitest';
import { gameWith, playTrial } from '../testing/craft.ts';

const ALONE = { layout: { pogoist: { count: 0 } } };
const phase2 = (rules = ALONE) => gameWith(rules, 1, 'phase-2');

test('ore needs the pickaxe in hand', () => {
  const { act, goTo, see } = phase2();
  goTo('diamond_ore');
  expect(act('break').cause).toBe('no-effect');
  act('select pickaxe');
  expect(act('break')).toEqual({ ok: true, cost: 600 });
  expect(see().inventory.diamond).toBe(9);
});

test('the safe is behind a door, seen only from inside, and needs the key from the chest', () => {
  const { act, goTo, all, see } = phase2();
  const enter = ({ from }) => act(`teleport ${from[0] + 1} ${from[1] + 1}`);
  const sideRooms = see().rooms.slice(1);
  expect(all('safe')).toEqual([]);
  expect(enter(sideRooms[0]).cause).toBe('unreachable');
  goTo('chest');
  act('use');
  while (all('door').length > 0) {
    goTo('door');
    act('use');
  }
  expect(sideRooms.some((room) => enter(room).ok && all('safe').length > 0)).toBe(true);
  expect(all('tree')).toEqual([]);
  goTo('safe');
  expect(act('use').cause).toBe('no-effect');
  act('select key');
  expect(act('use').ok).toBe(true);
  expect(see().inventory.diamond).toBe(18);
  expect(act('use').ok).toBe(false);
});

test('a felled tree leaves a sapling, which grows when placed', () => {
  const { act, goTo, all, see } = phase2();
  goTo('tree');
  act('break');
  for (let turn = 0; turn < 3; turn++) act('wait');
  expect(all('sapling')).toEqual([]);
  for (let turn = 0; turn < 4; turn++) act('wait');
  goTo('sapling');
  act(`move ${see().player.facing}`);
  act('place sapling');
  expect(all('tree')).toHaveLength(5);
});

test('a trade needs the trader in front and the goods', () => {
  const { act, goTo, see } = phase2({ ...ALONE, inventory: { platinum: 1 } });
  expect(act('trade titanium').cause).toBe('nothing-there');
  goTo('smith');
  expect(act('trade diamond').cause).toBe('no-such-offer');
  expect(act('trade titanium').ok).toBe(true);
  expect(act('trade titanium').cause).toBe('missing-items');
  expect(see().inventory).toEqual({ pickaxe: 1, titanium: 1 });
});

test('the rival takes two trees, and then no more', () => {
  const { act, all } = phase2({});
  for (let turn = 0; turn < 60; turn++) act('wait');
  expect(all('tree')).toHaveLength(3);
});

test('normal games are won, and the rival is no novelty', async () => {
  const { wins, reports } = await playTrial({ preset: 'phase-2', games: 40 });
  expect(wins).toBe(40);
  expect(reports).not.toContain(true);
});

test('traders in the side rooms are found by exploring', async () => {
  const { wins, entries } = await playTrial({ preset: 'phase-2', novelty: 'hidden-traders' });
  expect(wins).toBe(1);
  expect(entries('hypothesis')).toContainEqual(
    expect.objectContaining({ kind: 'explore', status: 'confirmed' }),
  );
});

test("an actor's deed does not give away a hidden kind", () => {
  const { act, all } = phase2({ senses: { hide: { tree: true } } });
  act('wait');
  act('wait');
  expect(all('pogoist')[0].did).toEqual({ verb: 'break', target: null });
});
