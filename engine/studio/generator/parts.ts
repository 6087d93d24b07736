/** Puts rules together from a lexicon's parts. */
import { hashOf } from '../../base/hash.ts';
import type { JsonObject } from '../../base/json.ts';
import type { Draw, Drawn, Phrase } from '../lexicon.ts';

export function drawn<Rules>(list: Drawn<Rules, Phrase> = []): (draw: Draw<Rules>) => Phrase {
  return (draw) => draw.pick(list)(draw);
}

/** The `if` of a rule, where there is any condition. */
export function allOf(...conditions: (string | undefined)[]): JsonObject {
  const parts = conditions.filter((it) => it !== undefined);
  return parts.length === 0
    ? {}
    : { if: parts.length === 1 ? parts.join('') : `(and ${parts.join(' ')})` };
}

/** They fire in the order given. Their labels differ from any other novelty's, so that two combine. */
export function rulesOf(rules: readonly JsonObject[]): JsonObject {
  const stem = `rule-${hashOf(rules).slice(0, 4)}`;
  return {
    events: Object.fromEntries(
      rules.map((it, index) => [rules.length > 1 ? `${stem}-${index + 1}` : stem, it]),
    ),
  };
}
