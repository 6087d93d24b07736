/** A mistake in a novelty is never silent. */
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { exercise } from '../engine/probes/exercise.ts';
import { checkedRulebook } from '../engine/rules/authoring.ts';
import { noveltyJsonSchemaOf } from '../engine/rules/json-schema.ts';
import { parseNovelty } from '../engine/rules/novelty.ts';
import { rulebookOf } from '../engine/rules/rulebook.ts';
import { Registry } from '../engine/world/registry.ts';
import { CATALOG } from './catalog.ts';
import { curveball, curveballJson, scratch } from './testing/cli.ts';

const registry = new Registry(CATALOG);
const noveltyOf = (world, rules) => ({ world, title: 'A test', level: 'events', rules });
const rule = (it) => ({ events: { e: it } });

test.each([
  ['birds', { materials: { wod: { density: 9 } } }, /materials\.wod: nothing brings.*"wood"/],
  ['birds', rule({ every: 1, do: '(spawn smal)' }), /describes no "smal".*"small"/],
  ['craft', { blocks: { tre: { needs: 'stick' } } }, /blocks\.tre:.*"tree"/],
  [
    'craft',
    rule({ before: 'break', if: '(is ?cell tre)', forbid: true }),
    /events\.e\.if:.*"tree"/,
  ],
  ['craft', { senses: { hide: { tabel: true } } }, /senses\.hide\.tabel:.*"table"/],
  ['craft', { senses: { when: { w: { if: '()', hide: { Tree: true } } } } }, /"tree"/],
  ['craft', { recipes: { pogo_stick: { takes: { sticks: 8 } } } }, /takes\.sticks:.*"stick"/],
  ['craft', rule({ every: 1, do: '(increase (held plank) 1)' }), /a new thing.*"planks"/],
  ['craft', { goals: { g: { also: '(> (held gold) 0)' } } }, /nothing brings "gold"/],
  ['craft', rule({ every: 1, do: '(increase (held log) 0.5)' }), /\(held log\) is a whole number/],
  ['rover', rule({ every: 1, if: '(near bass)', do: '(lose)' }), /"base"/],
  ['rover', { senses: { ghosts: { rock: 1 } } }, /describes no "rock"/],
  ['arena', { things: { pilar: { role: 'post' } } }, /"pillar"/],
  ['board', rule({ every: 1, if: '(in-set ?square ambre)', do: '(lose)' }), /"amber"/],
  ['board', { senses: { noise: 0.5 } }, /senses\.noise: board has no such sense/],
  ['corners', { senses: { when: { w: { if: '()', noise: 1 } } } }, /senses\.when\.w\.noise/],
  ['domain', { senses: { hide: { scool: true } } }, /"school"/],
])('in %s, %j is refused, though a stored run may hold it', async (id, rules, message) => {
  const [world, novelties] = [await registry.load(id), [noveltyOf(id, rules)]];
  expect(() => checkedRulebook(world, undefined, novelties)).toThrow(message);
  expect(rulebookOf(world, undefined, novelties).rules).not.toEqual(rulebookOf(world).rules);
});

test.each([
  [{ state: { held: {} } }, 'state.held: formulas have a "held" already'],
  [{ state: { n: { start: 5, max: 3 } } }, 'must lie between'],
  [{ state: { thirst: {} }, ...rule({ every: 1, do: '(increase (thrist) 1)' }) }, '"thirst"'],
  [rule({ every: 1, do: '(tint rde)' }), 'Did you mean "red"?'],
  [rule({ every: 1, if: '(> (arg z) 0)', do: '(win)' }), 'The choices are: x, y'],
  [rule({ after: 'wait', if: '(= ?recipe tap)', do: '(win)' }), 'unknown variable "?recipe"'],
  [rule({ every: 1, if: '(mod (step) 2)', do: '(win)' }), '"mod" gives a number'],
  [rule({ every: 1, do: '(win)', else: '(lose)' }), '"else" needs an "if"'],
  [rule({ every: 1, now: '(say a)', do: '(win)' }), '"now" needs a "delay"'],
  [rule({ every: 1, delay: 1, do: '(assign (cost) (was (cost)))' }), 'cannot use "was"'],
  [rule({ on: 'entered', if: '(was (empty ?cell))', do: '(win)' }), '?cell was not yet known'],
  [{ goals: { g: {} } }, 'goals.g: give either "also" or "instead"'],
])('%j cannot be run', async (rules, message) => {
  const craft = await registry.load('craft');
  expect(() => rulebookOf(craft, undefined, [noveltyOf('craft', rules)])).toThrow(message);
});

