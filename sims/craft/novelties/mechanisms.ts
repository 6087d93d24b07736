/** The parts from which the studio makes mechanisms for crafting. */
import type { JsonObject } from '../../../engine/base/json.ts';
import { COLOURS } from '../../../engine/studio/generator/edits.ts';
import type { Draw, Lexicon, Phrase } from '../../../engine/studio/lexicon.ts';
import { DIRECTIONS } from '../geometry.ts';
import type { CraftRules } from '../rulebook.ts';

type Drawing = Draw<CraftRules>;

const LANDMARKS = ['altar', 'bell', 'crank', 'fountain', 'lever', 'totem'];
const GESTURES = ['bow', 'clap', 'hum', 'knock', 'stretch'];

function landmark(draw: Drawing): [name: string, rules: JsonObject] {
  const name = draw.fresh(LANDMARKS);
  const block = { breakable: false, use: {}, look: { colour: draw.pick(COLOURS) } };
  return [name, { blocks: { [name]: block }, layout: { [name]: { count: 1 } } }];
}

/** One of which a map has several, so that there is an order among them. */
function plentiful(draw: Drawing): string {
  const kind = draw.name('block');
  draw.require((draw.rules.layout[kind]?.count ?? 0) > 1);
  return kind;
}

const breaking = (kind: string): Phrase => ({ verb: 'break', if: `(= ?kind ${kind})` });

export const MECHANISM_PARTS: Lexicon<CraftRules> = {
  essentials: [
    (draw) => breaking(plentiful(draw)),
    (draw) => ({ verb: 'craft', if: `(= ?recipe ${draw.name('recipe')})` }),
    () => ({ verb: 'craft' }),
    () => ({ verb: 'extract' }),
  ],
  spares: [
    () => ({ verb: 'wait' }),
    (draw, [name, rules] = landmark(draw)) => ({ verb: 'use', if: `(= ?kind ${name})`, rules }),
    (draw, name = draw.fresh(GESTURES)) => ({
      verb: 'perform',
      if: `(= ?action ${name})`,
      rules: { actions: { [name]: { cost: 200 } } },
    }),
  ],
  misorders: [
    (draw, kind = plentiful(draw), axis = draw.pick(['x', 'y']), sign = draw.pick(['<', '>'])) => ({
      verb: 'break',
      if: `(and (= ?kind ${kind}) (exists (?other - block) (and (is ?other ${kind}) (${sign} (${axis} ?other) (${axis} ?cell)))))`,
    }),
  ],
  misplacements: [
    (draw, verb = draw.pick(['break', 'extract', 'craft'])) => ({
      verb,
      if: `(not (facing ${draw.pick(DIRECTIONS)}))`,
    }),
    (draw, [name, rules] = landmark(draw), recipe = draw.name('recipe')) => {
      draw.require(!draw.rules.recipes[recipe]?.table);
      const near = `(exists (?near - block) (and (is ?near ${name}) (<= (away ?near) ${draw.pick([2, 3, 5])})))`;
      return { verb: 'craft', if: `(and (= ?recipe ${recipe}) (not ${near}))`, rules };
    },
  ],
  formulas: [
    (draw) => ({
      do: `(increase (cost) (* ${draw.pick([3000, 8000, 20_000])} (held ${draw.name('item')})))`,
    }),
    (draw) => ({
      do: `(increase (cost) (* ${draw.pick([300, 1000])} (${draw.pick(['x', 'y'])} player)))`,
    }),
    (draw) => ({
      do: `(increase (cost) (* ${draw.pick([4000, 9000])} (mod (step) ${draw.dice.between(3, 6)})))`,
    }),
  ],
  goals: [
    (draw) => ({ if: `(>= (held ${draw.name('item')}) ${draw.dice.between(2, 6)})` }),
    (draw, kind = plentiful(draw)) => ({ if: `(<= (count ${kind}) ${draw.dice.between(0, 1)})` }),
    (draw, [name, rules] = landmark(draw)) => ({
      if: `(exists (?near - block) (and (is ?near ${name}) (<= (away ?near) 1.5)))`,
      rules,
    }),
  ],
};
