/** The new things that the studio can bring into a crafting world. */
import type { JsonObject } from '../../../engine/base/json.ts';
import type { NoveltyLevel } from '../../../engine/rules/novelty.ts';
import { COLOURS } from '../../../engine/studio/generator/edits.ts';
import type { Draw, Invention } from '../../../engine/studio/lexicon.ts';
import type { CraftRules } from '../rulebook.ts';

type Inventor = (draw: Draw<CraftRules>) => Invention;

const BLOCKS = [
  'boulder',
  'cairn',
  'hedge',
  'hive',
  'kiln',
  'obelisk',
  'pillar',
  'shrine',
  'stump',
  'well',
];
const PEOPLE = ['hermit', 'nomad', 'ranger', 'tinker', 'warden'];
const VERBS = ['carve', 'chant', 'prise', 'shake', 'whittle'];

const named = (name: string, level: NoveltyLevel, rules: JsonObject): Invention => ({
  name,
  level,
  rules,
});

function actor(draw: Draw<CraftRules>, rule: JsonObject): Invention {
  const name = draw.fresh(PEOPLE);
  const look = { shape: 'person', colour: draw.pick(COLOURS) };
  return named(name, 'agents', {
    actors: { [name]: { ...rule, look } },
    layout: { [name]: { count: 1 } },
  });
}

const block: Inventor = (draw, name = draw.fresh(BLOCKS), count = draw.dice.between(1, 3)) =>
  named(name, 'objects', {
    blocks: { [name]: {} },
    layout: { [name]: { count } },
  });
const loose: Inventor = (draw, name = draw.fresh()) =>
  named(name, 'objects', {
    layout: { [name]: { count: 1 } },
  });

/** A new item, and a new block from which it is got. */
const source: Inventor = (draw, name = draw.fresh(), origin = draw.fresh(BLOCKS)) => {
  const yields = { [name]: 1 };
  const rule = draw.pick<JsonObject>([
    { drops: yields },
    { use: { gives: yields } },
    { tap: yields },
  ]);
  return named(name, 'objects', {
    blocks: { [origin]: rule },
    layout: { [origin]: { count: 3 } },
  });
};

export const INVENTIONS: readonly Inventor[] = [
  block,
  block,
  source,
  source,
  loose,
  loose,
  (draw, name = draw.fresh()) => named(name, 'objects', { inventory: { [name]: 1 } }),
  (draw, name = draw.fresh(BLOCKS), centre = draw.name('placed')) =>
    named(name, 'relations', {
      blocks: { [name]: {} },
      layout: { [name]: { around: centre } },
    }),
  (draw, name = draw.fresh(), item = draw.name('item'), count = draw.pick([1, 2])) =>
    named(name, 'objects', {
      recipes: { [name]: { takes: { [item]: count }, gives: { [name]: 1 } } },
    }),
  (draw) => {
    const [wanted, count] = [draw.name('item'), draw.pick([1, 2, 3])];
    const offered = draw.name('item', wanted);
    return draw.pick([
      () =>
        actor(draw, {
          trades: { [offered]: { takes: { [wanted]: count }, gives: { [offered]: 1 } } },
        }),
      () =>
        actor(draw, {
          use: { gives: { [offered]: 1 } },
        }),
      () =>
        actor(draw, {
          chores: {
            lurk: { order: 1, do: 'rest', times: 4 },
            steal: { order: 2, do: 'steal', target: wanted, times: count },
          },
        }),
      (target = draw.name('block')) =>
        actor(draw, {
          chores: { wreck: { do: 'break', target, times: count } },
        }),
    ])();
  },
  (draw, name = draw.fresh(VERBS), target = draw.name('block'), item = draw.name('item')) =>
    named(name, 'actions', {
      actions: {
        [name]: {
          cost: draw.pick([500, 3000, 9000]),
          on: { [target]: { gives: { [item]: 1 } } },
        },
      },
    }),
];
