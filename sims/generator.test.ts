import { describe, expect, test } from 'vitest';
import { NOVELTY_LEVELS, parseNovelty, writeNovelty } from '../engine/rules/novelty.ts';
import { mergePatch } from '../engine/rules/patch.ts';
import { rulebookOf } from '../engine/rules/rulebook.ts';
import { makeScenario } from '../engine/runs/scenario.ts';
import { Session } from '../engine/runs/session.ts';
import { generate } from '../engine/studio/generator/generate.ts';
import { allIn, isUse } from '../engine/tsal/formulas.ts';
import { Machine } from '../engine/tsal/machine.ts';
import { readModel } from '../engine/tsal/read.ts';
import { writeModel } from '../engine/tsal/write.ts';
import { Registry } from '../engine/world/registry.ts';
import { CATALOG } from './catalog.ts';

const registry = new Registry(CATALOG);
const noveltiesFor = async (world, order) =>
  (await generate(world, { seed: 1, ...order })).map(({ novelty }) => novelty);

describe.each(await registry.loadAll())('for $id', (world) => {
  test('100 novelties all differ, fit the rules, and follow from the seed', async () => {
    const made = await noveltiesFor(world, { count: 100 });
    for (const mark of [(it) => it.title, (it) => JSON.stringify(it.rules)])
      expect(new Set(made.map(mark)).size).toBe(100);
    for (const novelty of made) {
      expect(parseNovelty(writeNovelty(novelty))).toMatchObject(novelty);
      expect(novelty.title).not.toMatch(/undefined|NaN|\[object|[{}]|\s\s/);
      expect(rulebookOf(world, novelty.preset, [novelty]).rules).not.toEqual(
        rulebookOf(world).rules,
      );
    }
    expect(await noveltiesFor(world, { count: 5 })).toEqual(made.slice(0, 5));
    expect(await noveltiesFor(world, { count: 5, seed: 2 })).not.toEqual(made.slice(0, 5));
  });

  test('each runs to the end of a game', async () => {
    for (const novelty of await noveltiesFor(world, { count: 8, seed: 3 })) {
      const scenario = makeScenario(world, { agent: 'random', novelties: [{ novelty, onset: 0 }] });
      const session = new Session(world, scenario, world.agents.random);
      await session.playGame();
      expect(session.run.games[0].forfeit, novelty.title).toBeUndefined();
    }
  });

  test('any level can be aimed at', async () => {
    const preset = world.presets.garden && 'garden';
    for (const level of NOVELTY_LEVELS)
      expect(await noveltiesFor(world, { count: 1, level, preset })).toMatchObject([{ level }]);
  });
});

test.each([
  ['craft', 'tree'],
  ['craft', 'break'],
  ['birds', 'stone'],
  ['domain', 'unload'],
])('in %s they can all be about %s', async (id, about) => {
  const made = await noveltiesFor(await registry.load(id), { count: 10, about });
  expect(made.filter(({ rules }) => JSON.stringify(rules).includes(about))).toHaveLength(10);
});

test('an aim that names nothing gets a guess at what was meant', async () => {
  await expect(
    noveltiesFor(await registry.load('craft'), { count: 1, about: 'tre' }),
  ).rejects.toThrow(/"tre".*tree/);
});

/** All 26. */
const R_TRANSFORMATIONS = [
  ...'precondition effect action event type type-parent constant predicate fluent derived-predicate'
    .split(' ')
    .flatMap((it) => [`add-${it}`, `remove-${it}`]),
  ...'fluent-effect-value effect-probability event-frequency event-probability'
    .split(' ')
    .map((it) => `change-${it}`),
  'action-to-event',
  'event-to-action',
];

test.each(R_TRANSFORMATIONS)(
  '%s gives a domain that reads back without a warning',
  async (transformation) => {
    const base = await registry.load('domain');
    // The garden, with the two things that it has none of to remove.
    const world = base.withDomain(
      mergePatch(base.presets.garden.rules, {
        domain: {
          types: { tub: { bed: true } },
          predicates: { dry: '()' },
          derived: { dry: { predicate: 'dry', if: { empty: '(= (can) 0)' } } },
        },
      }),
    );
    const [novelty] = await noveltiesFor(world, { count: 1, transformation });
    const changed = rulebookOf(world, undefined, [novelty]).rules;
    expect(changed.domain).not.toEqual(rulebookOf(world).rules.domain);
    expect(readModel(writeModel(changed)).warnings).toEqual([]);
  },
);

test('in a changed domain, each object and parameter is used as what it is', async () => {
  const world = await registry.load('domain');
  const misuses = (await noveltiesFor(world, { count: 100, seed: 4 })).flatMap((novelty) => {
    const machine = Machine.of(rulebookOf(world, undefined, [novelty]).rules);
    const fits = (arg, { types }, { parameters }) =>
      typeof arg !== 'string' ||
      (arg.startsWith('?')
        ? machine.universe.objectsOf(parameters.find((it) => it.name === arg)?.types ?? [])
        : [arg]
      ).every((it) => machine.isA(it, types));
    return [...machine.actions.values(), ...machine.events].flatMap((rule) =>
      allIn([...rule.precondition, ...rule.effects])
        .filter(isUse)
        .flatMap(({ name, args }) => {
          const { parameters } = machine.predicates.get(name) ?? machine.fluents.get(name);
          return args.every((arg, place) => fits(arg, parameters[place], rule))
            ? []
            : novelty.title;
        }),
    );
  });
  expect(misuses).toEqual([]);
});

test('the hard tier uses the whole language, and the baseline loses most of its games', async () => {
  const craft = await registry.load('craft');
  const made = await noveltiesFor(craft, { count: 30, difficulty: 'hard' });
  for (const word of ['state', 'perStep', 'else', 'mod', 'say', 'when'])
    expect(JSON.stringify(made)).toContain(word);
  let wins = 0;
  for (const [seed, novelty] of made.entries()) {
    const scenario = makeScenario(craft, {
      agent: 'baseline',
      seed,
      novelties: [{ novelty, onset: 0 }],
    });
    const session = new Session(craft, scenario, craft.agents.baseline);
    await session.playGame();
    wins += Number(session.run.game.outcome.won);
  }
  expect(wins / made.length).toBeLessThan(0.4);
});