test.each([
  { blocks: { tree: { drops: { sap: 1 } } }, recipes: { tap: { takes: { sap: 1 } } } },
  rule({ every: 1, if: '(< (held fog) 3)', do: '(increase (held fog) 1)' }),
  { blocks: { stump: {} }, ...rule({ after: 'break', do: '(put stump ?cell)' }) },
  { state: { trees: {} }, ...rule({ after: 'break', do: '(increase (trees) 1)' }) },
  { goal: { item: 'trophy' }, ...rule({ after: 'extract', do: '(win)' }) },
  { senses: { rename: { log: 'timber' }, ghosts: { axe: 1 } } },
])('a new thing is easy to add: %j', async (rules) => {
  const craft = await registry.load('craft');
  expect(checkedRulebook(craft, undefined, [noveltyOf('craft', rules)]).rules).toMatchObject(rules);
});

test.each(await registry.loadAll())('the catalog of $id has no such mistake', (world) => {
  for (const novelty of Object.values(world.novelties))
    expect(() => checkedRulebook(world, undefined, [novelty])).not.toThrow();
});

describe('check', () => {
  const file = scratch(afterAll);
  const save = (name, rules) => file(name, JSON.stringify(noveltyOf('craft', rules)));
  const gift = (condition) =>
    rule({ after: 'break', if: condition, do: '(increase (held planks) 1)' });
  const [good, late] = [
    save('good.json', gift('(was (is ?cell tree))')),
    save('late.json', gift('(is ?cell tree)')),
  ];

  test('says the rules and counts their firings', () => {
    const { ok, files } = curveballJson('check', good);
    expect([ok, files[0].problems, files[0].sentences]).toEqual([
      true,
      [],
      ['After breaking a tree, you gain 1 plank.'],
    ]);
    expect(files[0].fired.e).toBeGreaterThan(5);
  });

  test('exits with 1 where nothing changed, and says why', () => {
    const { status, stdout } = curveball('check', good, late);
    expect([status, stdout]).toEqual([1, expect.stringContaining('Write "(was (is ?cell tree))"')]);
  });

  test('says why a delayed rule with a warning never fired', () => {
    const delayed = { after: 'break', if: '(is ?cell tree)', delay: 1, now: '(say soon)' };
    const path = save('delayed.json', rule({ ...delayed, do: '(win)' }));
    const { status, stdout } = curveball('check', path);
    expect([status, stdout]).toEqual([1, expect.stringContaining('Write "(was (is ?cell tree))"')]);
  });

  test('exits with 2 for a fault, and still checks the other files', () => {
    const { status, stdout, stderr } = curveball(
      'check',
      save('bad.json', gift('(is ?cell tre)')),
      good,
      '--json',
    );
    expect([status, JSON.parse(stdout).files.map((it) => it.problems.length)]).toEqual([2, [1, 0]]);
    expect(stderr).toMatch(/bad\.json: .*events\.e\.if.*"tree"/);
  });

  test("never takes a novelty's world for a path", () => {
    const path = file('path.json', JSON.stringify(noveltyOf('./README.md', {})));
    expect(curveball('check', path).stderr).toContain('there is no world "./readme.md"');
  });

  test('judges a guess', () => {
    const { files } = curveballJson(
      'check',
      save('guess.json', gift('(= ?kind tree)')),
      '--truth',
      good,
    );
    expect(files[0].fidelity).toBe(1);
  });

  test('and trial --trace shows what each rule changed', () => {
    const { stdout } = curveball(
      'trial',
      'craft',
      '--novelty',
      good,
      '--games',
      1,
      '--onset',
      0,
      '--trace',
    );
    expect(stdout).toMatch(/break: ok, cost 3,600\n +rule e: \(held planks\) 0 -> 1\n/);
  });
});

const inGuide = [...readFileSync('docs/novelties.md', 'utf8').matchAll(/```json\n(.*?)```/gs)];
const EXAMPLES = 'docs/examples/novelties';
const examples = [
  ...inGuide.map(([, text]) => text),
  ...readdirSync(EXAMPLES).map((it) => readFileSync(`${EXAMPLES}/${it}`, 'utf8')),
].map(parseNovelty);

test.each(examples)('the example "$title" passes, with every rule firing', async (novelty) => {
  const world = await registry.load(novelty.world);
  checkedRulebook(world, undefined, [novelty]);
  expect(await exercise(world, novelty)).toMatchObject({ changesPlay: true, notes: [] });
});

test.each(await registry.loadAll())('the published schema of $id is current', async (world) => {
  await expect(`${JSON.stringify(noveltyJsonSchemaOf(world), null, 1)}\n`).toMatchFileSnapshot(
    `../docs/schemas/${world.id}.json`,
  );
});
