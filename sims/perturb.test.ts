import { expect, test } from 'vitest';
import { makeConditions, trialScenario } from '../engine/trials/protocol.ts';
import { Registry } from '../engine/world/registry.ts';
import { CATALOG } from './catalog.ts';

const registry = new Registry(CATALOG);
const variantOf = (world, novelty, seed) =>
  trialScenario(world, 'baseline', [novelty], makeConditions({ seed, perturb: true })).novelties[0]
    .novelty.rules;
const variantsOf = async (id, rules) => {
  const world = await registry.load(id);
  return [1, 2, 3, 4, 5, 6].map((seed) =>
    variantOf(world, { world: id, title: 'T', level: 'events', rules }, seed),
  );
};

test('amounts move and directions turn, but states and small counts stay', async () => {
  const variants = await variantsOf('craft', {
    state: { stage: {} },
    events: {
      e: {
        every: 10,
        if: '(and (= (stage) 2) (facing north) (> (held log) 1))',
        do: '(increase (cost) 5000)',
      },
    },
  });
  for (const {
    events: { e },
  } of variants) {
    expect(e.if).toMatch(
      /^\(and \(= \(stage\) 2\) \(facing (east|south|west)\) \(> \(held log\) 1\)\)$/,
    );
    expect(e.do).toBe(`(increase (cost) ${{ 7: 3500, 8: 4000, 13: 6250, 14: 7000 }[e.every]})`);
  }
  expect(new Set(variants.map((it) => JSON.stringify(it))).size).toBeGreaterThan(2);
});

test('a value keeps its side of the normal one, and things that are alike change places', async () => {
  const actions = { bow: { cost: 0 }, hum: { cost: 0 } };
  const events = { e: { after: 'perform', if: '(doing bow)', do: '(win)' } };
  for (const it of await variantsOf('craft', {
    actions,
    events,
    blocks: { tree: { breakCost: 1000 } },
  })) {
    expect([it.actions, it.events.e.if]).toEqual([actions, '(doing hum)']);
    expect(it.blocks.tree.breakCost).toSatisfy((cost) => cost !== 1000 && cost < 3600);
  }
  for (const it of await variantsOf('birds', { materials: { wood: { points: 0 } } }))
    expect(Object.keys(it.materials)).toEqual([expect.stringMatching(/^(ice|stone)$/)]);
});

test.each(await registry.loadAll())(
  'every novelty of $id has a variant that follows from the seed',
  (world) => {
    for (const novelty of Object.values(world.novelties))
      expect(variantOf(world, novelty, 3)).toEqual(variantOf(world, novelty, 3));
  },
);
