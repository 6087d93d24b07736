import { describe, expect, test } from 'vitest';
import { gameWith } from '../testing/craft.ts';

const OPPOSITE = { north: 'south', south: 'north', east: 'west', west: 'east' };

/** Leaves the player facing a tap that stands beside a block of this kind. */
function placeTapBy(game, kind) {
  game.goTo(kind);
  game.act(`move ${OPPOSITE[game.see().player.facing]}`);
  return game.act('place tap');
}

test('a default map has five trees and a table, each with a free side', () => {
  for (let seed = 0; seed < 200; seed++) {
    const game = gameWith({}, seed);
    expect(
      game
        .see()
        .blocks.map(({ kind }) => kind)
        .sort(),
    ).toEqual(['table', ...Array(5).fill('tree')]);
    for (const { at } of game.see().blocks)
      expect(game.act(`teleport ${at.join(' ')}`).ok).toBe(true);
  }
});

test('a novelty that adds things leaves the others where they were', () => {
  const crowded = gameWith({ layout: { acorn: { count: 300 } } });
  expect(crowded.see().blocks).toEqual(gameWith().see().blocks);
  expect(crowded.see().items).toHaveLength(300);
});

test('the pogo stick, by hand, at the listed costs', () => {
  const game = gameWith();
  const fell = () => game.goTo('tree').ok && game.act('break');
  expect([fell(), fell(), fell()]).toEqual(Array(3).fill({ ok: true, cost: 3600 }));
  const crafts = ['planks', 'planks', 'planks', 'stick', 'stick'].map(
    (it) => game.act(`craft ${it}`).cost,
  );
  expect(crafts).toEqual([1200, 1200, 1200, 2400, 2400]);
  expect(game.act('craft tap')).toEqual({ ok: false, cost: 720, cause: 'no-table' });
  game.goTo('table');
  expect(game.act('craft tap')).toEqual({ ok: true, cost: 7200 });
  expect(placeTapBy(game, 'tree')).toEqual({ ok: true, cost: 300 });
  expect(game.act('extract')).toEqual({ ok: true, cost: 50_000 });
  game.goTo('table');
  expect(game.match.outcome).toBeUndefined();
  expect(game.act('craft pogo_stick')).toEqual({ ok: true, cost: 8400 });
  expect(game.match.outcome).toEqual({ won: true, score: 256_000 - game.see().spent });
});

test('a teleport costs 120 and 27.906975 for each cell', () => {
  const game = gameWith();
  const [x, y] = game.see().player.at;
  const { cost } = game.goTo('table');
  const [toX, toY] = game.see().player.at;
  expect(cost).toBeCloseTo(120 + 27.906975 * Math.hypot(toX - x, toY - y), 9);
});

test.each([
  ['break', 'nothing-there', 3600],
  ['select log', 'not-held', 120],
  ['craft planks', 'missing-items', 120],
  ['craft toString', 'no-such-recipe', 120],
  ['place tap', 'not-held', 300],
  ['extract', 'no-tap', 120],
  ['use', 'nothing-there', 300],
  ['teleport 0 5', 'outside', 120],
])('%s fails with %s and costs %d', (action, cause, cost) => {
  expect(gameWith().act(action)).toEqual({ ok: false, cause, cost });
});

test('a placed tap can be broken and recovered, and draws only from a source', () => {
  const game = gameWith({ inventory: { tap: 1 } });
  placeTapBy(game, 'table');
  expect(game.act('extract').cause).toBe('no-source');
  expect(game.see().inventory).toEqual({});
  game.act('break');
  expect(game.see().inventory).toEqual({ tap: 1 });
});

test('a needed tool must be selected, and the failure does not say so', () => {
  const game = gameWith({ blocks: { tree: { needs: 'axe' } }, layout: { axe: { count: 1 } } });
  game.goTo('axe');
  game.act(`move ${game.see().player.facing}`);
  game.goTo('tree');
  expect(game.act('break').cause).toBe('no-effect');
  game.act('select axe');
  expect(game.act('break').ok).toBe(true);
});

test('a fenced tree cannot be reached', () => {
  expect(
    gameWith({ blocks: { fence: {} }, layout: { fence: { around: 'tree' } } }).goTo('tree').cause,
  ).toBe('unreachable');
});

test('recipes are reported as told, and a secret one is not given away', () => {
  const game = gameWith({
    inventory: { log: 1 },
    recipes: {
      planks: { gives: { planks: 3 }, told: { gives: { planks: 4 } } },
      stick: { told: false },
    },
  });
  expect(game.see().recipes.planks).toEqual({
    takes: { log: 1 },
    gives: { planks: 4 },
    table: false,
  });
  expect(game.see().recipes.stick).toBeUndefined();
  expect(game.act('craft stick').cause).toBe('no-such-recipe');
  game.act('craft planks');
  game.act('craft stick');
  expect(game.see().inventory).toEqual({ planks: 1, stick: 4 });
});

describe('a game ends', () => {
  const fellOne = (rules) => {
    const game = gameWith({ goal: { item: 'log' }, ...rules });
    game.goTo('tree');
    game.act('break');
    return game.match.outcome;
  };

  test('with at least 1 for a win', () => {
    expect(fellOne({ blocks: { tree: { breakCost: 900_000 } } })).toEqual({ won: true, score: 1 });
  });

  test('with 0 once costs pass 1,000,000', () => {
    expect(fellOne({ blocks: { tree: { breakCost: 1_000_000 } } })).toEqual({
      won: false,
      score: 0,
      truncated: true,
    });
  });

  test('with 0 at the step limit', () => {
    expect(fellOne({ goal: { item: 'gold' }, limits: { steps: 2 } })).toEqual({
      won: false,
      score: 0,
      truncated: true,
    });
  });

  test('with 0 on giving up, which no rule can forbid', () => {
    const game = gameWith({ events: { stay: { before: 'any', forbid: true } } });
    game.act('give-up');
    expect(game.match.outcome).toEqual({ won: false, score: 0 });
  });
});

test.each([
  [
    { blocks: { tree: { brekable: false } } },
    'blocks.tree.brekable: unknown key. Did you mean "breakable"?',
  ],
  [
    { recipes: { tap: { told: { take: {} } } } },
    'recipes.tap.told.take: unknown key. Did you mean "takes"?',
  ],
  [{ layuot: {} }, 'layuot: unknown key. Did you mean "layout"?'],
  [{ layout: { tree: { count: -1 } } }, 'layout.tree.count: must be at least 0, not -1'],
  [{ layout: { tree: { count: 2.5 } } }, 'must be a whole number, not 2.5'],
  [{ layout: { tree: { count: '5' } } }, 'layout.tree.count: expected number, found "5"'],
  [
    { layout: { tree: { count: 900 } } },
    'layout: it places 901 things, but the map has room for 899',
  ],
  [{ costs: { move: Infinity } }, 'costs.move: must be at most'],
  [{ inventory: ['axe'] }, 'inventory: expected an object, found a list'],
  [{ inventory: { 'iron axe': 1 } }, 'inventory.iron axe: a name starts with a letter'],
  [{ recipes: { axe: { gives: { axe: 1 } } } }, 'recipes.axe.takes: this key is required'],
])('the patch %j is refused', (rules, message) => {
  expect(() => gameWith(rules)).toThrow(message);
});
