/** How the studio makes novelties for a planning domain. */
import { MISTAKEN_THINGS } from '../../../engine/studio/generator/edits.ts';
import { field, type Lexicon } from '../../../engine/studio/lexicon.ts';
import type { DomainRules } from '../rulebook.ts';
import { OF_DECLARATIONS } from './declarations.ts';
import { OF_PROBLEMS } from './problems.ts';
import { OF_RULES } from './rules.ts';

export const LEXICON: Lexicon<DomainRules> = {
  names: ({ domain, problem }) => ({
    thing: Object.keys(problem.objects),
    symbol: Object.keys({
      ...domain.actions,
      ...domain.events,
      ...domain.predicates,
      ...domain.fluents,
    }),
  }),
  fields: [field('layout.shuffle', 'relations', { range: [1, 20] }), ...MISTAKEN_THINGS],
  deeds: [
    (draw, name = draw.pick(Object.keys(draw.rules.domain.actions))) => ({
      verb: 'do',
      if: `(= ?action ${name})`,
    }),
  ],
  transformations: [...OF_RULES, ...OF_DECLARATIONS, ...OF_PROBLEMS],
};
