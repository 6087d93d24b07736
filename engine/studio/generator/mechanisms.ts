/** Novelties with a mechanism to work out: several rules round a counter, a timer, an order or a goal. */
import type { JsonObject } from '../../base/json.ts';
import { TINTS } from '../../rules/common-terms.ts';
import type { NoveltyLevel } from '../../rules/novelty.ts';
import { joinPatches } from '../../rules/patch.ts';
import type { Draft, Draw, Lexicon, Phrase, Transformation } from '../lexicon.ts';
import { allOf, drawn, rulesOf } from './parts.ts';

const BURDENS = ['strain', 'heat', 'wear', 'dread', 'rust', 'thirst'];
const BOONS = ['charge', 'favour', 'focus', 'grace', 'warmth'];
const WARNINGS = ['beware', 'hush', 'rumble', 'thunder'];

/** Each leaves a way to win: the spare deed, the right order, the right place or the right moment. */
export function mechanisms<Rules>(lexicon: Lexicon<Rules>): Transformation<Rules>[] {
  const [essential, spare] = [drawn(lexicon.essentials), drawn(lexicon.spares)];
  const after = (deed: Phrase, effects: string, ...conditions: string[]): JsonObject => ({
    after: deed.verb ?? '',
    ...allOf(deed.if, ...conditions),
    do: effects,
  });
  /** The deed fails, or else loses the game. */
  const barred = (
    draw: Draw<Rules>,
    deed: Phrase,
    condition?: string,
    isFatal = draw.dice.chance(0.4),
  ): JsonObject => ({
    before: deed.verb ?? '',
    ...allOf(deed.if, condition),
    ...(isFatal ? { do: '(lose)' } : { forbid: true }),
  });
  const counter = (draw: Draw<Rules>, name: string, more: JsonObject = {}): JsonObject => ({
    state: { [name]: { shown: draw.dice.chance(0.4), ...more } },
  });
  const draft = (
    level: NoveltyLevel,
    rules: JsonObject[],
    ...more: (JsonObject | undefined)[]
  ): Draft => ({
    level,
    rules: joinPatches([
      ...more.filter((it) => it !== undefined),
      ...(rules.length > 0 ? [rulesOf(rules)] : []),
    ]),
  });
  const TIMER = { perStep: -1, min: 0 };

  const drafts: Record<string, Transformation<Rules>['draft']> = {
    'add-counter'(draw) {
      const [deed, rest, name, most] = [
        essential(draw),
        spare(draw),
        draw.fresh(BURDENS),
        draw.dice.between(1, 2),
      ];
      const rise = deed.if === undefined ? deed : draw.pick([deed, { verb: deed.verb }]);
      const rules = [
        after(rise, `(increase (${name}) 1)`),
        after(rest, `(assign (${name}) 0)`),
        barred(draw, rise, `(>= (${name}) ${most})`),
      ];
      return draft('attributes', rules, rest.rules, counter(draw, name));
    },
    'add-cooldown'(draw) {
      const [first, deed, name] = [essential(draw), essential(draw), draw.fresh(BURDENS)];
      const rules = [
        after(first, `(assign (${name}) ${draw.dice.between(2, 5)})`),
        barred(draw, deed, `(> (${name}) 0)`, true),
      ];
      return draft('interactions', rules, counter(draw, name, TIMER));
    },
    'add-timer'(draw) {
      const [deed, key, name] = [essential(draw), spare(draw), draw.fresh(BOONS)];
      const rules = [
        after(key, `(assign (${name}) ${draw.dice.between(3, 8)})`),
        barred(draw, deed, `(= (${name}) 0)`),
      ];
      return draft('interactions', rules, key.rules, counter(draw, name, TIMER));
    },
    'add-sequence'(draw) {
      const [deed, first, second, name] = [
        essential(draw),
        spare(draw),
        spare(draw),
        draw.fresh(BOONS),
      ];
      draw.require(first.verb !== second.verb || first.if !== second.if);
      const rules = [
        after(first, `(assign (${name}) 1)`, `(= (${name}) 0)`),
        after(second, `(assign (${name}) 2)`, `(= (${name}) 1)`),
        barred(draw, deed, `(< (${name}) 2)`),
      ];
      return draft('actions', rules, first.rules, second.rules, counter(draw, name));
    },
    'add-cycle'(draw) {
      const [deed, period] = [essential(draw), draw.pick([4, 5, 6, 8, 10])];
      const open = draw.dice.between(2, period >> 1);
      // The tint is set after a step, and tells of the next.
      const sign = {
        every: 1,
        if: `(>= (mod (+ (step) 1) ${period}) ${open})`,
        do: `(tint ${draw.pick(TINTS)})`,
        else: '(tint none)',
      };
      const rule = barred(draw, deed, `(>= (mod (step) ${period}) ${open})`, true);
      return draft('environments', [rule, sign]);
    },
    'add-trap'(draw) {
      const [deed, shelter, name, delay] = [
        essential(draw),
        spare(draw),
        draw.fresh(BURDENS),
        draw.dice.between(2, 4),
      ];
      const rules = [
        after(
          deed,
          `(and (say ${draw.pick(WARNINGS)}) (assign (${name}) ${delay + 1}))`,
          `(= (${name}) 0)`,
        ),
        after(shelter, `(assign (${name}) 0)`),
        { every: 1, if: `(= (${name}) 1)`, do: '(lose)' },
      ];
      return draft('events', rules, shelter.rules, counter(draw, name, TIMER));
    },
    'add-order': (draw) => draft('relations', [barred(draw, drawn(lexicon.misorders)(draw))]),
    'add-place'(draw) {
      const deed = drawn(lexicon.misplacements)(draw);
      return draft('relations', [barred(draw, deed)], deed.rules);
    },
    'add-formula': (draw) =>
      draft('attributes', [after(essential(draw), drawn(lexicon.formulas)(draw).do ?? '')]),
    'add-goal'(draw) {
      const [goal, key] = [drawn(lexicon.goals)(draw), draw.pick(['also', 'also', 'instead'])];
      return draft('goals', [], goal.rules, {
        goals: { [draw.fresh()]: { [key]: goal.if ?? '' } },
      });
    },
    'add-disguise'(draw) {
      const [thing, key, name] = [draw.name('thing'), spare(draw), draw.fresh(BOONS)];
      const sense: JsonObject = draw.dice.chance(0.5)
        ? { hide: { [thing]: true } }
        : { rename: { [thing]: draw.name('thing', thing) } };
      const senses = { when: { [`no-${name}`]: { if: `(= (${name}) 0)`, ...sense } } };
      return draft(
        'representations',
        [after(key, `(assign (${name}) 1)`)],
        key.rules,
        counter(draw, name),
        { senses },
      );
    },
  };
  const singles = Object.entries(drafts).map(([id, it]) => ({ id, draft: it }));
  const pair: Transformation<Rules> = {
    id: 'add-pair',
    draft(draw) {
      const [first, second] = draw.dice
        .shuffled(singles)
        .slice(0, 2)
        .map((it) => it.draft(draw)) as [Draft, Draft];
      return { level: first.level, rules: joinPatches([first.rules, second.rules]) };
    },
  };
  return lexicon.essentials ? [...singles, pair] : [];
}
