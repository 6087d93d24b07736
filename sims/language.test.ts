/** The parts of the rule language that every world has. */
import { describe, expect, test } from 'vitest';
import { namesIn } from '../engine/rules/names.ts';
import { rulebookOf } from '../engine/rules/rulebook.ts';
import { makeScenario } from '../engine/runs/scenario.ts';
import { scrambled } from '../engine/runs/scramble.ts';
import { Run } from '../engine/runs/run.ts';
import { Match } from '../engine/world/match.ts';
import { Registry } from '../engine/world/registry.ts';
import { CATALOG } from './catalog.ts';
import { craft } from './craft/index.ts';
import { gameWith, noveltyOf } from './testing/craft.ts';

const worlds = await new Registry(CATALOG).loadAll();
const IDLE = {
  arena: { verb: 'nothing' },
  board: { verb: 'pass' },
  corners: { verb: 'move', direction: 'north' },
};

function matchIn(world, rules) {
  const novelty = { world: world.id, title: 'A test', level: 'events', rules };
  const match = new Match(world, rulebookOf(world, undefined, [novelty]), 1);
  return { match, idle: () => match.act(IDLE[world.id] ?? { verb: 'wait' }) };
}

describe.each(worlds)('in $id', (world) => {
  test.each([
    ['win', true],
    ['lose', false],
  ])('a counter and a delay can %s the game', (verb, won) => {
    const { match, idle } = matchIn(world, {
      state: { clock: { perStep: 1, shown: true } },
      events: { end: { every: 1, if: '(= (clock) 1)', delay: 1, do: `(${verb})` } },
    });
    idle();
    expect([match.outcome, match.observe().signs]).toEqual([undefined, { counters: { clock: 1 } }]);
    idle();
    expect([match.outcome.won, match.outcome.score > 0]).toEqual([won, won]);
  });

  test('a changed goal wins as soon as it holds', () => {
    const { match, idle } = matchIn(world, { goals: { late: { instead: '(= (step) 2)' } } });
    idle();
    expect(match.outcome).toBeUndefined();
    idle();
    expect(match.outcome).toMatchObject({ won: true });
  });

  test('a word is shown for one step, and a tint until the next', () => {
    const { match, idle } = matchIn(world, {
      events: { sign: { every: 1, if: '(= (step) 1)', do: '(and (say look_out) (tint red))' } },
    });
    idle();
    expect(match.depict().signs).toEqual({ words: ['look_out'], tint: 'red' });
    idle();
    expect(match.observe().signs).toEqual({ tint: 'red' });
  });
});

test.each([
  ['craft', 'tree'],
  ['birds', 'wood'],
  ['rover', 'hazard'],
  ['rover', 'depot'],
  ['arena', 'pillar'],
  ['board', 'net-loft'],
  ['domain', 'school'],
])('in %s, a renamed %s does not give its true name away', (id, name) => {
  const world = worlds.find((it) => it.id === id);
  expect(namesIn(world.schema, rulebookOf(world).rules)).toContain(name);
  const { match, idle } = matchIn(world, { senses: { rename: { [name]: 'zorb' } } });
  idle();
  expect(JSON.stringify(match.observe())).not.toContain(name);
});

test('in birds, all pigs can be hidden at once', () => {
  const birds = worlds.find(({ id }) => id === 'birds');
  const pigsUnder = (hide) =>
    matchIn(birds, { senses: { hide } })
      .match.depict()
      .figures.filter(({ look }) => look.section === 'pigs');
  expect([pigsUnder({}).length > 0, pigsUnder({ pigs: true })]).toEqual([true, []]);
});

test('in the rover, a hazard in disguise has the role and the id of a sample', () => {
  const rover = worlds.find(({ id }) => id === 'rover');
  const { things } = matchIn(rover, { senses: { rename: { hazard: 'sample' } } }).match.observe();
  const samples = things.filter(({ kind }) => kind === 'sample');
  expect(samples.map(({ id, role, radius }) => [id[0], role, radius])).toEqual(
    samples.map(() => ['S', 'sample', 0]),
  );
  expect(new Set(things.map(({ id }) => id)).size).toBe(things.length);
});

/** The values that a formula has after each of these actions. */
function valuesOf(formula, actions, trigger = { after: 'any' }) {
  const game = gameWith({
    state: { result: { shown: true } },
    events: { note: { ...trigger, do: `(assign (result) ${formula})` } },
  });
  return actions.map((it) => {
    if (it.startsWith('to ')) game.goTo(it.slice(3));
    else game.act(it);
    return game.see().signs.counters.result;
  });
}

function truthsOf(condition, actions) {
  const game = gameWith({
    events: { note: { after: 'any', if: condition, do: '(say yes)', else: '(say no)' } },
  });
  return actions
    .map((it) => (it.startsWith('to ') ? game.goTo(it.slice(3)) : game.act(it), game.see()))
    .map(({ signs }) => signs?.words[0] ?? '-')
    .join(' ');
}

