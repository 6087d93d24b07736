/** The words that rules may use in every world. Where a world has a word of the same name, its own holds. */
import { term, type Term, type Vocabulary } from './vocabulary.ts';

export const PLAYER = 'player';
export const NOTHING = 'nothing';
export const COMPASS = ['north', 'east', 'south', 'west'] as const;
/** Clockwise from the way that the player faces. */
export const BEARINGS = ['ahead', 'right', 'behind', 'left'] as const;
export const NO_TINT = 'none';
export const TINTS = [
  'red',
  'orange',
  'yellow',
  'green',
  'blue',
  'purple',
  'grey',
  'black',
] as const;

type Terms = Readonly<Record<string, Term>>;
export type CommonTerms = Readonly<Record<'predicates' | 'quantities' | 'verbs', Terms>>;

const EVERYWHERE: CommonTerms = {
  predicates: {
    doing: term('?word', 'the action has this verb, or names this word'),
    previous: term('?word', 'the last action that succeeded had this verb, or named this word'),
  },
  quantities: {
    step: term('', 'the number of this action in the game, from 1'),
    game: term('', 'the number of this game, from 1'),
    arg: term('?key', 'the number that the action gives under this key'),
  },
  verbs: {
    win: term('', 'ends the game as a win'),
    lose: term('', 'ends the game as a loss'),
    say: term('?word', 'shows a word for this step'),
    flash: term('?thing', 'makes a thing flash for this step'),
    tint: term('?colour', `tints the scene from now on: ${[...TINTS, NO_TINT].join(', ')}`),
  },
};

const KNOWN = new WeakMap<Vocabulary, CommonTerms>();

export function commonTermsOf(own: Vocabulary): CommonTerms {
  let terms = KNOWN.get(own);
  if (!terms) KNOWN.set(own, (terms = termsBeside(own)));
  return terms;
}

function termsBeside(own: Vocabulary): CommonTerms {
  const unit = own.distanceUnit;
  const directions = [...COMPASS, ...BEARINGS].join(', ');
  const all: CommonTerms = {
    predicates: {
      ...EVERYWHERE.predicates,
      ...(unit && {
        lies: term('?thing ?direction', `it lies this way from the player: ${directions}`),
      }),
      ...(PLAYER in own.types && {
        you: term('?player', 'this is the seat that the agent or person has'),
      }),
    },
    quantities: {
      ...EVERYWHERE.quantities,
      ...(unit && {
        away: term('?thing', `how far it is from the player, in ${unit}`),
        apart: term('?one ?other', `how far they are from each other, in ${unit}`),
      }),
    },
    verbs: EVERYWHERE.verbs,
  };
  const lacking = (part: keyof CommonTerms): Terms =>
    Object.fromEntries(
      Object.entries(all[part]).filter(([name]) => !Object.hasOwn(own[part], name)),
    );
  return {
    predicates: lacking('predicates'),
    quantities: lacking('quantities'),
    verbs: lacking('verbs'),
  };
}

/** A world's own words and the common ones. */
export function wholeVocabulary(own: Vocabulary): Vocabulary {
  const common = commonTermsOf(own);
  return {
    ...own,
    constants: { [PLAYER]: 'the player', [NOTHING]: 'no thing or name', ...own.constants },
    predicates: { ...own.predicates, ...common.predicates },
    quantities: { ...own.quantities, ...common.quantities },
    verbs: { ...own.verbs, ...common.verbs },
  };
}
