/** A domain has events of its own for all that concerns its facts. The common `events` rules are left with the game round them. */
import { term, type Vocabulary } from '../../engine/rules/vocabulary.ts';
import { KEYWORDS } from '../../engine/tsal/formula-reader.ts';
import { NUMBER_TYPE, SELF } from '../../engine/tsal/model.ts';
import { ROOT_TYPE, TOTAL_COST, TOTAL_TIME } from '../../engine/pddl/syntax.ts';

export const VOCABULARY: Vocabulary = {
  types: {},
  constants: Object.fromEntries(
    [...KEYWORDS, NUMBER_TYPE, ROOT_TYPE, SELF, TOTAL_COST, TOTAL_TIME].map((it) => [
      it,
      'a word of TSAL',
    ]),
  ),
  actionVariables: { '?action': "the name of the domain's action, or else the verb" },
  predicates: {},
  quantities: { steps: term('', 'how many steps came before this one') },
  verbs: { win: term('', 'ends the game as a win'), lose: term('', 'ends the game as a loss') },
  worldEvents: {},
};
