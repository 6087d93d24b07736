import { expect, test } from 'vitest';
import { gameWith } from '../testing/craft.ts';

const withRule = (rule, rules = {}) => gameWith({ events: { rule }, ...rules });

test('a rule before an action can forbid it, at the usual cost', () => {
  const game = withRule({
    before: 'break',
    if: '(and (is ?cell tree) (< (held log) 1))',
    forbid: true,
  });
  game.goTo('tree');
  expect(game.act('break')).toEqual({ ok: false, cause: 'no-effect', cost: 3600 });
  game.goTo('table');
  expect(game.act('break').ok).toBe(true);
});

test('a rule after an action adds effects and cost, on success only', () => {
  const game = withRule({
    after: 'break',
    do: '(and (increase (held ?kind) 2) (scale-up (cost) 2))',
  });
  expect(game.act('break').cost).toBe(3600);
  game.goTo('tree');
  expect(game.act('break').cost).toBe(7200);
  expect(game.see().inventory).toEqual({ log: 1, tree: 2 });
});

test('a rule can fire every n steps on one thing picked at random', () => {
  const game = withRule({ every: 3, pick: '?t - block', if: '(is ?t tree)', do: '(remove ?t)' });
  const counts = Array.from({ length: 6 }, () => game.act('turn east') && game.all('tree').length);
  expect(counts).toEqual([5, 5, 4, 4, 4, 3]);
});

test('a rule can fire on a world event', () => {
  const game = withRule({ on: 'removed', if: '(= ?kind tree)', do: '(put Acorn ?cell)' });
  const [{ at }] = game.all('tree');
  game.goTo('tree');
  game.act('break');
  expect(game.see().items).toEqual([{ kind: 'Acorn', at }]);
});

test('chance is seeded and comes out at its rate', () => {
  const coins = (seed) => {
    const game = gameWith(
      { events: { luck: { every: 1, chance: 0.25, do: '(increase (held coin) 1)' } } },
      seed,
    );
    for (let step = 0; step < 2000; step++) game.act('turn east');
    return game.see().inventory.coin;
  };
  expect(coins(1)).toBe(coins(1));
  expect(coins(1)).not.toBe(coins(2));
  expect(Math.abs(coins(1) - 500)).toBeLessThan(60);
});

test.each([
  [{ on: 'gained', do: '(increase (held log) 1)' }, 'was still firing after 10,000 firings'],
  [
    { every: 1, if: '(exists (?a ?b ?c - empty) (< (x ?a) 0))', do: '(win)' },
    'looked at more than 250,000 objects',
  ],
])('a rule that would never end is cut off with a message', (rule, message) => {
  const game = withRule(rule, { inventory: { log: 1 } });
  expect(game.act('craft planks').ok).toBe(true);
  expect([...game.match.warnings].join()).toContain(`events.rule ${message}`);
});

test.each([
  [{ do: '(win)' }, 'events.rule: give exactly one trigger'],
  [{ after: 'break', forbid: true }, 'only a "before" rule can forbid'],
  [{ after: 'brake', do: '(win)' }, 'there is no verb "brake"'],
  [
    { every: 1, if: '(selcted axe)', do: '(win)' },
    'events.rule.if: line 1, column 2: unknown predicate "selcted". Did you mean "selected"?',
  ],
  [{ every: 1, do: '(assign (steps) 0)' }, '"steps" can be read but not changed'],
  [{ on: 'gained', do: '(remove ?cell)' }, 'unknown variable "?cell"'],
  [{ every: 1, pick: '?t', do: '(remove ?t)' }, '?t needs a type'],
])('the rule %j is refused', (rule, message) => {
  expect(() => withRule(rule)).toThrow(message);
});
