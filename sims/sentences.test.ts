import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { InputError } from '../engine/base/errors.ts';
import { Random } from '../engine/base/random.ts';
import { checkedRulebook, checkPatch } from '../engine/rules/authoring.ts';
import { commonEntries } from '../engine/rules/common.ts';
import { jsonSchemaOf } from '../engine/rules/json-schema.ts';
import { parseNovelty } from '../engine/rules/novelty.ts';
import { leavesOf, patchAt } from '../engine/rules/patch.ts';
import { rulebookOf } from '../engine/rules/rulebook.ts';
import { Describer } from '../engine/rules/sentences/index.ts';
import { templateFor } from '../engine/rules/sentences/values.ts';
import { textOf } from '../engine/rules/sentences/words.ts';
import { generate } from '../engine/studio/generator/generate.ts';
import { damaged } from '../engine/testing/damage.ts';
import { needSharedData, sharedPath } from '../engine/testing/shared-data.ts';
import { Registry } from '../engine/world/registry.ts';
import { CATALOG } from './catalog.ts';

const registry = new Registry(CATALOG);
const rule = (it) => ({ events: { e: it } });
const NOT_PLAIN =
  /[(){}[\]?_#*"]|\w\.[a-z]|undefined|NaN|\s\s|\s[,.]|\b([a-z]+) \1\b|\ba [aeio]|\byou (is|has|does)\b/;

async function expectPlain(world, { preset, rules, title }) {
  const texts = (await Describer.of(world, preset)).texts(rules);
  expect(texts.length, title).toBeGreaterThan(0);
  for (const text of texts) {
    expect(text, title).toMatch(/^[^a-z].*\.$/);
    expect(text.replace(/\b(from|of|for) you is/g, ''), title).not.toMatch(NOT_PLAIN);
  }
}

test.each([
  [
    'craft',
    rule({ before: 'break', if: '(and (is ?cell tree) (>= (held log) 2))', forbid: true }),
    'Breaking a tree fails while you carry 2 logs or more.',
  ],
  [
    'craft',
    rule({ before: 'craft', if: '(not (facing north))', forbid: true }),
    'Crafting anything works only while you face north.',
  ],
  [
    'craft',
    rule({ after: 'break', if: '(is ?cell tree)', do: '(lose)' }),
    'After breaking anything, if the target cell holds a tree, you lose.',
  ],
  [
    'craft',
    rule({ every: 5, chance: 0.25, pick: '?t - block', if: '(is ?t tree)', do: '(remove ?t)' }),
    'Every 5 steps, with a chance of 25%, a tree picked at random is cleared away.',
  ],
  [
    'craft',
    rule({
      on: 'gained',
      if: '(< 3 (held log))',
      delay: 1,
      do: '(decrease (held planks) -1)',
      else: '(say no_luck)',
    }),
    'Whenever you gain an item, if you carry more than 3 logs, 1 step later you gain 1 plank; otherwise 1 step later you are shown “no luck”.',
  ],
  [
    'craft',
    { goals: { g: { also: '(forall (?b - block) (imply (is ?b tree) (> (away ?b) 4)))' } } },
    'On top of the usual goal, you win only when every tree is more than 4 cells away.',
  ],
  [
    'craft',
    { blocks: { tree: { drops: { log: null } } } },
    'Breaking a tree gives no logs, instead of 1.',
  ],
  [
    'craft',
    rule({
      every: 1,
      do: '(forall (?t - block) (when (and (is ?t tree) (not (exists (?u - block) (and (is ?u tree) (< (x ?u) (x ?t)))))) (flash ?t)))',
    }),
    "After every step, for every tree, if there is no tree such that the latter tree's column is less than this tree's column, this tree flashes.",
  ],
  [
    'arena',
    rule({
      before: 'shoot',
      if: '(> (away ?enemy) (lowest (?e - enemy) (away ?e)))',
      forbid: true,
    }),
    'Shooting fails while your distance from the enemy in your sights is more than the lowest value of your distance from any enemy.',
  ],
  ['craft', { recipes: { tap: null } }, 'The recipe “tap” is gone.'],
  [
    'craft',
    { senses: { when: { w: { if: '(= (mod (step) 2) 0)', hide: { tree: true } } } } },
    'While the number of the step is a multiple of 2, trees cannot be seen.',
  ],
  [
    'craft',
    { state: { heat: { start: 3, perStep: -1, min: 0 } } },
    'The heat counter is hidden, starts at 3, falls by 1 each step and never goes below 0.',
  ],
  [
    'birds',
    { materials: { wood: { bounce: 0.8 } } },
    /^Wood blocks keep 80% of their speed in a rebound/,
  ],
  [
    'rover',
    rule({ every: 1, if: '(exists (?h - hazard) (lies ?h left))', do: '(decrease (fuel) 0.1)' }),
    'After every step, if a hazard lies to the left of you, you lose 10% of a tank.',
  ],
  [
    'arena',
    rule({ on: 'hit', if: '(> (distance ?enemy) 200)', forbid: true }),
    'Whenever your shot is about to harm an enemy, if that enemy is more than 200 units away, that is prevented.',
  ],
  [
    'board',
    rule({ after: 'buy', if: '(not (richest ?player))', do: '(jail ?player)' }),
    'After buying a square, if you do not have the most cash, you go to jail.',
  ],
  [
    'domain',
    { domain: { actions: { load: { precondition: { p: '(>= (space) 2)' } } } } },
    'The action “load” needs that the space is at least 2.',
  ],
])('in %s, %j', async (id, patch, sentence) => {
  const [text] = (await Describer.of(await registry.load(id))).texts(patch);
  expect(text).toEqual(typeof sentence === 'string' ? sentence : expect.stringMatching(sentence));
});

test('each part of a patch is a slot that knows its place', async () => {
  const patch = rule({ before: 'break', chance: 0.5, if: '(>= (held log) 2)', forbid: true });
  const [{ words }] = (await Describer.of(await registry.load('craft'))).sentences(patch);
  const slots = (all) => all.flatMap((it) => (it.sort ? [it, ...slots(it.words)] : []));
  expect(slots(words).map((it) => [it.sort, it.path.at(-1), textOf(it.words)])).toEqual([
    ['value', 'before', 'breaking anything'],
    ['value', 'chance', '50% of the time'],
    ['condition', 'if', 'you carry 2 logs or more'],
    ['amount', 'if', '2 logs or more'],
  ]);
});

test('a rule that is nested a hundred deep is said too', async () => {
  const deep = `${'(exists (?t - block) '.repeat(100)}(> (x ?t) 3)${')'.repeat(100)}`;
  const [text] = (await Describer.of(await registry.load('craft'))).texts(
    rule({ every: 1, if: deep, do: '(win)' }),
  );
  expect(text.match(/there is a block/g)).toHaveLength(100);
});

test('a world with no phrasebook gets sentences from its keys', async () => {
  const world = { ...(await registry.load('craft')), phrasebook: undefined };
  const patch = {
    costs: { failedCraft: 5 },
    ...rule({ after: 'use', if: '(facing east)', do: '(push west)' }),
  };
  expect((await Describer.of(world)).texts(patch)).toEqual([
    expect.stringMatching(/^The setting “failed craft” of “costs” is 5 points, instead of/),
    'After the action “use”, if “facing” holds of the east, “push” happens of the west.',
  ]);
});

function leavesIn(shape, path = []) {
  const { properties, additionalProperties } =
    shape.anyOf?.find((it) => it.type === 'object') ?? shape;
  if (properties)
    return Object.entries(properties).flatMap(([key, it]) => leavesIn(it, [...path, key]));
  return additionalProperties ? leavesIn(additionalProperties, [...path, 'name']) : [path];
}

describe.each(await registry.loadAll())('for $id', (world) => {
  test('the phrasebook has words for every value and every term', async () => {
    const book = await world.phrasebook();
    const own = leavesIn(jsonSchemaOf(world)).filter(([top]) => !(top in commonEntries));
    const { predicates, quantities, verbs, worldEvents } = world.vocabulary;
    const lacking = (names, words = {}) =>
      Object.keys(names).filter((it) => !(it in words) && !['win', 'lose', 'give-up'].includes(it));
    expect([
      ...own.filter((it) => !templateFor(book.values, it)).map((it) => it.join('.')),
      ...lacking(predicates, book.predicates),
      ...lacking(quantities, book.quantities),
      ...lacking(verbs, book.verbs),
      ...lacking(worldEvents, book.events),
      ...lacking(world.actions, book.deeds),
    ]).toEqual([]);
  });

  test('a patch that deletes any part of the rules, or is damaged, is said or else refused', async () => {
    const [describer, dice] = [await Describer.of(world), new Random(1)];
    const paths = leavesOf(rulebookOf(world).rules).map(({ path }) => path);
    const generated = (await generate(world, { count: 40, seed: 5 })).map((it) =>
      JSON.stringify(it.novelty),
    );
    let said = 0;
    for (let round = 0; round < 400; round++) {
      const path = dice.pick(paths);
      const deletion = patchAt(path.slice(0, dice.between(1, path.length)), null);
      try {
        const patch =
          round % 2 ? deletion : parseNovelty(damaged(dice.pick(generated), dice)).rules;
        checkPatch(world, undefined, patch);
        expect(describer.texts(patch).join(' ')).not.toMatch(/undefined|\[object/);
        said++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
    expect(said).toBeGreaterThan(10);
  });

  test('the catalog and 150 generated novelties are said in plain words', async () => {
    const generated = (await generate(world, { count: 150, seed: 4 })).map((it) => it.novelty);
    expect(generated).toHaveLength(150);
    for (const novelty of [...Object.values(world.novelties), ...generated])
      await expectPlain(world, novelty);
  });
});

const PRACTICE = sharedPath('novelties');

test('the practice novelties are accepted, and said in plain words', async (context) => {
  needSharedData(context);
  for (const path of readdirSync(PRACTICE, { recursive: true }).filter((it) =>
    it.endsWith('.json'),
  )) {
    const novelty = parseNovelty(readFileSync(`${PRACTICE}/${path}`, 'utf8'));
    const world = await registry.load(novelty.world);
    checkedRulebook(world, undefined, [novelty]);
    await expectPlain(world, novelty);
  }
});
