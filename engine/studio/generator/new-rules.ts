/** New preconditions, effects and events, as `events` rules over a world's vocabulary. */
import type { JsonObject } from '../../base/json.ts';
import { capitalise } from '../../base/text.ts';
import type { NoveltyLevel } from '../../rules/novelty.ts';
import { labelFor } from '../../tsal/model.ts';
import type { Draft, Draw, Drawn, Lexicon, Phrase, Transformation } from '../lexicon.ts';

const CHANCES = [0.2, 0.3, 0.5, 0.7];

export function newRules<Rules>(
  lexicon: Lexicon<Rules>,
  verbs: readonly string[],
): Transformation<Rules>[] {
  const plainDeeds = verbs.map((verb) => (): Phrase => ({ verb, text: `the action “${verb}”` }));
  const from =
    (list: Drawn<Rules, Phrase> = []) =>
    (draw: Draw<Rules>): Phrase =>
      draw.pick(list)(draw);
  const [deed, condition, effect, moment] = [
    from(lexicon.deeds ?? plainDeeds),
    from(lexicon.conditions),
    from(lexicon.effects),
    from(lexicon.moments),
  ];

  /** An effect that comes always, by chance, or under a condition. */
  const consequence = (
    draw: Draw<Rules>,
    trigger: JsonObject,
    cause: Phrase,
    level: NoveltyLevel,
  ): Draft => {
    const [result, manner] = [effect(draw), draw.pick(['always', 'always', 'chance', 'if'])];
    const chance = manner === 'chance' ? draw.pick(CHANCES) : undefined;
    const proviso = manner === 'if' ? condition(draw) : undefined;
    const tail = proviso ? ` if ${proviso.text}` : chance ? ` ${percent(chance)} of the time` : '';
    return rule(`${cause.text}, ${result.text}${tail}`, level, {
      ...trigger,
      ...(chance && { chance }),
      ...(result.pick && { pick: result.pick }),
      ...allOf(cause.if, result.if, proviso?.if),
      do: result.do ?? '',
    });
  };
  return [
    {
      id: 'add-precondition',
      weight: 3,
      draft(draw) {
        const [it, proviso, isNeeded] = [deed(draw), condition(draw), draw.dice.chance(0.6)];
        const forbidden = allOf(it.if, isNeeded ? `(not ${proviso.if})` : proviso.if);
        const title = `${it.text} ${isNeeded ? 'works only' : 'fails'} while ${proviso.text}`;
        return rule(title, proviso.level ?? 'interactions', {
          before: it.verb ?? '',
          ...forbidden,
          forbid: true,
        });
      },
    },
    {
      id: 'add-failure',
      weight: 0.5,
      draft(draw) {
        const [it, chance] = [deed(draw), draw.pick(CHANCES)];
        return rule(`${it.text} fails ${percent(chance)} of the time`, 'actions', {
          before: it.verb ?? '',
          ...allOf(it.if),
          chance,
          forbid: true,
        });
      },
    },
    {
      id: 'add-effect',
      weight: 2.5,
      draft(draw) {
        const it = deed(draw);
        return consequence(
          draw,
          { after: it.verb ?? '' },
          { ...it, text: `after ${it.text}` },
          'actions',
        );
      },
    },
    {
      id: 'add-event',
      weight: 2,
      draft(draw) {
        const it = lexicon.moments && draw.dice.chance(0.4) ? moment(draw) : undefined;
        if (it)
          return consequence(
            draw,
            { on: it.on ?? '' },
            { ...it, text: `whenever ${it.text}` },
            'events',
          );
        const every = draw.dice.between(...(lexicon.periods ?? [2, 10]));
        return consequence(
          draw,
          { every },
          { text: every === 1 ? 'after every step' : `every ${every} steps` },
          'events',
        );
      },
    },
  ];
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** Its label is made of its words, so that two such novelties combine. */
function rule(title: string, level: NoveltyLevel, body: JsonObject): Draft {
  return {
    title: capitalise(title),
    level,
    rules: { events: { [labelFor(title.replace(/\b(the|an?|of)\b/g, ''), {})]: body } },
  };
}

function allOf(...conditions: (string | undefined)[]): JsonObject {
  const parts = conditions.filter((it) => it !== undefined);
  return parts.length === 0
    ? {}
    : { if: parts.length === 1 ? parts.join('') : `(and ${parts.join(' ')})` };
}
