/** The names that a rule's formulas may use, for the formula reader. */
import { errorAt, quote } from '../base/errors.ts';
import { suggest } from '../base/suggest.ts';
import type { Arities, Scope } from '../pddl/formula-reader.ts';
import { argumentsOf } from '../world/actions.ts';
import type { ActionTable } from '../world/messages.ts';
import { BEARINGS, commonTermsOf, COMPASS, NO_TINT, TINTS } from './common-terms.ts';
import type { Term, Vocabulary } from './vocabulary.ts';

export function ruleScope(
  { vocabulary, actions }: { vocabulary: Vocabulary; actions: ActionTable },
  counters: readonly string[],
): Scope {
  const common = commonTermsOf(vocabulary);
  const { types, predicates, quantities, verbs } = vocabulary;
  const arities = (...parts: Readonly<Record<string, Term>>[]): Map<string, number> =>
    new Map(
      parts.flatMap((it) => Object.entries(it)).map(([name, it]) => [name, it.parameters.length]),
    );
  const functions: Arities = new Map([
    ...arities(quantities, common.quantities),
    ...counters.map((it) => [it, 0] as const),
  ]);
  /** For the common words whose last argument is one of a few. */
  const choicesOf = (name: string): readonly string[] | undefined => {
    if (name === 'tint' && name in common.verbs) return [...TINTS, NO_TINT];
    if (name === 'lies' && name in common.predicates) return [...COMPASS, ...BEARINGS];
    return name === 'arg' && name in common.quantities ? argumentsOf(actions, 'number') : undefined;
  };
  return {
    types: new Set(Object.keys(types)),
    predicates: arities(predicates, common.predicates),
    functions,
    verbs: arities(verbs, common.verbs),
    changeable: new Set([
      ...Object.keys(quantities).filter((name) => quantities[name]?.changeable),
      ...counters,
    ]),
    inspect(_what, name, args, place) {
      const [choices, word = ''] = [choicesOf(name), args.at(-1)?.name];
      if (choices && !choices.includes(word) && !word.startsWith('?'))
        throw errorAt(
          place,
          `${quote(name)} does not take ${quote(word)}.${suggest(word, choices)}`,
        );
    },
  };
}
