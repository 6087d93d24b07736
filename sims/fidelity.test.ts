import { describe, expect, test } from 'vitest';
import { FidelityJudge } from '../engine/probes/fidelity.ts';
import { Registry } from '../engine/world/registry.ts';
import { CATALOG } from './catalog.ts';
import { fidelity, loadWorld, sentences } from './index.ts';

const registry = new Registry(CATALOG);
const judgeOf = async (id, rules) =>
  FidelityJudge.of(await registry.load(id), [
    { world: id, title: 'The truth', level: 'events', rules },
  ]);
const rule = (it, label = 'rule') => ({ events: { [label]: it } });
const between = (low, high) => expect.toSatisfy((it) => it > low && it < high);

describe('a precondition', async () => {
  const barring = (condition) => rule({ before: 'break', if: condition, forbid: true });
  const judge = await judgeOf('craft', barring('(and (is ?cell tree) (>= (held log) 1))'));

  test.each([
    ['in other words', barring('(not (or (< (held log) 1) (not (= ?kind tree))))'), 1],
    ['left out', {}, 0],
    ['too wide', barring('(is ?cell tree)'), between(0.1, 0.9)],
    [
      'too narrow',
      barring('(and (is ?cell tree) (>= (held log) 1) (< (x ?cell) 16))'),
      between(0.1, 0.9),
    ],
    ['beside the point', { costs: { wait: 9 } }, 0],
  ])('%s', (_name, guess, expected) => {
    expect(judge.fidelity(guess)).toEqual(expected);
  });
});

test('a value and a rule that do the same are the same', async () => {
  const judge = await judgeOf('craft', { blocks: { tree: { drops: { log: 2 } } } });
  expect(
    judge.fidelity(rule({ after: 'break', if: '(= ?kind tree)', do: '(increase (held log) 1)' })),
  ).toBe(1);
});

test("a guess keeps its own counters, whatever the truth's are", async () => {
  const tiring = (name, start, change, limit) => ({
    state: { [name]: { start } },
    events: {
      count: { after: 'craft', do: `(${change} (${name}) 1)` },
      fine: { before: 'craft', if: limit, do: '(increase (cost) 500)' },
    },
  });
  const judge = await judgeOf('craft', tiring('strain', 0, 'increase', '(>= (strain) 2)'));
  expect(judge.fidelity(tiring('vigour', 2, 'decrease', '(<= (vigour) 0)'))).toBe(1);
  expect(judge.fidelity(tiring('vigour', 3, 'decrease', '(<= (vigour) 0)'))).toEqual(
    between(0.5, 1),
  );
});

test('a chance is judged as odds, and a pick whatever its variable is called', async () => {
  const growing = (chance, name) =>
    rule({ every: 2, chance, pick: `${name} - empty`, do: `(put tree ${name})` }, name.slice(1));
  const judge = await judgeOf('craft', growing(0.5, '?c'));
  expect(judge.fidelity(growing(0.5, '?spot'))).toBe(1);
  expect(judge.fidelity(growing(0.3, '?c'))).toEqual(between(0.45, 0.75));
});

test("a guess is judged within the senses' noise", async () => {
  const truth = { rover: { speed: 0.5 }, senses: { noise: 0.1 } };
  const judge = await judgeOf('rover', truth);
  expect(judge.fidelity({ ...truth, senses: { noise: 0.11 } })).toBe(1);
  expect(judge.fidelity({ rover: truth.rover })).toEqual(between(0.8, 1));
});

test('where nothing departs, it is undefined', async () => {
  expect((await judgeOf('craft', {})).fidelity({})).toBeNull();
});

test.each(await registry.loadAll())(
  'in $id the truth scores 1 and the empty patch 0',
  async (world) => {
    const [novelty] = Object.values(world.novelties);
    const judge = await FidelityJudge.of(world, [novelty]);
    expect([judge.fidelity(novelty.rules), judge.fidelity({})]).toEqual([1, 0]);
  },
);

test('the library has it, and the sentences', async () => {
  const craft = await loadWorld('craft');
  expect(await fidelity(craft, 'fog', craft.novelties.fog.rules)).toBe(1);
  expect(await sentences(craft, 'fog')).toEqual(['Teleporting to any place always fails.']);
});