test.each([
  ['(mod (step) 2)', ['wait', 'wait', 'wait'], [1, 0, 1]],
  ['(mod -1 3)', ['wait'], [2]],
  ['(min 5 (step) 2)', ['wait', 'wait', 'wait'], [1, 2, 2]],
  ['(max (abs -3) (round 2.6) (floor 3.9))', ['wait'], [3]],
  ['(lowest (?t - block) (is ?t tree) (away ?t))', ['to tree'], [1]],
  ['(highest (?t - block) (serial ?t))', ['wait'], [5]],
  ['(game)', ['wait'], [1]],
  ['(+ (arg x) (arg y))', ['teleport 7 9'], [16]],
  ['(- (held log) (was (held log)))', ['to tree', 'break', 'wait'], [0, 1, 0]],
  ['(how-many (?t - block) (is ?t tree))', ['to tree', 'break'], [5, 4]],
  ['(how-many (?t - block) (= (away ?t) 1))', ['to tree'], [1]],
])('%s', (formula, actions, values) => {
  expect(valuesOf(formula, actions)).toEqual(values);
});

test.each([
  ['(was (is ?cell tree))', ['to tree', 'break', 'wait'], 'yes yes no'],
  ['(is ?cell tree)', ['to tree', 'break'], 'yes no'],
  ['(previous wait)', ['wait', 'turn north', 'wait'], 'no yes no'],
  ['(previous north)', ['turn north', 'wait'], 'no yes'],
  ['(previous turn)', ['turn north', 'extract', 'wait', 'wait'], 'no - yes no'],
  ['(doing turn)', ['wait', 'turn north'], 'no yes'],
  ['(= ?direction east)', ['turn east', 'turn west', 'wait'], 'yes no no'],
  ['(= ?direction nothing)', ['wait'], 'yes'],
  ['(exists (?t - block) (and (= (away ?t) 1) (lies ?t ahead)))', ['to tree', 'break'], 'yes no'],
  ['(exists (?t - block) (and (not (was (is ?t tree))) (is ?t tree)))', ['wait'], 'no'],
])('%s', (condition, actions, truths) => {
  expect(truthsOf(condition, actions)).toBe(truths);
});

test('directions are told from the player', () => {
  const rule = (way) => ({ before: 'move', if: `(lies ?cell ${way})`, do: `(say ${way})` });
  const ways = ['north', 'east', 'south', 'west', 'ahead', 'right', 'behind', 'left'];
  const { act, see } = gameWith({ events: Object.fromEntries(ways.map((it) => [it, rule(it)])) });
  act('turn north');
  const words = ['east', 'south'].map((it) => (act(`move ${it}`), see().signs.words));
  expect(words).toEqual([
    ['east', 'right'],
    ['behind', 'south'],
  ]);
});

test('the game number counts from 1', () => {
  const rules = { events: { odd: { every: 1, if: '(= (game) 2)', do: '(win)', else: '(lose)' } } };
  const run = new Run(
    craft,
    makeScenario(craft, { novelties: [{ novelty: noveltyOf(rules), onset: 0 }] }),
  );
  const wins = [0, 1, 2].map(
    () => (run.startGame(), run.act({ verb: 'wait' }), run.game.outcome.won),
  );
  expect(wins).toEqual([false, true, false]);
});

test('a delayed rule reads its condition at the trigger, and warns at once', () => {
  const { act, see, goTo, all, match } = gameWith({
    events: {
      gift: {
        after: 'break',
        if: '(= ?kind tree)',
        now: '(flash ?cell)',
        delay: 2,
        do: '(put table ?cell)',
      },
    },
  });
  const { at } = all('tree')[0];
  goTo('tree');
  act('break');
  expect(see().signs).toEqual({ flashes: [at] });
  const tables = ['wait', 'wait'].map((it) => (act(it), all('table').length));
  expect([tables, match.runner.snapshot()]).toEqual([[1, 2], []]);
});

test('a counter keeps within its bounds, is hidden unless shown, and enters the hash', () => {
  const rules = (start) => ({ state: { Fuel: { start, perStep: -2, min: 0 } } });
  const [low, high] = [gameWith(rules(3)), gameWith(rules(9))];
  for (const { act } of [low, high, low, high]) act('wait');
  expect([low, high].map(({ match }) => match.runner.snapshot())).toEqual([[0], [5]]);
  expect(low.see()).toEqual(high.see());
  expect(low.match.hash()).not.toBe(high.match.hash());
});

test('an extra goal keeps the game going until it is met', () => {
  const { act, match } = gameWith({
    inventory: { pogo_stick: 1 },
    goals: { polite: { also: '(facing west)' } },
  });
  act('turn east');
  expect(match.outcome).toBeUndefined();
  act('turn west');
  expect(match.outcome.won).toBe(true);
});

test('a sense holds only under its condition', () => {
  const { act, all } = gameWith({
    senses: { when: { night: { if: '(= (mod (step) 2) 1)', hide: { tree: true } } } },
  });
  const seen = [all('tree').length, ...['wait', 'wait'].map((it) => (act(it), all('tree').length))];
  expect(seen).toEqual([5, 0, 5]);
});

test('scrambling renames counters and words, and leaves the language alone', () => {
  const rules = {
    state: { thirst: { shown: true } },
    events: {
      dry: {
        every: 1,
        if: '(previous wait)',
        do: '(and (increase (thirst) 1) (say parched) (tint red))',
      },
    },
  };
  const scenario = makeScenario(craft, { novelties: [{ novelty: noveltyOf(rules), onset: 0 }] });
  const run = new Run(craft, scrambled(craft, scenario));
  run.startGame();
  for (const verb of ['wait', 'wait']) run.act({ verb });
  const { signs } = run.match.observe();
  expect([Object.values(signs.counters), signs.words.length, signs.tint]).toEqual([[1], 1, 'red']);
  expect(JSON.stringify(signs)).not.toMatch(/thirst|parched/);
});
