/** New preconditions, effects and events, as single `events` rules over a world's vocabulary. */
import type { JsonObject } from '../../base/json.ts';
import type { NoveltyLevel } from '../../rules/novelty.ts';
import type { Draft, Draw, Lexicon, Phrase, Transformation } from '../lexicon.ts';
import { allOf, drawn, rulesOf } from './parts.ts';

const CHANCES = [0.2, 0.3, 0.5, 0.7];

export function newRules<Rules>(
  lexicon: Lexicon<Rules>,
  verbs: readonly string[],
): Transformation<Rules>[] {
  const deed = drawn(lexicon.deeds ?? verbs.map((verb) => (): Phrase => ({ verb })));
  const [condition, effect, moment] = [
    drawn(lexicon.conditions),
    drawn(lexicon.effects),
    drawn(lexicon.moments),
  ];

  /** An effect that comes always, by chance, under a condition or late. */
  const consequence = (
    draw: Draw<Rules>,
    trigger: JsonObject,
    cause: Phrase,
    level: NoveltyLevel,
  ): Draft => {
    const [result, manner] = [
      effect(draw),
      draw.pick(['always', 'always', 'chance', 'if', 'late']),
    ];
    const rule = {
      ...trigger,
      ...(manner === 'chance' && { chance: draw.pick(CHANCES) }),
      ...(manner === 'late' && { delay: draw.dice.between(1, lexicon.periods?.[0] ?? 3) }),
      ...(result.pick && { pick: result.pick }),
      ...allOf(cause.if, result.if, manner === 'if' ? condition(draw).if : undefined),
      do: result.do ?? '',
    };
    return { level, rules: rulesOf([rule]) };
  };
  return [
    {
      id: 'add-precondition',
      weight: 3,
      draft(draw) {
        const [it, proviso, isNeeded] = [deed(draw), condition(draw), draw.dice.chance(0.6)];
        const forbidden = allOf(it.if, isNeeded ? `(not ${proviso.if})` : proviso.if);
        const rule = { before: it.verb ?? '', ...forbidden, forbid: true };
        return { level: proviso.level ?? 'interactions', rules: rulesOf([rule]) };
      },
    },
    {
      id: 'add-failure',
      weight: 0.5,
      draft(draw) {
        const [it, chance] = [deed(draw), draw.pick(CHANCES)];
        return {
          level: 'actions',
          rules: rulesOf([{ before: it.verb ?? '', ...allOf(it.if), chance, forbid: true }]),
        };
      },
    },
    {
      id: 'add-effect',
      weight: 2.5,
      draft: (draw, it = deed(draw)) => consequence(draw, { after: it.verb ?? '' }, it, 'actions'),
    },
    {
      id: 'add-event',
      weight: 2,
      draft(draw) {
        const it = lexicon.moments && draw.dice.chance(0.4) ? moment(draw) : undefined;
        const trigger: JsonObject = it
          ? { on: it.on ?? '' }
          : { every: draw.dice.between(...(lexicon.periods ?? [2, 10])) };
        return consequence(draw, trigger, it ?? {}, 'events');
      },
    },
  ];
}
